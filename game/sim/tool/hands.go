package tool

import (
	"tiptoe/game/sim/prop"
	"tiptoe/game/sim/thief"
	"tiptoe/game/sim/view"
)

// useReach is how near the middle of a prop must be to use it, and readReach to read it.
const useReach, readReach = 1.45, 1.6

// Hands uses and reads props.
type Hands struct {
	Thief *thief.Thief
	Props *prop.Set
}

// Act implements [Tool].
func (h Hands) Act(controls thief.Controls) {
	if !controls.Use {
		return
	}
	if p := h.usable(); p != nil {
		h.Props.Use(p, h.Thief)
	}
}

// Offer implements [Tool].
func (h Hands) Offer(prompts *view.Prompts) {
	if p := h.usable(); p != nil {
		prompts.Use = view.Prompt{Text: h.Props.Prompt(p, h.Thief), Place: p.Center()}
	}
	if p := h.nearest(readReach, h.legible); p != nil {
		prompts.Sign = p.Text
	}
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
