package guard

import (
	"slices"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/sim/core"
	"tiptoe/sense"
)

// targetInSight returns the hostile target that a guard sees, or nil.
func targetInSight(sys *core.Systems, id fact.ID) core.Target {
	for _, percept := range sys.Senses.Sight.Percepts().Peek(id) {
		if percept.Active && percept.Attitude == sense.Hostile {
			return sys.Targets.Of(percept.Thing)
		}
	}
	return nil
}

// targetPlace is where a guard sees its target or else last knew it to be.
func targetPlace(sys *core.Systems, f *facts, id fact.ID) (geom.Vec, bool) {
	if target := targetInSight(sys, id); target != nil {
		seen, _ := sys.Senses.Sight.Recall(id, target.Body())
		return seen.Place, true
	}
	return f.lastKnown.Value(id)
}

// suspect returns whom a guard's news is about: the target that it sees, or else
// one that it knows of, or else any. In a match without targets it is a noise.
func suspect(sys *core.Systems, id fact.ID) fact.ID {
	if target := targetInSight(sys, id); target != nil {
		return target.Body()
	}
	whom := sys.Roles.NoiseSource
	for _, target := range slices.Backward(sys.Targets.Thieves) {
		if _, known := sys.Senses.Recall(id, target.Body()); known || whom == sys.Roles.NoiseSource {
			whom = target.Body()
		}
	}
	return whom
}
