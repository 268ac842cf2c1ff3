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
	nearby   []int32
	listed   []located
	byRow    []located
	// reached and hindered are those whose decisions in this step say so.
	reached, hindered bitset.Set
	// begun is set from Begin to Step. While deciding, only the deciders may touch motions and bodies, and orders wait.
	begun, deciding bool
	orders          []order
	// walkers are those whose mode is walking, or will be once the orders are carried out.
	walkers bitset.Set
	// due are those whose coast is 0.
	due bitset.Set

	// The rest is what a snapshot holds.
	clock    int32
	widest   float32
	walked   float64
	motions  column.Column[motion]
	bodies   column.Column[body]
	active   bitset.Set
	confined bitset.Set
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
	ghost      flags = 1 << iota // It does not collide.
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
	delay := uint8(i / largeCrowd % coastTicks) // A huge crowd that arrives at once settles over some ticks.
	c.motions.Edit(i).coast = delay
	c.due.Put(i, delay == 0)
}

// Remove takes a body out of the crowd, if it is in it.
func (c *Crowd) Remove(i int) {
	if c.Wait(); c.motions.At(i).mode == absent {
		return
	}
	c.buckets.remove(i, c.motions.Rows()[i].cell)
	c.active.Remove(i)
	c.confined.Remove(i)
	c.due.Remove(i)
	c.endLeg(i)
	*c.motions.Edit(i) = motion{}
}

// Place teleports a body and leaves it standing.
func (c *Crowd) Place(i int, p geom.Vec) {
	c.Wait()
	c.poses.Rows[i].Place = p
	m := c.motions.Edit(i)
	c.buckets.move(i, m.cell, p.Cell())
	m.cell, m.flags = p.Cell(), m.flags&^wallsKnown
	c.settle(i)
}

// SetColliding says whether others make room for a body, and it for them.
func (c *Crowd) SetColliding(i int, colliding bool) {
	c.Wait()
	m := c.motions.Edit(i)
	if m.is(ghost) != colliding {
		return
	}
	m.set(ghost, !colliding)
	c.makeDue(i)
	if m.mode != walking {
		c.settle(i)
	}
}

// SetConfines gives the map of confined bodies, which is stricter than the crowd's own. No snapshot holds it.
func (c *Crowd) SetConfines(floor Map) {
	c.Wait()
	c.floors[1] = floor
}

// Confine keeps a body to the map of [Crowd.SetConfines].
func (c *Crowd) Confine(i int) {
	c.Wait()
	c.confined.Add(i)
	c.forgetWalls(i)
}

// Confined reports whether [Crowd.Confine] was called for a body.
func (c *Crowd) Confined(i int) bool { return c.confined.Has(i) }

func (c *Crowd) floorOf(i int) Map {
	if c.confined.Has(i) {
		return c.floors[1]
	}
	return c.floors[0]
}

// settle stops a body and has it stand where it is.
func (c *Crowd) settle(i int) {
	m, b := c.motions.Edit(i), c.bodies.Edit(i)
	m.mode, m.step, m.length = settling, geom.Vec{}, 0
	c.makeDue(i)
	b.target, b.obstructed = c.poses.Rows[i].Place, false
	b.progress = newProgress(c.clock, b.target)
	c.active.Add(i)
	c.endLeg(i)
}

// endLeg takes back what a decision on a body's leg had to report.
func (c *Crowd) endLeg(i int) {
	c.walkers.Remove(i)
	c.reached.Remove(i)
	c.hindered.Remove(i)
}

func (c *Crowd) motion(i int) *motion {
	c.Wait()
	return &c.motions.Rows()[i]
}

func (c *Crowd) body(i int) *body {
	c.Wait()
	return &c.bodies.Rows()[i]
}

// Radius returns a body's radius.
func (c *Crowd) Radius(i int) float32 { return c.bodies.Rows()[i].radius }

// Pace returns how far a body moved in the last tick, or 0 if it has been stopped since.
func (c *Crowd) Pace(i int) float32 { return c.motion(i).length }

// Walking reports whether a body is on a leg.
func (c *Crowd) Walking(i int) bool { return c.walkers.Has(i) }

// Colliding reports whether a body takes up room.
func (c *Crowd) Colliding(i int) bool { return !c.motion(i).is(ghost) }

// OnCourse reports whether a walker is still on the line of a clear leg.
func (c *Crowd) OnCourse(i int) bool { return c.motion(i).is(onCourse) }

// Obstructed reports whether a walker is up against somebody who stands.
func (c *Crowd) Obstructed(i int) bool { return c.body(i).obstructed }

// Stalled returns the ticks since a walker, or any queue it waits in, made progress.
func (c *Crowd) Stalled(i int) int { return int(c.clock - c.body(i).progressedAt) }

// Walked returns the tiles that all bodies have moved so far.
func (c *Crowd) Walked() float64 { return c.walked }
