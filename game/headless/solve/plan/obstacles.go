package plan

import (
	"cmp"
	"slices"

	"tiptoe/ai/bitset"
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
	beyond := p.beyond()
	for i := range p.search.cells {
		record := &p.search.cells[i]
		if record.reached || record.stop.cause == NoCause || beyond != nil && !beyond[record.cell] {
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

// beyond returns the cells that the last search did not reach and that lead to its goal by way of
// no cell that it did. What stopped it anywhere else only kept it out of a dead end. It is nil if that cannot be told.
func (p *Planner) beyond() map[geom.Cell]bool {
	goal, reach := p.search.goal.Toward(p.start.tick), p.Reach()
	if reach.Has(goal) || !p.bounds.Contains(goal.Center()) {
		return nil
	}
	found := map[geom.Cell]bool{goal: true}
	for todo := []geom.Cell{goal}; len(todo) > 0; todo = todo[1:] {
		for _, by := range geom.Sides {
			if next := todo[0].Add(by); !found[next] && p.ground.all.Walkable(next) && !reach.Has(next) && p.bounds.Contains(next.Center()) {
				found[next], todo = true, append(todo, next)
			}
		}
	}
	return found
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

// Reach is the cells that a search got to. The zero value holds none.
type Reach struct {
	cells bitset.Set
	width int32
	// Whole is set if the search tried all that it could, so that no other route from there would get further in that time.
	Whole bool
}

// Reach returns where the last search got to.
func (p *Planner) Reach() Reach {
	r := Reach{width: int32(p.match.Origin().Width), Whole: p.search.exhausted}
	for i := range p.search.cells {
		if record := &p.search.cells[i]; record.reached {
			r.cells.Add(int(record.cell.Y*r.width + record.cell.X))
			r.Whole = r.Whole && p.bounds.Grow(-2).Contains(record.cell.Center())
		}
	}
	return r
}

// IsEmpty reports whether it holds none.
func (r Reach) IsEmpty() bool { return len(r.cells) == 0 }

// Has reports whether it holds a cell.
func (r Reach) Has(cell geom.Cell) bool {
	return cell.X >= 0 && cell.X < r.width && cell.Y >= 0 && r.cells.Has(int(cell.Y*r.width+cell.X))
}

// Touches reports whether it holds a cell or one of the eight around it.
func (r Reach) Touches(cell geom.Cell) bool {
	return r.Has(cell) || slices.ContainsFunc(directions[:], func(by geom.Cell) bool { return r.Has(cell.Add(by)) })
}
