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
	stretch     bool // whether a long route is cut short
	state       State
	length      cost // of the whole route, once found
	steps       int
	work        int
	tablesReady bool // whether the tables were ready when it began
	usingTables bool // whether it has turned to them
}

// A stretch is the whole of a route up to longRoute, and otherwise its first legs:
// few if the tables can cheaply give more, and many if not.
const (
	longRoute                   = 512 * straightCost
	tableStretch, searchStretch = 48, 512
)

// limit returns how many cells of the route found are wanted, given those of a stretch.
func (s *search) limit(stretch int) int {
	if s.stretch && s.length > longRoute {
		return stretch
	}
	return math.MaxInt
}

// wantsTables reports whether to turn to the tables now. Near ends are mostly joined sooner
// without them, and with fewer cache misses, unless the way proves to be a long one round.
func (g *Grid) wantsTables() bool {
	s := &g.search
	apart := octile(s.from, s.to)
	return s.tablesReady && (apart >= 40*straightCost || s.work >= 1000 || g.jumpSearch.least() > 2*apart+24*straightCost)
}

// Begin starts a search in place of the last one. [Grid.Advance] does the work.
func (g *Grid) Begin(from, to geom.Cell) { g.begin(from, to, false) }

// BeginStretch is [Grid.Begin] for one who will ask again on the way. The waypoints of a
// route of over 512 tiles may stop short of its goal, so that its length costs no time or memory.
func (g *Grid) BeginStretch(from, to geom.Cell) { g.begin(from, to, true) }

func (g *Grid) begin(from, to geom.Cell, stretch bool) {
	g.search, g.path = search{from: from, to: to, stretch: stretch, tablesReady: g.hasTables()}, g.path[:0]
}

// restart begins a search under way again.
func (g *Grid) restart() {
	if s := g.search; s.state == Searching {
		g.begin(s.from, s.to, s.stretch)
	}
}

// Ends returns the start and goal of the latest search.
func (g *Grid) Ends() (from, to geom.Cell) { return g.search.from, g.search.to }

// Distance returns the length in tiles of the route just found, all the way to its goal.
func (g *Grid) Distance() float32 { return tiles(g.search.length) }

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
		h := &g.builder.hierarchySearch
		if work, found = h.step(); found {
			s.length = h.best
			g.legs = h.trace(g.legs, s.limit(tableStretch))
			work += len(g.legs) * h.missWork() / 4
		}
	case g.wantsTables():
		s.usingTables, work = true, g.builder.hierarchySearch.begin(s.from, s.to)
	default:
		if work, found = g.jumpSearch.step(); found {
			s.length, g.legs = g.jumpSearch.length(), g.jumpSearch.trace(g.legs)
			work += len(g.legs)
			g.legs = g.legs[:min(len(g.legs), s.limit(searchStretch))]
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
		s.length, g.legs = octile(s.from, s.to), append(g.legs[:0], s.from, s.to)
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
