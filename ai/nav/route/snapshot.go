package route

import (
	"slices"

	"tiptoe/ai/geom"
)

// Snapshot is a [Grid] at one moment. Snapshots with no edit between them
// share the map and the tables.
type Snapshot struct {
	land      *terrain
	version   uint32
	builder   *builder
	workGiven int
	outdated  *hierarchySearch
	search    search
	path      []geom.Cell
}

// Snapshot records the map, the progress of the tables and the current search.
func (g *Grid) Snapshot() *Snapshot {
	return &Snapshot{g.freeze(), g.version, g.builder, g.workGiven, g.outdated, g.search, slices.Clone(g.path)}
}

// Restore returns the grid to one of its own snapshots. A search that was
// under way is repeated up to where it stood.
func (g *Grid) Restore(s *Snapshot) {
	if g.frozen != s.land {
		g.land.differences(s.land, g.flip)
	}
	g.frozen, g.version, g.builder, g.workGiven, g.outdated = s.land, s.version, s.builder, s.workGiven, s.outdated
	g.search, g.path = s.search, append(g.path[:0], s.path...)
	if s.search.state == Searching {
		g.search = search{from: s.search.from, to: s.search.to, stretch: s.search.stretch, tablesReady: s.search.tablesReady}
		for g.search.steps < s.search.steps {
			g.step()
		}
	}
}
