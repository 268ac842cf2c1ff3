package route

import (
	"math/bits"
	"slices"
)

// Past these sizes the tables would take more memory than they are worth.
const (
	maxCorners = 1 << 18
	maxArcs    = 3 << 19
)

type stage uint8

const (
	findingCorners stage = iota
	linking
	contracting
	rankingCore
	renumbering
	measuringLandmarks
	finished
	abandoned
)

// builder makes the tables in small steps. Its steps and their work depend
// only on the map, so snapshots share one builder and differ just in how much
// of its work their budgets have covered.
type builder struct {
	stage  stage
	work   int
	cursor int // within the stage
	tables tables

	cornerScan      cornerScan
	graph           *contraction
	landmarkBuilder landmarkBuilder
	hierarchySearch hierarchySearch
}

func (b *builder) step() {
	var work int
	var done bool
	switch b.stage {
	case findingCorners:
		work, done = b.tables.scanWord()
	case linking:
		work, done = b.linkCorner()
	case contracting:
		work, done = b.graph.step()
	case rankingCore:
		work, done = b.rankCore()
	case renumbering:
		work, done = b.renumber()
	case measuringLandmarks:
		work, done = b.landmarkBuilder.step()
	}
	b.work += work
	switch {
	case b.tables.count > maxCorners || b.graph != nil && b.graph.arcs > maxArcs:
		*b = builder{stage: abandoned, work: b.work}
	case done:
		b.enter(b.stage + 1)
	}
}

func (b *builder) enter(next stage) {
	b.stage, b.cursor = next, 0
	switch t := &b.tables; next {
	case linking:
		b.graph, b.cornerScan.corners = newContraction(t), &t.corners
	case contracting:
		b.graph.reserve()
	case rankingCore:
		t.core = int32(len(t.nodes))
	case renumbering:
		b.graph = nil
		t.nodes = append(t.nodes, node{firstArc: int32(len(t.arcs))})
	case measuringLandmarks:
		b.landmarkBuilder = newLandmarkBuilder(t)
	case finished:
		b.landmarkBuilder, b.hierarchySearch = landmarkBuilder{}, newHierarchySearch(t)
	}
}

// linkCorner gives the next corner its arcs. The cursor is a word of the rows.
func (b *builder) linkCorner() (work int, done bool) {
	t, g := &b.tables, b.graph
	number := int32(len(g.vertices))
	if number == t.count {
		return 1, true
	}
	set := t.inWord(b.cursor)
	for range number - t.before[b.cursor] {
		set &= set - 1
	}
	if set == 0 {
		b.cursor++
		return 1, false
	}
	c := t.land.rows.cell(b.cursor, bits.TrailingZeros64(set))
	work = b.cornerScan.look(c)
	g.add(node{shortCell: shortCell{int16(c.X), int16(c.Y)}, open: t.land.around(c)}, slices.Clone(b.cornerScan.arcs))
	return work + 25 + 2*len(b.cornerScan.arcs), false
}

// rankCore moves the next corner into the core, if contraction left it.
func (b *builder) rankCore() (work int, done bool) {
	if b.cursor == len(b.graph.vertices) {
		return 1, true
	}
	b.cursor++
	return b.graph.assignRank(int32(b.cursor - 1)), false
}

// renumber turns the ends of some arcs from corner numbers into ranks.
func (b *builder) renumber() (work int, done bool) {
	t := &b.tables
	for end := min(b.cursor+256, len(t.arcs)); b.cursor < end; b.cursor++ {
		t.arcs[b.cursor].to = t.rank[t.arcs[b.cursor].to]
	}
	return 64, b.cursor == len(t.arcs)
}

// Prepare builds the speed tables for about budget work, and reports whether
// nothing is left to do. Searches use the tables once they are whole. A map
// with too many corners for them is done without.
func (g *Grid) Prepare(budget int) (done bool) {
	if g.prepared() {
		return true
	}
	g.workGiven += min(max(budget, 0), 1<<30)
	// Setting up waits until the budget covers it, so a map under constant edit allocates nothing.
	if setUp := len(g.land.rows.words); g.builder == nil && g.workGiven >= setUp {
		g.builder = &builder{work: setUp, tables: tables{corners: newCorners(&g.land)}}
	}
	for b := g.builder; b != nil && b.stage < finished && b.work < g.workGiven; {
		b.step()
	}
	return g.prepared()
}

func (g *Grid) prepared() bool {
	return g.builder != nil && g.builder.stage >= finished && g.workGiven >= g.builder.work
}
