package thief

import (
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/sim/core"
	"tiptoe/game/sim/prop"
	"tiptoe/game/sim/view"
)

// Pace is what a gait does: its speed in tiles a second, and the tiles between
// footsteps and that a footstep and a door carry.
type Pace struct{ Speed, Stride, StepReach, DoorReach float32 }

var gaits = [...]Pace{
	view.Sneak: {2.2, 0.7, 0.6, 1},
	view.Walk:  {3.4, 1.0, 2.5, 3},
	view.Run:   {5.4, 1.4, 7, 7},
}

// PaceOf returns a gait's pace.
func PaceOf(gait view.Gait) Pace { return gaits[gait] }

const (
	dragSpeed, towLength = 1.6, 0.7
	// turnRate is how many degrees the thief turns in a tick.
	turnRate = 18
	// settle is how long a held direction is ignored after hiding.
	settle = fact.Second / 2
)

// Bodies moves fallen guards.
type Bodies interface {
	// Tow puts one that is being dragged on a place, and Drop leaves it for others to find.
	Tow(id fact.ID, place geom.Vec)
	Drop(id fact.ID)
	// IsDown tells a fallen guard, who is in nobody's way.
	IsDown(id fact.ID) bool
}

// Mover moves a thief, and any body in tow.
type Mover struct {
	thief  *Thief
	sys    *core.Systems
	props  *prop.Set
	bodies Bodies
	// strides is the distance at each gait since its last footstep, so that mixing gaits hides none.
	strides [len(gaits)]float32
	crush   crush
}

// NewMover returns a thief's mover.
func NewMover(t *Thief, props *prop.Set, bodies Bodies) *Mover {
	m := &Mover{thief: t, sys: t.sys, props: props, bodies: bodies, crush: crush{thief: t, sys: t.sys, passes: bodies.IsDown}}
	core.Keep(t.sys, &m.strides)
	core.Keep(t.sys, &m.crush.heldUp)
	return m
}

// LetPass keeps some more guards out of the thief's way.
func (m *Mover) LetPass(friend func(fact.ID) bool) {
	m.crush.passes = func(id fact.ID) bool { return m.bodies.IsDown(id) || friend(id) }
}

// SetGait takes up a gait at the start of a tick, or a walk if there is no such gait.
func (m *Mover) SetGait(gait view.Gait) {
	if m.thief.Gait = gait; int(gait) >= len(gaits) {
		m.thief.Gait = view.Walk
	}
}

// Move is the thief's part of the movement stage.
func (m *Mover) Move(controls Controls) {
	t, push := m.thief, controls.push()
	if t.state.moving = false; t.Hiding {
		if push.IsZero() || m.sys.Now < t.state.hidAt+settle {
			return
		}
		t.Hide(fact.ID{})
	}
	m.crush.meet()
	if !push.IsZero() {
		m.step(push)
	}
	m.tow()
	m.props.Touch(t)
	m.crush.touch()
}

func (m *Mover) step(push geom.Vec) {
	t, gait, from := m.thief, gaits[m.thief.Gait], m.thief.Place()
	if !t.Dragging.IsZero() {
		gait.Speed = dragSpeed
	}
	m.props.Push(from.Add(push.Unit().Scale(core.ThiefRadius+0.1)).Cell(), t)
	pose := &m.sys.Poses.Rows[t.ID.Index()]
	pose.Place = m.crush.slide(from, push.Scale(gait.Speed/float32(fact.Second)))
	pose.Facing = pose.Facing.TurnToward(push.Unit(), geom.Heading(turnRate))
	moved := pose.Place.Dist(from)
	t.state.moving = moved > 0
	if m.strides[t.Gait] += moved; m.strides[t.Gait] >= gait.Stride {
		m.strides[t.Gait] = 0
		t.Sound(view.Footstep, pose.Place, gait.StepReach)
	}
}

// tow pulls a dragged body along, and lets go of one that the sandbox removed.
func (m *Mover) tow() {
	body, here := m.thief.Dragging, m.thief.Place()
	if !m.sys.Facts.Alive(body) {
		m.thief.Dragging = fact.ID{}
		return
	}
	rope := m.sys.Place(body).Sub(here)
	if rope.LenSq() <= towLength*towLength {
		return
	}
	place := here.Add(rope.Unit().Scale(towLength))
	if !m.sys.World.Walkable(place.Cell()) || !m.sys.InReach(here, place) {
		place = here
	}
	m.bodies.Tow(body, place)
	m.sys.Poses.Rows[body.Index()].Facing = rope.Unit().Scale(-1)
}

// DropBody lets go of the body in tow, if there is one.
func (m *Mover) DropBody() {
	if m.sys.Facts.Alive(m.thief.Dragging) {
		m.bodies.Drop(m.thief.Dragging)
	}
	m.thief.Dragging = fact.ID{}
}

// Teleport puts the thief on a walkable place at once.
func (m *Mover) Teleport(place geom.Vec) {
	if !m.sys.World.Fits(place, core.ThiefRadius) {
		place = place.Cell().Center()
	}
	m.sys.SetOpen(place.Cell(), true)
	if m.DropBody(); m.thief.Hiding {
		m.thief.Hide(fact.ID{})
	}
	m.sys.Poses.Rows[m.thief.ID.Index()].Place = place
}
