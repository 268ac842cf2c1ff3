package plan

import (
	"tiptoe/ai/geom"
	"tiptoe/ai/nav/route"
	"tiptoe/game/sim"
	"tiptoe/game/sim/core"
	"tiptoe/game/sim/prop"
	"tiptoe/levels"
	"tiptoe/world"
)

// ground is the level's map as the player can use it at the start of a forecast.
type ground struct {
	// shut and open are the map with every door so.
	shut, open *world.World
	// keyed leaves out the doors that the player cannot unlock, and all leaves out none.
	keyed, all *route.Grid
	doors      []geom.Cell
	doorAt     map[geom.Cell]int
	// beams gives the laser that shines through a cell.
	beams        map[geom.Cell]geom.Cell
	hidingPlaces map[geom.Cell]bool

	fields map[fieldKey]*route.Field
	spare  map[*route.Grid][]*route.Field
}

type fieldKey struct {
	grid *route.Grid
	goal geom.Cell
}

func newGround(level *levels.Level) *ground {
	g := &ground{
		shut: world.New(level.Width, level.Height, level.Tiles), open: world.New(level.Width, level.Height, level.Tiles),
		keyed: route.NewGrid(level), all: route.NewGrid(level),
		doorAt: map[geom.Cell]int{}, beams: map[geom.Cell]geom.Cell{}, hidingPlaces: map[geom.Cell]bool{},
		fields: map[fieldKey]*route.Field{}, spare: map[*route.Grid][]*route.Field{},
	}
	for i := range level.Things {
		switch thing := &level.Things[i]; thing.Kind {
		case levels.Door:
			g.doorAt[thing.At], g.doors = len(g.doors), append(g.doors, thing.At)
			g.open.SetOpen(thing.At, true)
		case levels.HidingPlace:
			g.hidingPlaces[thing.At] = true
		}
	}
	return g
}

// survey reads the locks and lasers of a match.
func (g *ground) survey(m *sim.Match) {
	clear(g.beams)
	for p := range m.Props.Each() {
		switch {
		case p.Kind == levels.Door:
			g.keyed.Set(p.At, !p.Bolted && (!p.Locked || m.Thief.HasKey(p.Name)))
		case p.Kind == levels.Laser && !p.Off:
			g.traceBeam(p)
		}
	}
	g.dropFields()
}

func (g *ground) traceBeam(laser *prop.Prop) {
	const step = 0.25
	along := geom.Heading(laser.Facing)
	for far := float32(step); far < g.open.Cast(laser.Center(), along, laser.Radius); far += step {
		for _, side := range [...]float32{-core.ThiefRadius, core.ThiefRadius} {
			g.beams[laser.Center().Add(along.Scale(far)).Add(along.Perp().Scale(side)).Cell()] = laser.At
		}
	}
}

func (g *ground) inBeam(cell geom.Cell) bool {
	if len(g.beams) == 0 {
		return false
	}
	_, lit := g.beams[cell]
	return lit
}

func (g *ground) dropFields() {
	for key, field := range g.fields {
		g.spare[key.grid] = append(g.spare[key.grid], field)
	}
	clear(g.fields)
}

// field returns the distances to a goal. It stands until the next call.
func (g *ground) field(grid *route.Grid, goal geom.Cell) *route.Field {
	const mostFields = 128
	key := fieldKey{grid, goal}
	if g.fields[key] == nil {
		if len(g.fields) == mostFields {
			g.dropFields()
		}
		if spare := g.spare[grid]; len(spare) > 0 {
			g.fields[key], g.spare[grid] = spare[len(spare)-1], spare[:len(spare)-1]
		} else {
			g.fields[key] = route.NewField(grid)
		}
		g.fields[key].Reset(goal)
	}
	return g.fields[key]
}

// tiles returns the length of the way from a cell to a field's goal, or [route.Unreached].
func tiles(field *route.Field, from geom.Cell) float32 {
	if far := field.Distance(from); far != route.Unreached {
		return far
	}
	field.Grow(from, 1<<30)
	return field.Distance(from)
}
