package route

import (
	"math"
	"slices"

	"tiptoe/ai/geom"
)

// cornerScan finds the corners in view of a cell: those to which every shortest
// open-ground way is free and passes no other corner. Where walls lie is
// unpredictable, so its loops write in any case and keep by counting, without branches.
type cornerScan struct {
	*corners
	stops []stop // scratch
	arcs  []arc
}

// stop is a wall or corner, so many diagonal steps and then so many straight ones from the eye.
type stop struct{ diagonal, straight int32 }

func newCornerScan(k *corners) cornerScan {
	return cornerScan{corners: k, stops: make([]stop, min(k.land.width, k.land.height))}
}

// look fills arcs with one to each corner in view, which it names by corner number.
func (s *cornerScan) look(eye geom.Cell) (work int) {
	s.arcs = s.arcs[:0]
	var runs [8]int32
	for h := range anyHeading {
		p := &s.rays[h]
		runs[h] = int32(p.run(p.bit(eye)+1, math.MaxInt32))
	}
	for h := heading(0); h < anyHeading; h += 2 {
		s.add(eye, h.step(), h.step(), 1<<h, stop{0, runs[h] + 1})
	}
	for h := heading(1); h < anyHeading; h += 2 {
		step := h.step()
		if s.land.around(along(eye, step, runs[h])).legal().has(h) {
			s.add(eye, step, step, 1<<h, stop{runs[h] + 1, 0})
		}
		for _, side := range [2]heading{h.turn(-1), h.turn(1)} {
			s.add(eye, step, side.step(), 1<<h|1<<side, s.sweep(eye, step, runs[h], side, int(runs[side])+1)...)
		}
		work += int(runs[h])
	}
	return 15 + (work+len(s.arcs))/2
}

// sweep looks toward a side from each cell of a diagonal. It returns the stops that
// are nearer than reach and than all before them, as each hides what is farther.
func (s *cornerScan) sweep(eye, diagonal geom.Cell, steps int32, side heading, reach int) []stop {
	p, stops, count := &s.rays[side], s.stops, 0
	bit, stride := p.bit(eye), p.stride(diagonal)
	n := int32(1)
	for ; n <= steps && reach > raySpan; n++ {
		bit += stride
		run := p.run(bit, reach)
		stops[count] = stop{n, int32(run)}
		count, reach = count+oneIf(run < reach), min(reach, run)
	}
	for ; n <= steps && reach > 1; n++ {
		bit += stride
		run := p.span(bit)
		stops[count] = stop{n, int32(run)}
		count, reach = count+oneIf(run < reach), min(reach, run)
	}
	return stops[:count]
}

// add makes an arc to each stop that is a corner.
func (s *cornerScan) add(eye, diagonal, side geom.Cell, out headings, stops ...stop) {
	count, back := len(s.arcs), out.turn(4)
	arcs := slices.Grow(s.arcs, len(stops))[:count+len(stops)]
	for _, at := range stops {
		number, ok := s.number(along(along(eye, diagonal, at.diagonal), side, at.straight))
		arcs[count] = newArc(cost(at.diagonal)*diagonalCost+cost(at.straight)*straightCost, out, back, number, 0)
		count += oneIf(ok)
	}
	s.arcs = arcs[:count]
}

// oneIf compiles without a branch.
func oneIf(b bool) int {
	if b {
		return 1
	}
	return 0
}
