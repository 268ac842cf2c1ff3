package crowd

import (
	"fmt"

	"tiptoe/ai/bitset"
	"tiptoe/ai/column"
	"tiptoe/ai/geom"
	"tiptoe/ai/parallel"
	"tiptoe/ai/pose"
)

const (
	// MaxRadius is the widest body that passes a gap of one tile.
	MaxRadius = 0.45
	// MaxPace is the most a body moves in a tick. A faster one could step over a wall's edge.
	MaxPace = 0.18
)

// Map says where bodies may be. Cells outside it are not walkable.
type Map interface {
	Size() (width, height int)
	Walkable(geom.Cell) bool
	// Straight reports whether a disc can go from one point to another without touching a wall.
	Straight(from, to geom.Vec, radius float32) bool
}

// Crowd moves bodies, which are named by their row in a pose table.
type Crowd struct {
	poses   *pose.Table
	floors  [2]Map                 // The crowd's own, and that of confined bodies.
	turns   [fullRate + 1]geom.Vec // By rate: a tick's rotation.
	buckets buckets
	pool    *parallel.Pool
	stages  stages

	// These mean nothing from one step to the next.
	events   Events
	chunks   []chunk
	stripes  []stripe
	deciders []decider
	marks    bitset.Set
	nearby   []int32

	// The rest is what a snapshot holds.
	clock   int32
	widest  float32
	walked  float64
	motions column.Column[motion]
	bodies  column.Column[body]
	active  bitset.Set
}

type mode uint8

const (
	absent   mode = iota
	standing      // Costs nothing, unless it is turning.
	settling      // Has just stopped, and steps clear of those who stand too close.
	yielding      // Steps aside for a walker, and then back to where it stood.
	walking
)

// turnRate is how many degrees a body turns in a tick, or 0 if it faces the way that it wants to.
type turnRate uint8

// fullRate stands for the rate given to [New].
const fullRate turnRate = 180

// motion is all that a tick reads of a body between two decisions.
type motion struct {
	step    geom.Vec
	heading geom.Vec // The way it wants to go, or to face.
	length  float32  // Of step.
	cell    geom.Cell
	coast   uint8 // Ticks until the next decision.
	turning turnRate
	mode    mode
	flags   flags
}

// flags are in a motion, and not in a body, so that crossing into a cell need not fetch the body.
type flags uint8

const (
	confined   flags = 1 << iota // As a number, this is its index in floors.
	ghost                        // It does not collide.
	wallsKnown                   // The body's walls are those round its cell.
	onCourse                     // The straight way to the target is known to be clear of walls.
)

func (m *motion) is(flag flags) bool { return m.flags&flag != 0 }

func (m *motion) set(flag flags, on bool) {
	if m.flags &^= flag; on {
		m.flags |= flag
	}
}

// body is what decisions read.
type body struct {
	target geom.Vec // For one that does not walk, where it should stand.
	radius float32
	pace   float32
	within float32
	progress

	walls      wallMask
	busy       bool // The last decision found the way blocked, so the next looks less far ahead.
	crowded    bool // The last decision found many neighbours, so the next looks only at those it may touch.
	obstructed bool // Somebody who stands is in the way.
}

// New returns an empty crowd whose bodies turn by up to the given degrees a tick.
func New(poses *pose.Table, floor Map, degrees float32) *Crowd {
	c := &Crowd{poses: poses, floors: [2]Map{floor, floor}, buckets: newBuckets(floor.Size())}
	for rate := range c.turns {
		c.turns[rate] = geom.Heading(min(float32(rate), degrees, 179))
	}
	c.stages = c.newStages()
	return c
}

// Add gives the thing in row i of the pose table a body, standing where it is.
func (c *Crowd) Add(i int, radius float32) {
	if !(radius > 0 && radius <= MaxRadius) {
		panic(fmt.Sprintf("crowd: a body of radius %v cannot walk the grid; use one above 0 and up to %v", radius, MaxRadius))
	}
	if i >= len(c.poses.Rows) {
		panic("crowd: a body needs a pose; set one before adding it")
	}
	c.Remove(i)
	c.motions.Grow(i + 1)
	c.bodies.Grow(i + 1)
	c.widest = max(c.widest, radius)
	*c.bodies.Edit(i) = body{radius: radius}
	c.motions.Edit(i).cell = c.poses.Rows[i].Place.Cell()
	c.buckets.insert(i, c.motions.Rows()[i].cell)
	c.settle(i)
	c.motions.Edit(i).coast = uint8(i / chunkSize % coastTicks) // A huge crowd that arrives at once settles over some ticks.
}

// Remove takes a body out of the crowd, if it is in it.
func (c *Crowd) Remove(i int) {
	if c.motions.At(i).mode == absent {
		return
	}
	c.buckets.remove(i, c.motions.Rows()[i].cell)
	c.active.Remove(i)
	*c.motions.Edit(i) = motion{}
}

// Place teleports a body and leaves it standing.
func (c *Crowd) Place(i int, p geom.Vec) {
	c.poses.Rows[i].Place = p
	m := c.motions.Edit(i)
	c.buckets.move(i, m.cell, p.Cell())
	m.cell, m.flags = p.Cell(), m.flags&^wallsKnown
	c.settle(i)
}

// SetColliding says whether others make room for a body, and it for them.
func (c *Crowd) SetColliding(i int, colliding bool) {
	m := c.motions.Edit(i)
	if m.is(ghost) != colliding {
		return
	}
	m.set(ghost, !colliding)
	m.coast = 0
	if m.mode != walking {
		c.settle(i)
	}
}

// SetConfines gives the map of confined bodies, which is stricter than the crowd's own. No snapshot holds it.
func (c *Crowd) SetConfines(floor Map) { c.floors[1] = floor }

// Confine keeps a body to the map of [Crowd.SetConfines].
func (c *Crowd) Confine(i int) {
	c.motions.Edit(i).set(confined, true)
	c.forgetWalls(i)
}

// Confined reports whether [Crowd.Confine] was called for a body.
func (c *Crowd) Confined(i int) bool { return c.motions.Rows()[i].is(confined) }

func (c *Crowd) floorOf(i int) Map { return c.floors[c.motions.Rows()[i].flags&confined] }

// Leg is a straight stretch of a walk.
type Leg struct {
	Target geom.Vec
	// Within is how near the body must come to have reached the target.
	Within float32
	// Clear promises that the body touches no wall on the straight way there.
	// Until something pushes it off that line, it then ignores walls.
	Clear bool
}

// Walk sends a body along a leg. It walks on until told to [Crowd.Stand].
func (c *Crowd) Walk(i int, leg Leg) {
	m, b := c.motions.Edit(i), c.bodies.Edit(i)
	place := c.poses.Rows[i].Place
	if m.mode != walking {
		b.target, b.progress = place, newProgress(c.clock, place)
	}
	b.retarget(place.Dist(b.target), place.Dist(leg.Target))
	b.target, b.within = leg.Target, leg.Within
	m.set(onCourse, leg.Clear)
	m.mode, m.coast = walking, 0
	c.active.Add(i)
}

// SetPace sets how many tiles a body walks in a tick, up to [MaxPace].
func (c *Crowd) SetPace(i int, pace float32) {
	c.bodies.Edit(i).pace = min(pace, MaxPace)
	c.motions.Edit(i).coast = 0
}

// Stand ends a walk.
func (c *Crowd) Stand(i int) {
	if c.motions.Rows()[i].mode == walking {
		c.settle(i)
	}
}

// Face turns a body that is not walking toward a direction.
func (c *Crowd) Face(i int, direction geom.Vec) { c.Turn(i, direction, int(fullRate)) }

// Turn is [Crowd.Face] at no more than some degrees a tick.
func (c *Crowd) Turn(i int, direction geom.Vec, degrees int) {
	if m := c.motions.Edit(i); m.mode != walking && !direction.IsZero() {
		m.heading, m.turning = direction.Unit(), turnRate(min(max(degrees, 1), int(fullRate)))
		c.active.Add(i)
	}
}

// settle stops a body and has it stand where it is.
func (c *Crowd) settle(i int) {
	m, b := c.motions.Edit(i), c.bodies.Edit(i)
	m.mode, m.step, m.length, m.coast = settling, geom.Vec{}, 0, 0
	b.target, b.obstructed = c.poses.Rows[i].Place, false
	b.progress = newProgress(c.clock, b.target)
	c.active.Add(i)
}

// Radius returns a body's radius.
func (c *Crowd) Radius(i int) float32 { return c.bodies.Rows()[i].radius }

// Pace returns how far a body moved in the last tick, or 0 if it has been stopped since.
func (c *Crowd) Pace(i int) float32 { return c.motions.Rows()[i].length }

// Walking reports whether a body is on a leg.
func (c *Crowd) Walking(i int) bool { return c.motions.Rows()[i].mode == walking }

// Colliding reports whether a body takes up room.
func (c *Crowd) Colliding(i int) bool { return !c.motions.Rows()[i].is(ghost) }

// OnCourse reports whether a walker is still on the line of a clear leg.
func (c *Crowd) OnCourse(i int) bool { return c.motions.Rows()[i].is(onCourse) }

// Obstructed reports whether a walker is up against somebody who stands.
func (c *Crowd) Obstructed(i int) bool { return c.bodies.Rows()[i].obstructed }

// Stalled returns the ticks since a walker, or any queue it waits in, made progress.
func (c *Crowd) Stalled(i int) int { return int(c.clock - c.bodies.Rows()[i].progressedAt) }

// Walked returns the tiles that all bodies have moved so far.
func (c *Crowd) Walked() float64 { return c.walked }
