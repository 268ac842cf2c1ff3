package route

import (
	"math"

	"tiptoe/ai/geom"
)

// State says how far a search has come.
type State uint8

// The states of a search.
const (
	Searching State = iota
	Found
	NoRoute
)

// String names the state.
func (s State) String() string { return [...]string{"searching", "found", "no route"}[s] }

// search is all it takes to repeat the current search up to where it stands.
type search struct {
	from, to    geom.Cell
	state       State
	steps       int
	work        int
	tablesReady bool // whether the tables were ready when it began
	usingTables bool // whether it has turned to them
}

// workBeforeTables is the work to spend before turning to the tables. Near ends are
// mostly joined sooner without them, and with fewer cache misses.
func (s *search) workBeforeTables() int {
	if octile(s.from, s.to) < 40*straightCost {
		return 1000
	}
	return 0
}

// Begin starts a search in place of the last one. [Grid.Advance] does the work.
func (g *Grid) Begin(from, to geom.Cell) {
	g.search = search{from: from, to: to, tablesReady: g.prepared() && g.builder.stage == finished}
	g.path = g.path[:0]
}

// Advance searches until the answer is known or the budget is spent, and
// returns the work done. Its last step may go a little over the budget.
func (g *Grid) Advance(budget int) (work int, state State) {
	for g.search.state == Searching && work < budget {
		work += g.step()
	}
	return work, g.search.state
}

func (g *Grid) step() (work int) {
	s := &g.search
	var found bool
	switch s.steps++; {
	case s.steps == 1:
		work, found = g.start()
	case s.usingTables:
		if work, found = g.builder.hierarchySearch.step(); found {
			g.legs = g.builder.hierarchySearch.trace(g.legs)
		}
	case s.tablesReady && s.work >= s.workBeforeTables():
		s.usingTables, work = true, g.builder.hierarchySearch.begin(s.from, s.to)
	default:
		if work, found = g.jumpSearch.step(); found {
			g.legs = g.jumpSearch.trace(g.legs)
		}
	}
	if found {
		g.path, s.state = straighten(g.path, g.legs), Found
		work += 2 * len(g.legs)
	}
	s.work += work
	return work
}

// start answers at once if the goal is cut off or directly ahead.
func (g *Grid) start() (work int, found bool) {
	s := &g.search
	if !g.Connected(s.from, s.to) {
		s.state = NoRoute
		return 5, false
	}
	if found, work = g.land.direct(s.from, s.to); found {
		g.legs = append(g.legs[:0], s.from, s.to)
	} else {
		g.jumpSearch.begin(&g.land, s.from, s.to)
	}
	return work + 10, found
}

// Waypoints appends the route just found to dst: its start, each turn and its
// goal. A straight or diagonal run of legal steps joins each to the next.
func (g *Grid) Waypoints(dst []geom.Cell) []geom.Cell { return append(dst, g.path...) }

// Find runs a search to its end, in place of any under way, and appends the
// waypoints to dst.
func (g *Grid) Find(from, to geom.Cell, dst []geom.Cell) (waypoints []geom.Cell, length float64, ok bool) {
	g.Begin(from, to)
	_, state := g.Advance(math.MaxInt)
	return g.Waypoints(dst), Length(g.path), state == Found
}
