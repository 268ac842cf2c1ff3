package guard

import (
	"slices"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/sim/core"
	"tiptoe/game/sim/prop"
	"tiptoe/game/sim/view"
	"tiptoe/sense"
)

// View describes the guard with a number, if there is one.
func (g *Garrison) View(number int) (view.Guard, bool) {
	if id, found := g.ByNumber(number); found {
		return g.view(id), true
	}
	return view.Guard{}, false
}

// In appends the guards who are in an area, by number.
func (g *Garrison) In(area geom.Rect, dst []view.Guard) []view.Guard {
	for id := range g.All() {
		if area.Contains(g.sys.Place(id)) {
			dst = append(dst, g.view(id))
		}
	}
	return dst
}

func (g *Garrison) view(id fact.ID) view.Guard {
	r := g.record(id)
	v := view.Guard{
		ID: id, Number: int(r.number), Kind: r.spec.Kind, Look: r.kind.Look, Pose: g.sys.Poses.Rows[id.Index()], Sight: r.spec.Sight,
		Down: r.down, Blind: r.down || g.Vocabulary.timed.isAsleep(id), Wary: g.facts.isWary(g.sys, id), Lamp: g.lamps.shines(id),
	}
	if r.down {
		return v
	}
	mind := id
	if !r.kind.Walks && g.cameras.viewerOf(id).IsZero() || g.Shoves.isFloored(id) { // A camera without power has no viewer.
		v.Blind = true
	}
	if operator := g.cameras.viewerOf(id); !operator.IsZero() && operator != id {
		v.Fooled, v.Keen = g.Disguises.view(operator)
		if v.Blind = g.IsDown(operator) || g.Vocabulary.timed.isAsleep(operator); v.Blind || !g.cameras.showsTarget(id) {
			return v
		}
		mind = operator
	}
	v.Fooled, v.Keen = g.Disguises.view(mind)
	v.Mood, v.Awareness = g.mood(mind), g.sys.Senses.Awareness(mind)
	if v.Activity, v.Progress = g.Vocabulary.timed.activityOf(id); v.Activity == view.TakingAim {
		v.Aim, _ = targetPlace(g.sys, g.facts, id)
	}
	return v
}

func (g *Garrison) mood(id fact.ID) view.Mood {
	band := g.sys.Senses.Bands().Peek(id)
	switch held := g.sys.Roles.Peek(g.sys.Slots.Held(id)); {
	case band == sense.Alert && targetInSight(g.sys, id) != nil:
		return view.Alert
	case g.facts.hunting.Peek(id):
		return view.Searching
	case band > sense.Calm, g.facts.lead.Peek(id) != noLead, len(g.scent.Percepts().Peek(id)) > 0, held == core.Body, held == prop.DarkLamp,
		slices.Contains(core.Troubles, held):
		return view.Suspicious
	}
	return view.Calm
}

// IsUp reports whether a guard is neither on the floor nor asleep.
func (g *Garrison) IsUp(id fact.ID) bool {
	return !g.Knockouts.IsDown(id) && !g.Vocabulary.timed.isAsleep(id)
}

// Patrols reports whether the tree of the guard with a number has a patrol in it.
func (g *Garrison) Patrols(number int) bool {
	id, found := g.ByNumber(number)
	return found && slices.Contains(g.library.behaviourOf(g.record(id).spec).Names.Tasks, "patrol")
}
