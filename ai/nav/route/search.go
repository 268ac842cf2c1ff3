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
	from, to geom.Cell
	state    State
	steps    int
}

// Begin starts a search in place of the last one. [Grid.Advance] does the work.
func (g *Grid) Begin(from, to geom.Cell) {
	g.search = search{from: from, to: to}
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
	s.steps++
	if s.steps == 1 {
		if g.Connected(s.from, s.to) {
			g.jumper.begin(&g.land, s.from, s.to)
		} else {
			s.state = NoRoute
		}
		return 10
	}
	work, found := g.jumper.step()
	if found {
		g.path, s.state = g.jumper.trace(g.path), Found
	}
	return work + len(g.path)
}

// Waypoints appends the route just found to dst: its start, each turn and its
// goal. A straight or diagonal run of legal steps joins each to the next.
func (g *Grid) Waypoints(dst []geom.Cell) []geom.Cell { return append(dst, g.path...) }

// Length returns the length in tiles of the route just found.
func (g *Grid) Length() float64 { return Length(g.path) }

// Find runs a search to its end, in place of any under way, and appends the
// waypoints to dst.
func (g *Grid) Find(from, to geom.Cell, dst []geom.Cell) (waypoints []geom.Cell, length float64, ok bool) {
	g.Begin(from, to)
	_, state := g.Advance(math.MaxInt)
	return g.Waypoints(dst), g.Length(), state == Found
}
