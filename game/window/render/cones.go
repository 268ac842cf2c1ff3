package render

import (
	"tiptoe/ai/geom"
	"tiptoe/game/sim/view"
	"tiptoe/levels"
	"tiptoe/sense"
	"tiptoe/world"
)

const (
	// exactCones is the most cones that are traced corner by corner. More get a ray to each corner of the arc.
	exactCones = 160
	// mostCones is the number beyond which cones would hide more than they show.
	mostCones = 1200
	// leastConeZoom is the zoom under which no cone can be made out.
	leastConeZoom = 2.5
)

// cones works out what the guards in view can see.
type cones struct {
	shown             []*view.Guard
	boundary, outline []geom.Vec
	shapes            sense.Cones
}

func (c *cones) add(f *frame) {
	c.shown = c.shown[:0]
	for i := 0; i < len(f.guards) && len(c.shown) <= mostCones; i++ {
		if g := &f.guards[i]; !g.Blind && !isOnlooker(g) && !g.Facing.IsZero() && f.view.Grow(g.Sight.Range).Contains(g.Place) {
			c.shown = append(c.shown, g)
		}
	}
	if len(c.shown) > mostCones || f.cam.Zoom < leastConeZoom {
		return
	}
	focus, thins := f.focus()
	var sight levels.Sight
	var cone *sense.Cone
	for _, g := range c.shown {
		if cone == nil || g.Sight != sight {
			sight, cone = g.Sight, c.shapes.Get(g.Sight.Range, g.Sight.Angle/2)
		}
		if len(c.shown) > exactCones {
			c.sketch(f.world, g, cone)
		} else {
			c.boundary = cone.Polygon(g.Pose, c.boundary[:0])
			c.outline = f.world.Outline(g.Place, c.boundary, c.outline[:0])
		}
		strength := float32(1)
		if thins {
			strength = coneStrength(g, focus, len(c.shown))
		}
		f.ground.AddCone(f.cam, g.Pose, cone, c.outline, g.Mood, strength)
	}
}

// sketch cuts a guard's cone by the walls that the corners of its arc meet.
func (c *cones) sketch(w world.Reader, g *view.Guard, cone *sense.Cone) {
	c.outline = append(c.outline[:0], g.Place)
	for _, corner := range cone.Outline() {
		ray := corner.Rotate(g.Facing).Scale(1 / cone.Range())
		c.outline = append(c.outline, g.Place.Add(ray.Scale(w.Cast(g.Place, ray, cone.Range()))))
	}
}
