package nav

import (
	"slices"

	"tiptoe/ai/column"
	"tiptoe/ai/geom"
)

// cornerPool stores every agent's route as a linked list in one slice, so that a
// route takes only the room it needs. Links are an index plus one; 0 ends a list.
type cornerPool struct {
	nodes column.Column[corner]
	free  int32
}

type corner struct {
	x, y int16
	next int32
}

func (c corner) cell() geom.Cell { return geom.Cell{X: int32(c.x), Y: int32(c.y)} }

// cornerList is one route: the corners still to come. The zero value is empty.
type cornerList struct{ first, last int32 }

func (p *cornerPool) at(link int32) corner { return p.nodes.Rows()[link-1] }

// store replaces a route.
func (p *cornerPool) store(route *cornerList, cells []geom.Cell) {
	p.release(route)
	for _, c := range slices.Backward(cells) {
		p.push(route, c)
	}
}

// push puts a corner before the first.
func (p *cornerPool) push(route *cornerList, c geom.Cell) {
	if p.free == 0 {
		p.free = int32(p.nodes.Append(1)) + 1
	}
	link := p.free
	p.free = p.at(link).next
	*p.nodes.Edit(int(link - 1)) = corner{int16(c.X), int16(c.Y), route.first}
	if route.first == 0 {
		route.last = link
	}
	route.first = link
}

// pop drops the first corner of a route that has at least two.
func (p *cornerPool) pop(route *cornerList) {
	passed := cornerList{route.first, route.first}
	route.first = p.at(route.first).next
	p.release(&passed)
}

func (p *cornerPool) release(route *cornerList) {
	if route.first != 0 {
		p.nodes.Edit(int(route.last-1)).next, p.free = p.free, route.first
		*route = cornerList{}
	}
}
