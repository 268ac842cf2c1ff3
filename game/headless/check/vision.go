package check

import (
	"tiptoe/ai/geom"
	"tiptoe/ai/pose"
	"tiptoe/levels"
	"tiptoe/sense"
	"tiptoe/world"
)

// bodyRadius is the size of the player as guards see it, in tiles.
const bodyRadius = 0.3

// vision sees a level as its guards do at the start, with the game's own cones and rays.
type vision struct {
	world *world.World
	cones *sense.Cones
}

func newVision(level *levels.Level) vision {
	v := vision{world.New(level.Width, level.Height, level.Tiles), new(sense.Cones)}
	for _, thing := range level.Things {
		if thing.Kind == levels.Door && thing.Open {
			v.world.SetOpen(thing.At, true)
		}
	}
	return v
}

func (v vision) cone(sight levels.Sight) *sense.Cone {
	return v.cones.Get(sight.Range, sight.Angle/2)
}

func (v vision) sees(cone *sense.Cone, eye pose.Pose, target geom.Vec, radius float32) bool {
	return cone.Overlaps(eye, target, radius) && v.world.Clear(eye.Place, target)
}
