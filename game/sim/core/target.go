package core

import (
	"slices"

	"tiptoe/ai/fact"
	"tiptoe/game/sim/view"
	"tiptoe/levels"
)

// Target is somebody whom guards may hunt.
type Target interface {
	// Body is its thing in the fact store.
	Body() fact.ID
	Stance() Stance
	// Hurt lands a hit.
	Hurt()
	// TurnOut pulls it from a hiding place, and reports whether it was in there.
	TurnOut(hidingPlace fact.ID) bool
}

// Stance is what makes a target easy or hard to notice.
type Stance struct {
	Gait   view.Gait
	Moving bool
	// Light is how lit it is, from 0 to 1.
	Light float32
	// Exposed is set while its body can be sensed, and Scentless while not even its old trail can.
	Exposed, Scentless bool
	Guise              view.Guise
	Uniform            levels.GuardKind
}

// Targets knows the targets of a match.
type Targets struct {
	// Thieves are those who are not guards.
	Thieves []Target
	// Guard, if set, returns a guard as a target for the other side, or nil.
	Guard func(fact.ID) Target
}

// IsThief reports whether a body is that of one of the thieves.
func (all *Targets) IsThief(body fact.ID) bool {
	return slices.ContainsFunc(all.Thieves, func(t Target) bool { return t.Body() == body })
}

// Of returns the target with a body, or nil.
func (all *Targets) Of(body fact.ID) Target {
	for _, t := range all.Thieves {
		if t.Body() == body {
			return t
		}
	}
	if all.Guard == nil {
		return nil
	}
	return all.Guard(body)
}
