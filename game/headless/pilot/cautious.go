package pilot

import (
	"math"
	"slices"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/nav/route"
	"tiptoe/game/sim"
	"tiptoe/game/sim/thief"
	"tiptoe/game/sim/view"
	"tiptoe/levels"
)

const (
	// reaction is how often the bot looks at the guards, and detour how many steps it will go round a cone.
	reaction = fact.Second / 5
	detour   = 12
	// While the bot gets no nearer to its goal it looks for longer ways round, after each stall for one that passes no post,
	// and after patience it ignores the cones.
	stall, patience = 6 * fact.Second, 60 * fact.Second
	// It sneaks within earshot of a guard, and keeps elbowRoom from each.
	earshot, elbowRoom = 4.2, 2.2
	// berth is how far it stays from the front of one who walks, even beyond a wall, since doors open and corners are turned.
	berth = 5
)

// Cautious plays as a beginner might, and so measures how hard a level is. It runs the same [Errands]
// as a sprint, but keeps out of the cones as they are now, and runs when it is hunted. It foresees nothing, and its only tool is smoke when it is shot at.
type Cautious struct {
	// errands chooses the goal, field gives the distance to it, and pilot walks the next few steps.
	errands *Errands
	field   *route.Field
	pilot   *Pilot
	// nearest is the least distance to the goal so far, which it reached at gained.
	nearest float32
	gained  fact.Tick
	guards  []view.Guard
	// walking marks, by number, those of guards who have a round or have just moved.
	walking map[int]bool
	shunned []geom.Cell
	gait    view.Gait
}

// NewCautious returns the bot for a match that has a player.
func NewCautious(m *sim.Match) *Cautious {
	p := New(m)
	return &Cautious{errands: NewErrands(m), field: route.NewField(p.grid), pilot: p}
}

// Controls returns the controls for the next tick.
func (c *Cautious) Controls() sim.Controls {
	if direct := c.errands.Controls(c.gait); direct.Use {
		return direct
	}
	if c.pilot.match.Now%reaction == 0 {
		c.chooseGoal()
		c.chooseGait()
		if stalled := c.pilot.match.Now - c.gained; stalled > 0 && stalled%stall == 0 {
			c.shunPosts()
		}
		c.chooseSteps()
		if slices.ContainsFunc(c.guards, func(g view.Guard) bool { return g.Activity == view.TakingAim }) && c.pilot.match.Thief.Supplies.Smoke > 0 {
			return sim.Controls{Gait: c.gait, Smoke: true}
		}
	}
	if c.pilot.Arrived() && c.pilot.place().Cell() == c.field.Goal() {
		return thief.Toward(c.field.Goal().Center().Sub(c.pilot.place()), c.gait)
	}
	return c.pilot.Steer(c.gait)
}

func (c *Cautious) chooseGoal() {
	if c.errands.choose(); c.errands.pilot.Arrived() {
		return
	}
	if way := c.errands.pilot.waypoints; way[len(way)-1] != c.field.Goal() {
		c.forgetShunned(0)
		c.pilot.useKeys()
		c.field.Reset(way[len(way)-1])
		c.nearest = math.MaxFloat32
	}
}

// shunPosts takes what the standing guards nearby look at off its map, unless that leaves no way to the goal.
func (c *Cautious) shunPosts() {
	const reach = 9
	here, grid := c.pilot.place().Cell(), c.pilot.grid
	for _, g := range c.guards {
		before := len(c.shunned)
		for i := range (2*reach + 1) * (2*reach + 1) {
			cell := g.Place.Cell().Add(geom.C(i%(2*reach+1)-reach, i/(2*reach+1)-reach))
			if !c.walking[g.Number] && grid.Walkable(cell) && c.watches(&g, cell.Center()) {
				grid.Set(cell, false)
				c.shunned = append(c.shunned, cell)
			}
		}
		if !grid.Connected(here, c.field.Goal()) {
			c.forgetShunned(before)
		} else if len(c.shunned) > before {
			c.nearest = math.MaxFloat32
		}
	}
}

func (c *Cautious) forgetShunned(from int) {
	for _, cell := range c.shunned[from:] {
		c.pilot.grid.Set(cell, true)
	}
	c.shunned = c.shunned[:from]
}

func (c *Cautious) chooseGait() {
	const horizon = detour + 8
	here := c.pilot.place()
	before := c.guards
	c.guards, c.walking = c.pilot.match.Guards.In(geom.Rect{Min: here, Max: here}.Grow(horizon), nil), map[int]bool{}
	for _, g := range c.guards {
		c.walking[g.Number] = len(c.pilot.match.Origin().Guards[g.Number].Patrol) > 0 && g.Look.Figure != levels.SentryFigure ||
			!slices.ContainsFunc(before, func(old view.Guard) bool { return old.ID == g.ID && old.Place == g.Place })
	}
	switch {
	case slices.ContainsFunc(c.guards, func(g view.Guard) bool { return g.Mood == view.Alert }):
		c.gait = view.Run
	case slices.ContainsFunc(c.guards, func(g view.Guard) bool { return g.Awareness > 0.15 && g.Place.Dist(here) < earshot }):
		c.gait = view.Walk
	case slices.ContainsFunc(c.guards, func(g view.Guard) bool { return g.Place.Dist(here) < earshot }):
		c.gait = view.Sneak
	default:
		c.gait = view.Walk
	}
}

// chooseSteps heads for the unwatched cell nearest to the goal that it can reach without entering a cone.
func (c *Cautious) chooseSteps() {
	here, now := c.pilot.place().Cell(), c.pilot.match.Now
	if distance := c.distance(here); distance < c.nearest {
		c.nearest, c.gained = distance, now
	}
	type step struct {
		cell        geom.Cell
		from, count int
		watched     bool
	}
	heedless, reach := now-c.gained > patience, detour+int(2*(now-c.gained)/fact.Second)
	steps, met := []step{{cell: here, watched: !heedless && c.isWatched(here)}}, map[geom.Cell]bool{here: true}
	best, bestCost := 0, float32(math.MaxFloat32)
	for i := 0; i < len(steps); i++ {
		s := steps[i]
		if cost := c.distance(s.cell); !s.watched && cost < bestCost {
			best, bestCost = i, cost
		}
		for _, by := range neighbours {
			next := s.cell.Add(by)
			if s.count == reach || met[next] || !c.canStep(s.cell, by) {
				continue
			}
			// From within a cone, it takes the shortest way out that leads past no guard.
			if watched := !heedless && c.isWatched(next); !watched || s.watched && bestCost == math.MaxFloat32 && c.room(next) >= min(elbowRoom, c.room(s.cell)) {
				steps = append(steps, step{next, i, s.count + 1, watched})
			}
			met[next] = true
		}
	}
	c.pilot.waypoints, c.pilot.next = c.pilot.waypoints[:0], 0
	for i := best; i > 0; i = steps[i].from {
		c.pilot.waypoints = append(c.pilot.waypoints, steps[i].cell)
	}
	slices.Reverse(c.pilot.waypoints)
}

var neighbours = [8]geom.Cell{{X: 1}, {Y: 1}, {X: -1}, {Y: -1}, {X: 1, Y: 1}, {X: -1, Y: 1}, {X: -1, Y: -1}, {X: 1, Y: -1}}

func (c *Cautious) canStep(from, by geom.Cell) bool {
	grid := c.errands.pilot.grid
	return grid.Walkable(from.Add(by)) && grid.Walkable(from.Add(geom.Cell{X: by.X})) && grid.Walkable(from.Add(geom.Cell{Y: by.Y}))
}

// room returns how far a cell is from the nearest guard in sight of it, up to elbowRoom.
func (c *Cautious) room(cell geom.Cell) float32 {
	room := float32(elbowRoom)
	for _, g := range c.guards {
		if distance := g.Place.Dist(cell.Center()); distance < room && c.pilot.match.World.Clear(g.Place, cell.Center()) {
			room = distance
		}
	}
	return room
}

func (c *Cautious) distance(from geom.Cell) float32 {
	if _, state := c.field.Grow(from, math.MaxInt32); state != route.Found {
		return math.MaxFloat32
	}
	return c.field.Distance(from)
}

func (c *Cautious) isWatched(cell geom.Cell) bool {
	return slices.ContainsFunc(c.guards, func(g view.Guard) bool { return c.watches(&g, cell.Center()) })
}

// watches reports whether a place is too near a guard, or in a part of its cone that the dark does not hide.
func (c *Cautious) watches(g *view.Guard, place geom.Vec) bool {
	const margin, bump, dark = 1, 1.2, view.DarkBelow - 0.05
	m, distance := c.pilot.match, g.Place.Dist(place)
	switch {
	case distance > g.Sight.Range+margin || g.Kind == levels.Captive:
		return false
	case distance < bump, distance < berth && c.walking[g.Number] && g.Facing.Dot(place.Sub(g.Place)) > -bump:
		return true
	case g.Blind || !m.World.Clear(g.Place, place):
		return false
	case distance < elbowRoom || g.Mood != view.Calm: // One who is not calm turns to keep the player in view.
		return true
	case distance > geom.Mul(g.Sight.Range, view.NearZone)+margin && m.World.Light(place) < dark:
		return false
	}
	return m.Senses.Cone(g.Sight.Range, g.Sight.Angle/2).Overlaps(g.Pose, place, margin)
}
