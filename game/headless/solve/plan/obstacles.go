package plan

import (
	"cmp"
	"slices"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
)

// Obstacle is something that kept a search out of a cell for all of its time.
type Obstacle struct {
	Cause Cause
	At    geom.Cell
	// Left is how many tiles that cell is from the goal.
	Left float32
	// Guard is who was in the way, as it stood then. Laser is where a beam comes from.
	Guard Watcher
	Laser geom.Cell
}

// Refuge is a cell that a search reached, and where the player could rest.
type Refuge struct {
	At geom.Cell
	// Left is how many tiles it is from the goal, and Since when the player could have been resting there.
	Left  float32
	Since fact.Tick
}

func (p *Planner) leftFrom(cell geom.Cell) float32 {
	return p.left(&node{cell: cell, tick: p.start.tick})
}

// Obstacles lists what stopped the last search, nearest the goal first, with each guard, laser and lock once for each cause.
func (p *Planner) Obstacles() (all []Obstacle) {
	for i := range p.search.cells {
		record := &p.search.cells[i]
		if record.reached || record.stop.cause == NoCause {
			continue
		}
		o := Obstacle{Cause: record.stop.cause, At: record.cell, Left: p.leftFrom(record.cell), Guard: Watcher{Number: -1}}
		if record.stop.by != nil {
			o.Guard = *record.stop.by
		} else if o.Cause == Beam {
			o.Laser = p.ground.beams[o.At]
		}
		if o.Left >= 0 {
			all = append(all, o)
		}
	}
	slices.SortStableFunc(all, func(a, b Obstacle) int { return cmp.Compare(a.Left, b.Left) })
	type culprit struct {
		cause Cause
		guard int32
		at    geom.Cell
	}
	listed := map[culprit]bool{}
	return slices.DeleteFunc(all, func(o Obstacle) bool {
		who := culprit{o.Cause, o.Guard.Number, o.Laser}
		if o.Cause == Lock {
			who.at = o.At
		}
		defer func() { listed[who] = true }()
		return listed[who]
	})
}

// Refuges lists where the last search could rest, nearest the goal first.
func (p *Planner) Refuges() (all []Refuge) {
	for i := range p.search.cells {
		if record := &p.search.cells[i]; record.rest != 0 {
			all = append(all, Refuge{At: record.cell, Left: p.leftFrom(record.cell), Since: record.rest - restSpan})
		}
	}
	slices.SortStableFunc(all, func(a, b Refuge) int { return cmp.Compare(a.Left, b.Left) })
	return all
}
