package guard

import (
	"tiptoe/ai/column"
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/sim/core"
	"tiptoe/game/sim/prop"
)

// A camera turns sweepRate degrees a tick, and lingers at each end of its sweep.
const sweepRate, linger = 0.4, fact.Second

// cameras feeds each camera's picture to a viewer: its operator or, without one, itself.
type cameras struct {
	sys     *core.Systems
	roster  *Roster
	props   *prop.Set
	viewers column.Column[fact.ID]
}

func newCameras(v *Vocabulary) *cameras {
	c := &cameras{sys: v.Sys, roster: v.Roster, props: v.Props}
	core.KeepColumn(v.Sys, &c.viewers)
	v.Endless("sweep", "Turns from side to side, as a camera does, and never ends.", func(id fact.ID, elapsed fact.Tick) {
		spec := c.roster.record(id).spec
		c.roster.Face(id, geom.Heading(spec.Facing+sweepAngle(spec.Sweep, elapsed)))
	})
	return c
}

// sweepAngle returns how far from the middle of its sweep a camera points.
func sweepAngle(sweep float32, elapsed fact.Tick) float32 {
	quarter := fact.Tick(sweep/2/sweepRate) + linger/2
	phase := (elapsed + quarter) % (4 * quarter)
	fromMiddle := min(phase, 4*quarter-phase) - quarter
	return geom.Clamp(geom.Mul(float32(fromMiddle), sweepRate), -sweep/2, sweep/2)
}

// connect brings every feed up to date, after a guard has come or gone or a camera was cut.
func (c *cameras) connect() {
	for _, camera := range c.roster.fixed {
		viewer, found := c.roster.operator(camera)
		if c.roster.IsDown(camera) || !c.props.HasPower(c.sys.Place(camera)) {
			viewer = fact.ID{}
		} else if !found {
			viewer = camera
		}
		if viewer == c.viewerOf(camera) {
			continue
		}
		r := c.roster.edit(camera)
		c.sys.Senses.RemoveSensor(r.eye)
		if *c.viewers.Ensure(camera.Index()) = viewer; !viewer.IsZero() {
			lens := eye(r.spec.Sight)
			lens.Mount = camera
			r.eye = c.sys.Senses.Sight.AddSensor(viewer, lens)
		}
	}
}

// viewerOf is zero for a camera that is cut or has no power, and for any other guard.
func (c *cameras) viewerOf(id fact.ID) fact.ID { return c.viewers.At(id.Index()) }

// showsTarget reports whether the target that a camera's viewer sees is in this camera's picture.
func (c *cameras) showsTarget(camera fact.ID) bool {
	target := targetInSight(c.sys, c.viewerOf(camera))
	if target == nil {
		return false
	}
	lens, _ := c.sys.Senses.View(c.roster.record(camera).eye)
	place := c.sys.Place(target.Body())
	return lens.LoseCone.Overlaps(lens.Eye, place, core.ThiefRadius) && c.sys.World.Clear(lens.Eye.Place, place)
}
