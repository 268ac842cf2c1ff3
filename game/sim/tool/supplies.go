package tool

import (
	"tiptoe/ai/fact"
	"tiptoe/game/sim/guard"
	"tiptoe/game/sim/prop"
	"tiptoe/game/sim/thief"
	"tiptoe/game/sim/view"
	"tiptoe/levels"
)

const (
	// wedgeReach is how near the middle of a door must be, and shoveReach a guard.
	wedgeReach, shoveReach = 2.2, 1.5
	// scuffleReach is how far a shove is heard.
	scuffleReach = 4
)

// Smoke drops smoke bombs at the thief's feet.
type Smoke struct {
	Thief  *thief.Thief
	Guards *guard.Garrison
}

// Act implements [Tool].
func (s Smoke) Act(controls thief.Controls) {
	if t := s.Thief; controls.Smoke && t.Supplies.Smoke > 0 {
		t.Supplies.Smoke--
		t.Misbehave()
		t.Sound(view.SmokeReleased, t.Place(), 0)
		s.Guards.Smoke.Release(t.Place())
	}
}

// Offer implements [Tool]. A bomb needs no prompt.
func (Smoke) Offer(*view.Prompts) {}

// Wedges shuts doors against the guards.
type Wedges struct{ Hands }

// Act implements [Tool].
func (w Wedges) Act(controls thief.Controls) {
	if !controls.Wedge {
		return
	}
	if door := w.door(); door != nil {
		w.Thief.Supplies.Wedges--
		w.Thief.Misbehave()
		w.Props.Wedge(door.At, w.Thief.ID)
	}
}

// Offer implements [Tool].
func (w Wedges) Offer(prompts *view.Prompts) {
	if door := w.door(); door != nil {
		prompts.Wedge = view.Prompt{Text: "Wedge", Place: door.Center()}
	}
}

func (w Wedges) door() *prop.Prop {
	if w.Thief.Supplies.Wedges == 0 || w.Thief.Hiding {
		return nil
	}
	return w.nearest(wedgeReach, func(p *prop.Prop) bool {
		return p.Kind == levels.Door && w.Props.Sys.World.Clear(w.Thief.Place(), p.Center()) && w.Props.CanWedge(p.At)
	})
}

// Shoves knocks a guard off its feet, from any side.
type Shoves struct{ *People }

// Act implements [Tool].
func (s Shoves) Act(controls thief.Controls) {
	if !controls.Shove {
		return
	}
	if id := s.victim(); !id.IsZero() {
		s.thief.Supplies.Shoves--
		s.thief.Misbehave()
		s.thief.Sound(view.Shoved, s.sys.Place(id), scuffleReach)
		s.guards.Shoves.Shove(id, s.thief)
	}
}

// Offer implements [Tool].
func (s Shoves) Offer(prompts *view.Prompts) {
	if id := s.victim(); !id.IsZero() {
		prompts.Shove = view.Prompt{Text: "Shove", Place: s.sys.Place(id)}
	}
}

func (s Shoves) victim() fact.ID {
	if s.thief.Supplies.Shoves == 0 {
		return fact.ID{}
	}
	return s.nearest(shoveReach, func(id fact.ID) bool { return s.guards.Shoves.CanShove(id, s.thief) })
}
