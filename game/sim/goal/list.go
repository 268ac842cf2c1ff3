// Package goal follows what the player has to do in a match: steal, plant, free, tail and get out.
package goal

import (
	"slices"
	"strings"

	"tiptoe/ai/digest"
	"tiptoe/ai/fact"
	"tiptoe/game/sim/core"
	"tiptoe/game/sim/guard"
	"tiptoe/game/sim/prop"
	"tiptoe/game/sim/thief"
	"tiptoe/game/sim/view"
	"tiptoe/game/sim/words"
	"tiptoe/levels"
)

const (
	// FreedMessage is what somebody who is freed is told, by the player.
	FreedMessage = "freed"
	// escortReach is how near, in tiles, those who were freed must be for the player to leave.
	escortReach = 5
	// walking is the least speed, in tiles a second, at which a tailed guard is on the move.
	walking = 0.3
)

// Parts is what goals look at and act on.
type Parts struct {
	Sys     *core.Systems
	Thief   *thief.Thief
	Props   *prop.Set
	Guards  *guard.Garrison
	Inboxes *words.Inboxes
}

// List is the goals of a match. One whose target is not in the level, as after an edit, is passed over.
type List struct {
	parts Parts
	// goals leaves out getting out, which exitText words.
	goals    []goal
	exitText string
	// listed is set if the level has goals of its own.
	listed bool
	// changed is set from when loot is taken or a goal is done to the end of that tick's Update.
	changed bool
	found   []view.Goal
}

// goal is a goal of the level with its state in play.
type goal struct {
	*levels.Goal
	label string
	// spot is the target in lower case, and guard the number of the first guard so called, or -1.
	spot  string
	guard int
	// after is how many goals, from the first, it waits for.
	after int

	state    view.GoalState
	tailed   fact.Tick
	counting bool
}

// New returns the goals of a level. Call Settle once its guards and things are in the match.
func New(level *levels.Level, parts Parts) *List {
	l := &List{parts: parts, exitText: levels.NewGoal(levels.GetOut, "").Label(), listed: len(level.Job.Goals) > 0}
	after := 0
	for i := range level.Job.Goals {
		spec := &level.Job.Goals[i]
		if spec.Then {
			after = len(l.goals)
		}
		if spec.Kind == levels.GetOut {
			l.exitText = spec.Label()
			continue
		}
		g := goal{Goal: spec, label: spec.Label(), spot: strings.ToLower(spec.Target), guard: -1, after: after, state: view.GoalWaiting}
		if spec.Kind == levels.Free || spec.Kind == levels.Tail {
			g.guard = slices.IndexFunc(level.Guards, func(other levels.Guard) bool { return spec.Names(other.Name) })
		}
		if spec.Kind == levels.Free {
			parts.Inboxes.Declare(FreedMessage)
		}
		l.goals = append(l.goals, g)
	}
	core.KeepSlice(parts.Sys, &l.goals)
	parts.Props.OnSignal(levels.Loot, func(p *prop.Prop) { l.changed = l.changed || l.needs(p) })
	return l
}

// Update runs at the end of each tick that the player is in, and reports whether a goal was done in it.
func (l *List) Update() (advanced bool) {
	for i := range l.goals {
		if g := &l.goals[i]; g.Kind == levels.Tail && g.state == view.GoalOpen {
			l.tail(g)
		}
	}
	l.Settle()
	advanced, l.changed = l.changed, false
	if advanced && l.ExitOpen() {
		l.parts.Sys.Cues.Add(view.Cue{Kind: view.ExitOpened, Place: l.parts.Thief.Place(), Text: l.exitMessage()})
	}
	return advanced && l.listed
}

// exitMessage words the opening of the exit in a level with goals of its own.
func (l *List) exitMessage() string {
	if l.listed {
		return "The exit is open."
	}
	return ""
}

// Settle opens the goals whose turn has come, ends those with nothing left to do, and locks the loot of the rest.
func (l *List) Settle() {
	if len(l.goals) == 0 {
		return
	}
	done := 0
	for i := range l.goals {
		g := &l.goals[i]
		if g.state == view.GoalWaiting && g.after <= done {
			g.state = view.GoalOpen
		}
		if l.found = l.sites(g, l.found[:0]); g.state == view.GoalOpen && len(l.found) == 0 {
			if g.state = view.GoalDone; l.changed {
				l.finish(g)
			}
		}
		if g.state == view.GoalDone && done == i {
			done++
		}
	}
	for _, p := range l.parts.Props.All(levels.Loot) {
		g := l.stealGoal(p)
		p.Locked = g != nil && g.state == view.GoalWaiting
	}
}

func (l *List) finish(g *goal) {
	g.state, g.counting, l.changed = view.GoalDone, false, true
	l.parts.Sys.Cues.Add(view.Cue{Kind: view.GoalMet, Place: l.parts.Thief.Place(), Who: l.parts.Thief.ID, Text: g.label})
}

// stealGoal returns the goal that is to steal a piece of loot, or nil.
func (l *List) stealGoal(loot *prop.Prop) *goal {
	for i := range l.goals {
		if g := &l.goals[i]; g.Kind == levels.Steal && g.Names(loot.Name) {
			return g
		}
	}
	return nil
}

// needs reports whether a piece of loot must be taken.
func (l *List) needs(loot *prop.Prop) bool { return !loot.Optional || l.stealGoal(loot) != nil }

func (l *List) tail(g *goal) {
	sys, here := l.parts.Sys, l.parts.Thief.Place()
	id, present := l.parts.Guards.ByNumber(g.guard)
	g.counting = present && sys.Place(id).DistSq(here) <= g.Within*g.Within && sys.Nav.Speed(id) > walking && sys.World.Clear(here, sys.Place(id))
	if !g.counting {
		return
	}
	mark, _ := l.parts.Guards.View(g.guard)
	if g.counting = mark.Mood == view.Calm; g.counting {
		if g.tailed++; g.tailed >= g.For {
			l.finish(g)
		}
	}
}

// ExitOpen reports whether there is an exit, every goal is done and all the loot that may not be left is taken.
func (l *List) ExitOpen() bool {
	if slices.ContainsFunc(l.goals, func(g goal) bool { return g.state != view.GoalDone }) {
		return false
	}
	taken, total := l.Loot()
	return taken == total && len(l.parts.Props.All(levels.Exit)) > 0
}

// Loot counts the pieces that must be taken.
func (l *List) Loot() (taken, total int) { return l.count(l.needs) }

func (l *List) count(wanted func(*prop.Prop) bool) (taken, total int) {
	for _, p := range l.parts.Props.All(levels.Loot) {
		if wanted(p) {
			if total++; p.Taken() {
				taken++
			}
		}
	}
	return taken, total
}

// Haul sums up the loot that is taken, and all that there is.
func (l *List) Haul() (taken, total view.Haul) {
	add := func(h *view.Haul, p *prop.Prop) {
		if h.Value += p.Value; !l.needs(p) {
			h.Extras++
		}
	}
	for _, p := range l.parts.Props.All(levels.Loot) {
		if add(&total, p); p.Taken() {
			add(&taken, p)
		}
	}
	return taken, total
}

// Digest mixes in the state of every goal.
func (l *List) Digest(d *digest.Digest) {
	for i := range l.goals {
		d.Int(int(l.goals[i].state), int(l.goals[i].tailed))
	}
}
