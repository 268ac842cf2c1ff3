// Package inspect describes one agent in words: its tree, what that waits on,
// what the agent knows, and its recent past.
//
// [Open] an [Agent] of a [Game], pass it the agent's events with [History.Add], and
// [Agent.Close] it, since tracing costs time. After time has jumped, open it again.
package inspect

import (
	"fmt"
	"slices"
	"strings"

	"tiptoe/ai/fact"
	"tiptoe/ai/query"
	"tiptoe/ai/tree"
)

const (
	// A history reaches back as far as agentTicks of simulation allow, within these bounds.
	shortestPast, longestPast = 10 * fact.Second, 120 * fact.Second
	agentTicks                = 400_000
	// FrameWork is the most ticks of one agent that are simulated again at a stroke. More would stall the window.
	FrameWork = 1_000_000
)

// Agent traces one agent.
type Agent struct {
	Number int
	ID     fact.ID
	// Since is the tick from which the history is complete, unless it has grown too long.
	Since fact.Tick
	// CutShort says that the history reaches back less far than [Game.HistorySpan], since that would have taken too long.
	CutShort bool
	History

	game *Game
}

// Open is [Start], but if the game has a timeline it simulates the recent past again, as far as [FrameWork]
// allows. So the history, answers and query items are there at once.
func Open(g *Game, number int) *Agent {
	a := Start(g, number)
	if a == nil || g.Timeline == nil {
		return a
	}
	span := g.HistorySpan()
	for span > 0 && !g.Affords(g.Now-g.StartFor(g.Now-span)) {
		span, a.CutShort = span/2, true
	}
	if span > 0 {
		a.Since = g.Now - span
		for _, e := range g.Timeline.History(number, span) {
			a.Add(e)
		}
	}
	return a
}

// HistorySpan is how far back from now an agent's history should reach.
func (g *Game) HistorySpan() fact.Tick {
	return min(max(g.TicksFor(agentTicks), shortestPast), longestPast, g.Now)
}

// TicksFor returns how many ticks of the whole game, and at least one, are as much work as some ticks of one agent.
func (g *Game) TicksFor(work int) fact.Tick { return fact.Tick(max(1, work/max(1, g.Agents.Count()))) }

// Affords reports whether some ticks can be simulated again within [FrameWork].
func (g *Game) Affords(ticks fact.Tick) bool { return ticks <= g.TicksFor(FrameWork) }

// StartFor returns the tick from which the timeline would simulate to reach another.
func (g *Game) StartFor(tick fact.Tick) fact.Tick { return tick - g.Timeline.Rerun(tick) }

// Start starts tracing an agent, with an empty history. It returns nil if there is no such agent.
func Start(g *Game, number int) *Agent {
	id, present := g.Agents.ByNumber(number)
	if !present {
		return nil
	}
	a := &Agent{Number: number, ID: id, Since: g.Now, game: g}
	a.trace(true)
	return a
}

func (a *Agent) trace(on bool) {
	if a.game.Trees.Inspect(a.ID, on); a.game.Queries != nil {
		a.game.Queries.SetTracing(a.ID, on)
	}
}

// Close stops the tracing.
func (a *Agent) Close() { a.trace(false) }

// Present reports whether the agent is still in the game.
func (a *Agent) Present() bool {
	id, _ := a.game.Agents.ByNumber(a.Number)
	return id == a.ID
}

// Title is like "Guard 6, patroller" or, for one with a name, "Porter, sentry (guard 6)".
func (a *Agent) Title() string {
	numbered, kind := a.game.numbered(a.Number), ask(a.game.Terms.Kind, a.ID)
	if kind != "" {
		kind = ", " + kind
	}
	if name := ask(a.game.Terms.Name, a.ID); name != "" {
		return fmt.Sprintf("%s%s (%s)", name, kind, numbered)
	}
	letters := []rune(numbered)
	return strings.ToUpper(string(letters[:1])) + string(letters[1:]) + kind
}

// IsNew reports whether the agent's tree has yet to have its first pass.
func (a *Agent) IsNew() bool {
	return slices.Contains(a.game.Trees.Trace(a.ID).Due, tree.Source{Reason: tree.ReasonStart, Name: "attached"})
}

func (a *Agent) stopped() bool { return a.game.Trees.Paused(a.ID) || ask(a.game.Terms.Stopped, a.ID) }

// State describes whether the agent's tree is awake, and for how long it has slept.
func (a *Agent) State() (text string, awake bool) {
	switch last, found := a.LastPass(); {
	case a.stopped():
		return "its tree is stopped", false
	case found && last.Last == a.game.Now-1:
		return "awake, woken by a " + last.Reason.String(), true
	case a.IsNew():
		return "its tree has yet to start", false
	case found:
		return "asleep for " + Seconds(a.game.Now-1-last.Last), false
	case a.Since == a.game.Now:
		return "asleep", false
	}
	return "asleep for over " + Seconds(a.game.Now-a.Since), false
}

// WhyEmpty explains a history that has no entries.
func (a *Agent) WhyEmpty() string {
	switch {
	case a.stopped():
		return fmt.Sprintf("Nothing since tick %d: its tree is stopped.", a.Since)
	case a.IsNew():
		return "Nothing yet: its tree starts in the next tick."
	}
	return fmt.Sprintf("Nothing since tick %d: its tree has slept throughout.", a.Since)
}

// Queries returns the latest run of each of the agent's queries, by name.
func (a *Agent) Queries() []query.Trace {
	if a.game.Queries == nil {
		return nil
	}
	return a.game.Queries.Traces(a.ID)
}

// Query returns the run of the named query or, if there is none, the newest run of any.
func (a *Agent) Query(name string) (newest query.Trace) {
	for _, run := range a.Queries() {
		if run.Query == name {
			return run
		}
		if run.Tick >= newest.Tick {
			newest = run
		}
	}
	return newest
}
