// Package whatif changes a game's past, and compares what follows with the future that it had.
package whatif

import (
	"tiptoe/ai/digest"
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/overlay/inspect"
)

const (
	// A ghost lasts for as long as agentTicks of simulation allow, within these bounds.
	shortest, longest = 5 * fact.Second, 120 * fact.Second
	agentTicks        = 1_500_000
)

// Ghost is the future that a game had before its past was changed.
type Ghost struct {
	// From is the tick before which the change was made.
	From fact.Tick
	// frames holds the agents by number: before that tick, and after it and each later one.
	frames [][]sample
	first  *Difference
}

// sample is an agent after a tick. It is zero for a gap in the numbers.
type sample struct {
	place geom.Vec
	// doing sums up its facing, its tasks and the tick's acts.
	doing digest.Digest
}

// Difference is the first tick in which an agent went, faced or did otherwise than its ghost.
type Difference struct {
	Tick  fact.Tick
	Agent int
}

// Try makes a change, and returns the ghost to show from then on. That is the old one, which may be nil, if it reaches
// across the present, so that a series of changes is compared with the same future. At the end of time there is none.
func Try(g *inspect.Game, old *Ghost, change func() error) (*Ghost, error) {
	if g.Timeline == nil {
		return nil, change()
	}
	ghost := old
	if old == nil || g.Now < old.From || g.Now >= old.End() {
		ghost = capture(g)
	}
	if err := g.Timeline.Amend(change); err != nil {
		return old, err
	}
	if ghost != nil && (ghost.first == nil || ghost.first.Tick >= g.Now) {
		ghost.compare(g)
	}
	return ghost, nil
}

func capture(g *inspect.Game) *Ghost {
	span := min(max(fact.Tick(agentTicks/(1+g.Agents.Count())), shortest), longest, g.Timeline.End()-g.Now)
	if span <= 0 {
		return nil
	}
	ghost := &Ghost{From: g.Now}
	for frame := range preview(g, span) {
		ghost.frames = append(ghost.frames, append([]sample(nil), frame...))
	}
	return ghost
}

// compare simulates on from the present to the first difference.
func (ghost *Ghost) compare(g *inspect.Game) {
	ghost.first = nil
	changed := g.Now
	for frame := range preview(g, ghost.End()-g.Now) {
		old := ghost.frames[g.Now-ghost.From]
		for number := 0; g.Now > changed && number < max(len(frame), len(old)); number++ {
			if at(frame, number) != at(old, number) {
				ghost.first = &Difference{g.Now - 1, number}
				return
			}
		}
	}
}

// Follow keeps the first difference right when new input replaces the changed future. Call it after each tick.
// From there on only places are compared.
func (ghost *Ghost) Follow(g *inspect.Game) {
	if ghost.first != nil && ghost.first.Tick >= g.Timeline.End() {
		ghost.first = nil
	}
	if ghost.first != nil || g.Now <= ghost.From || g.Now > ghost.End() {
		return
	}
	for number, id := range g.AllAgents() {
		if place, _ := ghost.Place(g.Now, number); place != g.Poses.Of(id).Place {
			ghost.first = &Difference{g.Now - 1, number}
			return
		}
	}
}

// End is the tick up to which the ghost reaches.
func (ghost *Ghost) End() fact.Tick { return ghost.From + fact.Tick(len(ghost.frames)) - 1 }

// First returns the first difference, if there is one before End.
func (ghost *Ghost) First() (Difference, bool) {
	if ghost.first == nil {
		return Difference{}, false
	}
	return *ghost.first, true
}

// Place returns where an agent's ghost is just before a tick, if it has one then.
func (ghost *Ghost) Place(now fact.Tick, agent int) (geom.Vec, bool) {
	if now < ghost.From || now > ghost.End() {
		return geom.Vec{}, false
	}
	s := at(ghost.frames[now-ghost.From], agent)
	return s.place, s != sample{}
}

func at(frame []sample, number int) sample {
	if number < len(frame) {
		return frame[number]
	}
	return sample{}
}
