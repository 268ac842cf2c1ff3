package guard

import (
	"tiptoe/ai/fact"
	"tiptoe/game/sim/prop"
	"tiptoe/levels"
)

// watchFuses switches cameras with their fuses, and has the nearest guard whom a cut leaves in the dark go to the box.
func watchFuses(v *Vocabulary, f *facts, cameras *cameras) {
	sys := v.Sys
	var nearby []fact.ID
	v.Props.OnSignal(levels.FuseBox, func(box *prop.Prop) {
		if cameras.connect(); !box.Off {
			return
		}
		var nearest fact.ID
		nearby = sys.Nav.Near(box.Center(), box.Radius, nearby[:0])
		for _, id := range nearby {
			kind := v.Roster.Type(id)
			able := kind.Side == levels.Garrison && !kind.StoppedByDoors && !v.Roster.IsDown(id) && !v.timed.isAsleep(id) && !f.hunting.Peek(id)
			if able && (nearest.IsZero() || sys.Place(id).DistSq(box.Center()) < sys.Place(nearest).DistSq(box.Center())) {
				nearest = id
			}
		}
		if !nearest.IsZero() {
			f.giveLead(nearest, powerLead, box.Center())
		}
	})
}
