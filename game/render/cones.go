package render

import (
	_ "embed" // For the shader.

	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/ai/geom"
	"tiptoe/game/actor"
	"tiptoe/game/render/art"
	"tiptoe/game/render/paint"
	"tiptoe/game/sim"
	"tiptoe/levels"
	"tiptoe/sense"
)

//go:embed cone.kage
var coneShader string

const (
	// exactCones is the most cones that are traced corner by corner. More get a few rays each.
	exactCones = 160
	// mostCones is the number beyond which cones would hide more than they show.
	mostCones = 1200
	// leastConeZoom is the zoom under which no cone can be made out.
	leastConeZoom = 2.5
)

// cones draws what guards see.
type cones struct {
	mesh              paint.Mesh
	rules             []float32
	shown             []*sim.GuardView
	boundary, outline []geom.Vec
}

func (c *cones) draw(screen *ebiten.Image, f frame) {
	if f.cam.Zoom < leastConeZoom {
		return
	}
	roused := c.choose(f)
	if len(c.shown) > mostCones {
		return
	}
	var sight levels.Sight
	var cone *sense.Cone
	for _, g := range c.shown {
		if cone == nil || g.Sight != sight {
			sight, cone = g.Sight, f.match.Cone(g.Sight)
		}
		if len(cone.Outline()) == 0 {
			continue
		}
		c.trace(f, g, cone)
		color := art.MoodColor(g.Mood).Fade(0.8)
		if g.Mood != actor.Calm {
			// A hunting crowd's cones overlap, and would otherwise add up to a solid sheet.
			color = art.MoodColor(g.Mood).Fade(max(2/geom.Sqrt(float32(roused)+2), 0.3))
		}
		ink, side := paint.InkOf(color), cone.Outline()[len(cone.Outline())-1].Unit()
		if cone.HalfAngle() >= 180 {
			side = geom.Vec{}
		}
		ink.Custom = [4]float32{cone.Range() * f.cam.Zoom, side.X, side.Y}
		c.mesh.Fan(f.cam, paint.Fan{Eye: g.Place, Outline: c.outline, Frame: g.Facing.Scale(f.cam.Zoom), Smooth: f.cam.Zoom > 20}, &ink)
	}
	c.flush(screen, f)
}

// choose lists the guards whose cones may be in view, and counts those who are not calm.
func (c *cones) choose(f frame) (roused int) {
	c.shown = c.shown[:0]
	for i := 0; i < len(f.guards) && len(c.shown) <= mostCones; i++ {
		g := &f.guards[i]
		if g.Down || g.Blind || g.Facing.IsZero() || !f.view.Grow(g.Sight.Range).Contains(g.Place) {
			continue
		}
		c.shown = append(c.shown, g)
		if g.Mood != actor.Calm {
			roused++
		}
	}
	return roused
}

// trace cuts a guard's cone by the walls.
func (c *cones) trace(f frame, g *sim.GuardView, cone *sense.Cone) {
	c.boundary, c.outline = c.boundary[:0], c.outline[:0]
	if len(c.shown) > exactCones {
		for _, corner := range cone.Outline() {
			ray := corner.Rotate(g.Facing).Scale(1 / cone.Range())
			c.outline = append(c.outline, g.Place.Add(ray.Scale(f.match.World.Cast(g.Place, ray, cone.Range()))))
		}
		c.outline = append(c.outline, g.Place)
		return
	}
	if cone.HalfAngle() < 180 {
		c.boundary = append(c.boundary, g.Place)
	}
	for _, corner := range cone.Outline() {
		c.boundary = append(c.boundary, g.Place.Add(corner.Rotate(g.Facing)))
	}
	c.outline = f.match.World.Outline(g.Place, c.boundary, c.outline)
}

func (c *cones) flush(screen *ebiten.Image, f frame) {
	if c.rules == nil {
		c.rules = make([]float32, 4)
		c.mesh.SetUniform("Rules", c.rules)
	}
	ambient := f.match.World.Ambient()
	if !f.detailed {
		ambient = 1 // There is no picture of the lamplight to go by.
	}
	copy(c.rules, []float32{actor.NearZone, actor.DarkBelow, ambient, min(max(f.cam.Zoom/36, 0.5), 1.4*f.dot)})
	c.mesh.Options.Images[0] = f.ground.Lamplight()
	c.mesh.Flush(screen, coneShader)
}
