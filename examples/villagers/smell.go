package main

import (
	"tiptoe/ai/geom"
	"tiptoe/sense"
)

// newSmell adds a custom sense. The wind is from the west, so a nose finds the
// wolf only from downwind, whichever way it points. Memory, attitudes, sharing
// and conditions for trees all come with it.
func (v *village) newSmell() *sense.Sense {
	wind := geom.V(1, 0)
	return v.Senses.NewSense(sense.Custom{
		Name: "smell", Memory: 2 * hour, Sustained: true,
		Gather: func(look *sense.Look) {
			wolf := v.Poses.Of(v.wolf).Place
			drift := look.Eye.Place.Sub(wolf)
			if v.Facts.Alive(v.wolf) && drift.Dot(wind) > 0 && drift.Len() < look.Cone.Range() {
				look.Add(v.wolf, wolf)
			}
		},
	})
}
