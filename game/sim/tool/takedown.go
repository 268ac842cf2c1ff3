package tool

import (
	"tiptoe/ai/fact"
	"tiptoe/game/sim/core"
	"tiptoe/game/sim/guard"
	"tiptoe/game/sim/thief"
	"tiptoe/game/sim/view"
)

// takedownReach is how near a guard or a body must be, and thudReach how far a fall is heard.
const takedownReach, thudReach = 1.3, 2.5

// Takedown knocks guards out, cuts cameras' wires, and drags and drops bodies.
type Takedown struct {
	sys    *core.Systems
	thief  *thief.Thief
	mover  *thief.Mover
	guards *guard.Garrison
	count  int
	nearby []fact.ID
}

// NewTakedown returns the tool.
func NewTakedown(sys *core.Systems, t *thief.Thief, mover *thief.Mover, guards *guard.Garrison) *Takedown {
	tool := &Takedown{sys: sys, thief: t, mover: mover, guards: guards}
	core.Keep(sys, &tool.count)
	return tool
}

// Count is how many guards were knocked out. Cameras do not count.
func (t *Takedown) Count() int { return t.count }

// Act implements [Tool].
func (t *Takedown) Act(controls thief.Controls) {
	if !controls.Takedown {
		return
	}
	switch id, text := t.victim(); {
	case text == "":
	case id == t.thief.Dragging:
		t.mover.DropBody()
	case t.guards.IsDown(id):
		t.guards.Knockouts.Lift(id)
		t.thief.Dragging = id
	default:
		t.thief.Misbehave()
		if t.guards.Knockouts.KnockOut(id); t.guards.Type(id).Walks {
			t.count++
		}
		t.sys.Cues.Sound(t.sys.Roles.NoiseSource, view.Cue{Kind: view.Takedown, Place: t.sys.Place(id), Reach: thudReach, Who: id})
	}
}

// Offer implements [Tool].
func (t *Takedown) Offer(prompts *view.Prompts) {
	if id, text := t.victim(); text != "" {
		prompts.Takedown = view.Prompt{Text: text, Place: t.sys.Place(id)}
	}
}

// victim returns whom the control would act on, and in words what it would do. A guard on its feet comes before a body.
func (t *Takedown) victim() (chosen fact.ID, text string) {
	here := t.thief.Place()
	switch {
	case t.thief.Hiding:
		return chosen, ""
	case t.sys.Facts.Alive(t.thief.Dragging):
		return t.thief.Dragging, "Drop"
	}
	var least float32
	t.nearby = t.guards.Near(here, takedownReach, t.nearby[:0])
	for _, id := range t.nearby {
		there := t.sys.Place(id)
		action, cost := "Take down", there.Dist(here)
		switch walks := t.guards.Type(id).Walks; {
		case !t.sys.InReach(here, there):
			continue
		case t.guards.IsDown(id) && walks:
			action, cost = "Drag", cost+takedownReach
		case !t.guards.Knockouts.CanBeTakenDown(id, here):
			continue
		case !walks:
			action = "Cut the wire"
		}
		if text == "" || cost < least {
			chosen, text, least = id, action, cost
		}
	}
	return chosen, text
}
