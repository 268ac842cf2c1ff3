package tool

import (
	"tiptoe/ai/fact"
	"tiptoe/game/sim/prop"
	"tiptoe/game/sim/thief"
	"tiptoe/game/sim/view"
)

// useReach is how near the middle of a prop must be to use it, and readReach to read it.
const useReach, readReach = 1.45, 1.6

// Hands uses and reads props, and takes uniforms from bodies.
type Hands struct {
	Thief  *thief.Thief
	Props  *prop.Set
	People *People
}

// Act implements [Tool].
func (h Hands) Act(controls thief.Controls) {
	if !controls.Use {
		return
	}
	if p, body := h.choose(); p != nil {
		h.Props.Use(p, h.Thief)
	} else if !body.IsZero() {
		h.Thief.Wear(h.People.guards.Type(body))
		h.Thief.Misbehave()
	}
}

// Offer implements [Tool].
func (h Hands) Offer(prompts *view.Prompts) {
	if p, body := h.choose(); p != nil {
		prompts.Use = view.Prompt{Text: h.Props.Prompt(p, h.Thief), Place: p.Center()}
	} else if !body.IsZero() {
		prompts.Use = view.Prompt{Text: "Take the uniform", Place: h.Props.Sys.Place(body)}
	}
	if p := h.nearest(readReach, h.legible); p != nil {
		prompts.Sign = p.Text
	}
}

// choose returns what Use would work on: a prop or a body, whichever is nearer. A body in tow is neither.
func (h Hands) choose() (*prop.Prop, fact.ID) {
	p, guards, here := h.usable(), h.People.guards, h.Thief.Place()
	body := h.People.nearest(takedownReach, func(id fact.ID) bool {
		return guards.IsDown(id) && id != h.Thief.Dragging && guards.Type(id).Wearable() && !h.Thief.Wears(guards.Type(id))
	})
	if body.IsZero() || p != nil && p.Center().DistSq(here) < h.Props.Sys.Place(body).DistSq(here) {
		return p, fact.ID{}
	}
	return nil, body
}

func (h Hands) usable() *prop.Prop {
	return h.nearest(useReach, func(p *prop.Prop) bool {
		return h.Props.Prompt(p, h.Thief) != "" && h.Props.Sys.InReach(h.Thief.Place(), p.Center())
	})
}

func (h Hands) legible(p *prop.Prop) bool {
	return p.Text != "" && h.Props.Sys.World.Clear(h.Thief.Place(), p.Center())
}

// nearest returns the nearest wanted prop within a distance, or nil.
func (h Hands) nearest(reach float32, wanted func(*prop.Prop) bool) (best *prop.Prop) {
	here := h.Thief.Place()
	for _, p := range h.Props.Near(here, reach) {
		if (best == nil || p.Center().DistSq(here) < best.Center().DistSq(here)) && wanted(p) {
			best = p
		}
	}
	return best
}
