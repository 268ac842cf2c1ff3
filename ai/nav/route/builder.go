package route

import "math/bits"

// tableLimits are the sizes past which the tables would take more memory than they are worth.
type tableLimits struct{ corners, arcs int }

var (
	usualLimits   = tableLimits{1 << 18, 3 << 19}
	windingLimits = tableLimits{1 << 20, 3 << 20}
)

type stage uint8

const (
	findingCorners stage = iota
	surveying
	fillingRays
	linking
	thinningOut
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
	limits tableLimits
	tables tables

	survey          survey
	cornerScan      cornerScan
	graph           *contraction
	thinning        thinning
	landmarkBuilder landmarkBuilder
	hierarchySearch hierarchySearch
}

func (b *builder) step() {
	var work int
	var done bool
	switch b.stage {
	case findingCorners:
		work, done = b.tables.scanWord()
	case surveying:
		work, done = b.chooseLimits()
	case fillingRays:
		work, done = b.tables.fillRays(b.cursor), b.cursor == len(b.tables.words)-1
		b.cursor++
	case linking:
		work, done = b.linkCorner()
	case thinningOut:
		work, done = b.thinning.step()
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
	case int(b.tables.count) > b.limits.corners || b.graph != nil && b.graph.arcs > b.limits.arcs:
		*b = builder{stage: abandoned, work: b.work}
	case done:
		b.enter(b.stage + 1)
	}
}

func (b *builder) enter(next stage) {
	b.stage, b.cursor = next, 0
	switch t := &b.tables; next {
	case fillingRays:
		b.work += t.makeRays()
	case linking:
		b.graph, b.cornerScan = newContraction(t), newCornerScan(&t.corners)
	case thinningOut:
		b.graph.reserve(b.limits.arcs)
		b.thinning = newThinning(b.graph)
	case contracting:
		b.thinning = thinning{}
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

// chooseLimits holds a map to the usual limits, unless it is past them and winds.
func (b *builder) chooseLimits() (work int, done bool) {
	if int(b.tables.count) > usualLimits.corners {
		if work, done = b.survey.step(); !done || b.survey.winds() {
			return work, done
		}
	}
	b.limits = usualLimits
	return work, true
}

// linkCorner gives the next corner its arcs. The cursor is a word of the rows.
func (b *builder) linkCorner() (work int, done bool) {
	t, g := &b.tables, b.graph
	number := int32(len(g.vertices))
	if number == t.count {
		return 1, true
	}
	set := t.words[b.cursor].set
	for range number - t.words[b.cursor].before {
		set &= set - 1
	}
	if set == 0 {
		b.cursor++
		return 1, false
	}
	c := t.land.rows.cell(b.cursor, bits.TrailingZeros64(set))
	work = b.cornerScan.look(c)
	g.add(node{shortCell: shortCell{int16(c.X), int16(c.Y)}, open: t.land.around(c)}, b.cornerScan.arcs)
	return work + 10 + 2*len(b.cornerScan.arcs), false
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
