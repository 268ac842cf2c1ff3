package inspect

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"

	"tiptoe/ai"
	"tiptoe/ai/event"
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/tree"
	"tiptoe/ai/tree/treefile"
)

// Terms are a game's own words for its things. Any field may be zero.
type Terms struct {
	// Agent is what an agent is called, such as "guard".
	Agent string
	// Name returns a thing's own name, or "".
	Name func(thing fact.ID) string
	// Kind returns an agent's kind.
	Kind func(agent fact.ID) string
	// Spot returns a place's name, or "".
	Spot func(geom.Vec) string
	// Stopped reports whether the game has stopped an agent's tree, other than by pausing it.
	Stopped func(agent fact.ID) bool
	// MessagePrefix starts the names of the facts that hold messages.
	MessagePrefix string
	// Hidden names the facts that mean nothing to a reader.
	Hidden []string
	// IsStock reports whether a tree file came with the game. Its facts are listed only once they are set.
	IsStock func(file string) bool
}

// Files is the agents' tree files. [ai.Systems] is one.
type Files interface {
	// AllLoaded lists the trees that agents may run.
	AllLoaded() []treefile.Loaded
	// LoadedOf returns an agent's, if its tree came from a file.
	LoadedOf(agent fact.ID) (treefile.Loaded, bool)
	// Condition compiles text in the words of an agent's file.
	Condition(agent fact.ID, text string) (*tree.Probe, error)
	// SetFact changes a fact between ticks, as input that the timeline records.
	SetFact(agent fact.ID, name, text string) error
}

// Timeline is a game's past and future. Package rewind makes one.
type Timeline interface {
	// End is the last tick that Seek and Advance can reach.
	End() fact.Tick
	// Seek moves to a tick, unheard by listeners, and Rerun says how many ticks that would simulate.
	Seek(fact.Tick)
	Rerun(fact.Tick) fact.Tick
	// Advance runs the next recorded tick, and reports false if there is none.
	Advance() bool
	// History returns an agent's events of at least the last span of ticks, oldest first.
	History(agent int, span fact.Tick) []event.Event
	// Amend calls a function that changes the game, and keeps the input that lies in the future.
	Amend(change func() error) error
	Polling() bool
	SetPolling(on bool)
}

// Game is a game as a debugger sees it.
type Game struct {
	*ai.Systems
	Terms Terms
	Files Files
	// Timeline is nil if the game cannot go back in time.
	Timeline Timeline
}

// Word puts the game's word for an agent in place of each "{agent}".
func (g *Game) Word(text string) string {
	return strings.ReplaceAll(text, "{agent}", cmp.Or(g.Terms.Agent, "agent"))
}

// Name says what a thing is, by its own name if it has one: "player", "guard 12", "Porter".
func (g *Game) Name(thing fact.ID) string {
	if !g.Facts.Alive(thing) {
		return "something gone"
	}
	if own := ask(g.Terms.Name, thing); own != "" {
		return own
	}
	number := g.Agents.Number(thing)
	if id, _ := g.Agents.ByNumber(number); id == thing {
		return g.numbered(number)
	}
	return g.Subject(thing)
}

// AgentName is the Name of the agent with a number, even if it is gone.
func (g *Game) AgentName(number int) string {
	if id, present := g.Agents.ByNumber(number); present {
		return g.Name(id)
	}
	return g.numbered(number)
}

func (g *Game) numbered(number int) string { return fmt.Sprint(g.Word("{agent} "), number) }

// placeName is the name of a place, or else its coordinates.
func (g *Game) placeName(place geom.Vec) string {
	return cmp.Or(ask(g.Terms.Spot, place), place.String())
}

// handleOrPlace matches how a [fact.ID] and a [geom.Vec] print themselves.
var handleOrPlace = regexp.MustCompile(`#\d+|\(\d+\.\d, \d+\.\d\)`)

// withNames puts names for the things and places in the text of a fact.
func (g *Game) withNames(text string) string {
	return handleOrPlace.ReplaceAllStringFunc(text, func(found string) string {
		var index int
		var place geom.Vec
		if _, err := fmt.Sscanf(found, "#%d", &index); err == nil {
			return g.Name(g.Facts.At(index))
		}
		if _, err := fmt.Sscanf(found, "(%f, %f)", &place.X, &place.Y); err == nil {
			return g.placeName(place)
		}
		return found
	})
}

// ask returns zero if the game gave no function.
func ask[Q, A any](function func(Q) A, question Q) (answer A) {
	if function != nil {
		answer = function(question)
	}
	return answer
}
