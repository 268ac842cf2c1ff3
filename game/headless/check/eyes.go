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

// eyes sees a level as its guards do at the start, with the game's own cones and rays.
type eyes struct {
	world *world.World
	cones map[levels.Sight]*sense.Cone
}

func newEyes(level *levels.Level) eyes {
	e := eyes{world.New(level.Width, level.Height, level.Tiles), map[levels.Sight]*sense.Cone{}}
	for _, thing := range level.Things {
		if thing.Kind == levels.Door && thing.Open {
			e.world.SetOpen(thing.At, true)
		}
	}
	return e
}

func (e eyes) cone(sight levels.Sight) *sense.Cone {
	if e.cones[sight] == nil {
		e.cones[sight] = sense.NewCone(sight.Range, sight.Angle/2)
	}
	return e.cones[sight]
}

func (e eyes) sees(cone *sense.Cone, eye pose.Pose, target geom.Vec, radius float32) bool {
	return cone.Overlaps(eye, target, radius) && e.world.Clear(eye.Place, target)
}
