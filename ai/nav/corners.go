package nav

import (
	"slices"

	"tiptoe/ai/column"
	"tiptoe/ai/geom"
)

// cornerPool stores every agent's route as a linked list, so that a route takes
// only the room it needs. A link is a row of the pool, and 0 ends a list.
type cornerPool struct{ column.Pool[corner] }

type corner struct {
	x, y int16
	next int32
}

func (c corner) cell() geom.Cell { return geom.Cell{X: int32(c.x), Y: int32(c.y)} }

// cornerList is one route: the corners still to come. The zero value is empty.
type cornerList struct{ first, last int32 }

func (p *cornerPool) at(link int32) corner { return p.Rows()[link] }

// store replaces a route.
func (p *cornerPool) store(route *cornerList, cells []geom.Cell) {
	p.release(route)
	for _, c := range slices.Backward(cells) {
		p.push(route, c)
	}
}

// push puts a corner before the first.
func (p *cornerPool) push(route *cornerList, c geom.Cell) {
	route.first = p.Put(corner{int16(c.X), int16(c.Y), route.first})
	if route.last == 0 {
		route.last = route.first
	}
}

// pop drops the first corner. The last one is dropped only by release.
func (p *cornerPool) pop(route *cornerList) { route.first = p.Take(route.first).next }

func (p *cornerPool) release(route *cornerList) {
	for route.first != 0 {
		p.pop(route)
	}
	route.last = 0
}
