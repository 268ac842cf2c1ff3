package route

import "tiptoe/ai/geom"

// Map is what a [Grid] is copied from. Its sides may be up to 8,192 cells.
type Map interface {
	Size() (width, height int)
	Walkable(geom.Cell) bool
}

// Grid finds routes on its own copy of a map. It is not safe for concurrent use.
type Grid struct {
	land    terrain
	frozen  *terrain // a copy that snapshots and tables share; nil after an edit
	version uint32
	regions regions

	builder   *builder // of the tables for this version of the map, if begun
	workGiven int      // work given to Prepare since the last edit
	// outdated searches the last tables that were whole, from an edit until there are new ones.
	outdated *hierarchySearch

	search     search
	jumpSearch jumpSearch
	legs       []geom.Cell // scratch for the route before it is straightened
	path       []geom.Cell

	guess  []geom.Cell // scratch for Guess
	nearby flood       // scratch for Distances
}

// NewGrid copies which cells are walkable. Routes are right at once;
// [Grid.Prepare] makes long ones faster.
func NewGrid(m Map) *Grid {
	width, height := m.Size()
	g := &Grid{land: newTerrain(width, height), search: search{state: NoRoute}}
	for y := range height {
		for x := range width {
			if c := geom.C(x, y); m.Walkable(c) {
				g.land.flip(c)
			}
		}
	}
	g.regions = newRegions(&g.land)
	g.nearby = newFlood(&g.land)
	return g
}

// Size returns the map's size in cells.
func (g *Grid) Size() (width, height int) { return int(g.land.width), int(g.land.height) }

// Walkable reports whether a cell can be walked on. None outside the map can.
func (g *Grid) Walkable(c geom.Cell) bool { return g.land.open(c) }

// Version counts the calls of [Grid.Set] that changed a cell.
func (g *Grid) Version() uint32 { return g.version }

// Set opens or closes a cell of the map. A change outdates the speed tables, and
// a search under way and every [Field] start again.
func (g *Grid) Set(c geom.Cell, walkable bool) {
	if !g.land.contains(c) || g.land.open(c) == walkable {
		return
	}
	g.flip(c)
	if g.version++; g.hasTables() {
		g.outdated = &g.builder.hierarchySearch
	}
	g.frozen, g.builder, g.workGiven = nil, nil, 0
	g.restart()
}

func (g *Grid) flip(c geom.Cell) {
	g.land.flip(c)
	g.regions.edit(g.regions.of(c))
}

// Connected reports whether there is a route from a to b, without searching.
func (g *Grid) Connected(a, b geom.Cell) bool {
	if !g.land.open(a) || !g.land.open(b) {
		return false
	}
	if len(g.regions.edited) > 0 {
		g.regions.refresh(&g.land)
	}
	return g.regions.at(a) == g.regions.at(b)
}

func (g *Grid) freeze() *terrain {
	if g.frozen == nil {
		g.frozen = g.land.clone()
	}
	return g.frozen
}
