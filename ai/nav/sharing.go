package nav

import (
	"math"
	"slices"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
)

const (
	maxFields = 6
	// Demand is counted by areas of 16 cells square, for trips of at least shareTiles.
	areaShift, shareTiles = 4, 12
	demandSpan            = 2 * fact.Second
	// A field that nobody has used for this long grows no more and may be replaced.
	fieldSpan = 2 * fact.Second
	// An agent takes this many steps of a field's route at a time, for stretchWork.
	stretchSteps, stretchWork = 48, 60
)

// sharing decides when many agents are bound for one area. They then follow one
// field toward it, and each searches only for the last part of its own way.
type sharing struct {
	demand [256]demand // By a hash of the area; a busier area displaces a quieter one.
	expiry [maxFields]fact.Tick
	opened int
}

type demand struct {
	area  geom.Cell
	count int32
	since fact.Tick
}

// fieldsFor returns how many fields a map gets. Each may come to cover all of it, so a huge one gets fewer.
func fieldsFor(width, height int) int {
	const cellsInAll = 10 << 20
	return min(max(cellsInAll/max(width*height, 1), 3), maxFields)
}

// fieldRange returns for how many tiles a field may lead an agent, given how far the
// agent and its goal are from the field's own goal. While the agent is more than
// twice as far away as its goal, the field takes it nearly the way it would go alone.
func fieldRange(agent, goal float32) float32 {
	if goal == 0 {
		return math.MaxInt16
	}
	if tiles := agent - geom.Mul(2, goal); tiles >= shareTiles {
		return tiles
	}
	return 0
}

// bestField returns the live field nearest to a goal that can serve a trip, or -1.
func (s *System) bestField(from, goal geom.Vec) int {
	best, least := -1, float32(0)
	for k, f := range s.fields[:s.sharing.opened] {
		centre := f.Goal().Center()
		off := goal.Cell().Center().Dist(centre)
		if s.now < s.sharing.expiry[k] && fieldRange(from.Dist(centre), off) > 0 && (best < 0 || off < least) &&
			s.grid.Connected(goal.Cell(), f.Goal()) {
			best, least = k, off
		}
	}
	return best
}

// noteDemand counts a trip that needs a search, and opens a field if many go its way.
func (s *System) noteDemand(from, goal geom.Vec) {
	if from.DistSq(goal) < shareTiles*shareTiles || s.bestField(from, goal) >= 0 {
		return
	}
	cell := goal.Cell()
	area := geom.Cell{X: cell.X >> areaShift, Y: cell.Y >> areaShift}
	d := &s.sharing.demand[area.X&15|area.Y&15<<4]
	switch {
	case d.count == 0 || s.now-d.since > demandSpan:
		*d = demand{area, 1, s.now}
	case d.area == area:
		d.count++
	default:
		d.count--
	}
	if d.area == area && int(d.count) >= s.config.Sharers {
		d.count = 0
		s.openField(cell)
	}
}

// openField replaces the field that has been idle longest, unless all are in use.
func (s *System) openField(goal geom.Cell) {
	expiry := s.sharing.expiry[:len(s.fields)]
	if oldest := slices.Index(expiry, slices.Min(expiry)); expiry[oldest] <= s.now {
		s.fields[oldest].Reset(goal)
		expiry[oldest], s.sharing.opened = s.now+fieldSpan, max(s.sharing.opened, oldest+1)
		s.monitor.stats.Fields++
	}
}

// growField extends a field that can serve a trip until it covers both
// ends. It returns the work done, which is none if there is nothing to wait for.
func (s *System) growField(from, goal geom.Vec, budget int) int {
	k := s.bestField(from, goal)
	if k < 0 {
		return 0
	}
	work, _ := s.fields[k].Grow(goal.Cell(), budget)
	if work == 0 {
		work, _ = s.fields[k].Grow(from.Cell(), budget)
	}
	if work > 0 {
		s.sharing.expiry[k] = s.now + fieldSpan
	}
	return work
}

// sharedStretch returns the next part of a trip's route from the best field
// that already covers it, or nil.
func (s *System) sharedStretch(from, goal geom.Cell) []geom.Cell {
	best, furthest := -1, float32(0)
	for k, f := range s.fields[:s.sharing.opened] {
		if !f.Settled(goal) || !f.Settled(from) {
			continue
		}
		if tiles := fieldRange(f.Distance(from), f.Distance(goal)); tiles > furthest {
			best, furthest = k, tiles
		}
	}
	if best < 0 {
		return nil
	}
	s.sharing.expiry[best] = s.now + fieldSpan
	const stepsPerTile = 0.7 // At least, as a step may be diagonal.
	return s.fields[best].Waypoints(from, min(int(furthest*stepsPerTile), stretchSteps), s.cells[:0])
}
