package route

import (
	"math"

	"tiptoe/ai/geom"
)

// cornerScan finds the corners in view of a cell: those to which every shortest
// open-ground way is free and passes no other corner.
type cornerScan struct {
	*corners
	eye  geom.Cell
	arcs []arc
}

// look fills arcs with one to each corner in view, which it names by corner number.
func (v *cornerScan) look(eye geom.Cell) (work int) {
	v.eye, v.arcs = eye, v.arcs[:0]
	var runs [4]int32
	for i, step := range geom.Sides {
		runs[i] = v.nonCorners.run(eye, step)
		v.add(along(eye, step, runs[i]+1), 1<<(2*i))
	}
	for i := range 4 {
		h := heading(2*i + 1)
		step := h.step()
		lines := v.nonCorners.rows.diagonalRun(eye, step, &v.land.rows, math.MaxInt32)
		if end := along(eye, step, lines); v.land.around(end).legal().has(h) {
			v.add(end.Add(step), 1<<h)
		}
		v.sweep(step, geom.Sides[i], lines, runs[i], 0b11<<(2*i))
		v.sweep(step, geom.Sides[(i+1)&3], lines, runs[(i+1)&3], headings(0b11).turn(int(h)))
		work += int(lines)
	}
	return 15 + work + len(v.arcs)
}

// sweep looks along a side from each cell of a diagonal. Each line sees no
// farther than the one before it did.
func (v *cornerScan) sweep(diagonal, side geom.Cell, lines, limit int32, out headings) {
	p, from, step, way := &v.nonCorners.rows, v.eye, diagonal, side.X
	if way == 0 {
		p, from, step, way = &v.nonCorners.columns, geom.Cell{X: from.Y, Y: from.X}, geom.Cell{X: step.Y, Y: step.X}, side.Y
	}
	for n := int32(1); n <= lines && limit > 0; n++ {
		if run := p.run(from.X+n*step.X, from.Y+n*step.Y, way); run < limit {
			limit = run
			v.add(along(along(v.eye, diagonal, n), side, run+1), out)
		}
	}
}

func (v *cornerScan) add(c geom.Cell, out headings) {
	if number, ok := v.number(c); ok {
		v.arcs = append(v.arcs, newArc(octile(v.eye, c), out, out.turn(4), number, 0))
	}
}
