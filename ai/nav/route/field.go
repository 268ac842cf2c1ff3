package route

import (
	"tiptoe/ai/geom"
	"tiptoe/ai/snapshot"
)

// Field holds optimal routes to one goal from every cell around it, so that
// agents bound for one place share one search. It grows outward on demand and
// takes eight bytes a cell, only where it has been. An edit of the grid empties it.
type Field struct {
	grid  *Grid
	flood flood
	now   fieldState
	built bool // whether flood stands where now says
}

// fieldState is all it takes to grow a [Field] again.
type fieldState struct {
	goal    geom.Cell
	version uint32
	steps   int
}

// NewField returns a field that leads nowhere until [Field.Reset].
func NewField(g *Grid) *Field {
	f := &Field{grid: g, flood: newFlood(&g.land)}
	f.Reset(geom.C(-1, -1))
	return f
}

// Reset empties the field and gives it a new goal. It keeps its memory.
func (f *Field) Reset(goal geom.Cell) {
	f.now, f.built = fieldState{goal: goal, version: f.grid.version}, false
}

// Goal returns the cell that the field leads to.
func (f *Field) Goal() geom.Cell { return f.now.goal }

// sync catches up with a reset, an edit or a restored snapshot.
func (f *Field) sync() {
	if f.now.version != f.grid.version {
		f.Reset(f.now.goal)
	}
	if !f.built {
		f.built = true
		f.flood.begin(f.now.goal)
		for range f.now.steps {
			f.flood.step()
		}
	}
}

// Settled reports whether the route from a cell is known.
func (f *Field) Settled(c geom.Cell) bool {
	f.sync()
	return f.grid.land.contains(c) && f.flood.mark(c)&settled != 0
}

// Grow extends the field until the route from a cell is known or the budget is
// spent, and returns the work done. A cell that is settled or cut off costs none.
func (f *Field) Grow(from geom.Cell, budget int) (work int, state State) {
	if !f.grid.Connected(from, f.now.goal) {
		return 0, NoRoute
	}
	for f.sync(); f.flood.mark(from)&settled == 0; work += floodWork {
		if work >= budget {
			return work, Searching
		}
		f.flood.step()
		f.now.steps++
	}
	return work, Found
}

// Waypoints appends the route from a settled cell to the goal, in the form of
// [Grid.Waypoints], cut short after so many steps. It appends nothing for any other cell.
func (f *Field) Waypoints(from geom.Cell, steps int, dst []geom.Cell) []geom.Cell {
	if !f.Settled(from) {
		return dst
	}
	for last := anyHeading; steps > 0 && from != f.now.goal; steps-- {
		if h := f.flood.mark(from).arrival(); h != last {
			dst, last = append(dst, from), h
		}
		from = along(from, last.step(), -1)
	}
	return append(dst, from)
}

// Distance returns the length in tiles of the route from a settled cell, and
// [Unreached] for any other.
func (f *Field) Distance(from geom.Cell) float32 {
	if !f.Settled(from) {
		return Unreached
	}
	return f.flood.mark(from).tiles()
}

// Snapshot saves the goal and how far the field has grown. Restore the grid with
// it, before or after. The field grows back at its next use, which counts as no work.
func (f *Field) Snapshot() snapshot.Part {
	saved := f.now
	return snapshot.Func(func() { f.now, f.built = saved, false })
}
