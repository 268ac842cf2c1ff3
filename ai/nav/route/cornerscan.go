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
func (s *cornerScan) look(eye geom.Cell) (work int) {
	s.eye, s.arcs = eye, s.arcs[:0]
	var runs [4]int32
	for i, step := range geom.Sides {
		runs[i] = s.nonCorners.run(eye, step)
		s.add(along(eye, step, runs[i]+1), 1<<(2*i))
	}
	for i := range 4 {
		h := heading(2*i + 1)
		step := h.step()
		lines := s.nonCorners.rows.diagonalRun(eye, step, &s.land.rows, math.MaxInt32)
		if end := along(eye, step, lines); s.land.around(end).legal().has(h) {
			s.add(end.Add(step), 1<<h)
		}
		s.sweep(step, geom.Sides[i], lines, runs[i], 0b11<<(2*i))
		s.sweep(step, geom.Sides[(i+1)&3], lines, runs[(i+1)&3], headings(0b11).turn(int(h)))
		work += int(lines)
	}
	return 15 + work + len(s.arcs)
}

// sweep looks along a side from each cell of a diagonal. Each line sees no
// farther than the one before it did.
func (s *cornerScan) sweep(diagonal, side geom.Cell, lines, limit int32, out headings) {
	p, from, step, way := &s.nonCorners.rows, s.eye, diagonal, side.X
	if way == 0 {
		p, from, step, way = &s.nonCorners.columns, geom.Cell{X: from.Y, Y: from.X}, geom.Cell{X: step.Y, Y: step.X}, side.Y
	}
	for n := int32(1); n <= lines && limit > 0; n++ {
		if run := p.run(from.X+n*step.X, from.Y+n*step.Y, way); run < limit {
			limit = run
			s.add(along(along(s.eye, diagonal, n), side, run+1), out)
		}
	}
}

func (s *cornerScan) add(c geom.Cell, out headings) {
	if number, ok := s.number(c); ok {
		s.arcs = append(s.arcs, newArc(octile(s.eye, c), out, out.turn(4), number, 0))
	}
}
