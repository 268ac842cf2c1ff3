package route

import (
	"math/bits"

	"tiptoe/ai/geom"
)

// cost is a length in whole units, so that ties fall the same way everywhere.
type cost = int64

// The ratio of these is so near the square root of two that it ranks routes as
// their true lengths do, unless they differ by 470,832 diagonal steps or more.
const (
	straightCost cost = 470832
	diagonalCost cost = 665857
	infinite     cost = 1 << 45
)

func tiles(c cost) float32 { return float32(float64(c) / float64(straightCost)) }

// heading is one of the eight directions, clockwise from east. Odd ones are diagonal.
type heading uint8

// anyHeading stands for the way a search came to its first cell.
const anyHeading heading = 8

// headings is a set with one bit for each heading.
type headings uint8

func (h heading) diagonal() bool { return h&1 != 0 }

func (h heading) turn(eighths int) heading { return (h + heading(eighths)) & 7 }

func (h heading) step() geom.Cell {
	// Two bits for each heading hold its step plus one.
	const xs, ys = 0b10_01_00_00_00_01_10_10, 0b00_00_00_01_10_10_10_01
	return geom.Cell{X: int32(xs)>>(h&7*2)&3 - 1, Y: int32(ys)>>(h&7*2)&3 - 1}
}

func (h heading) cost() cost { return straightCost + cost(h&1)*(diagonalCost-straightCost) }

func (s headings) has(h heading) bool { return s>>(h&7)&1 != 0 }

func (s headings) first() heading { return heading(bits.TrailingZeros8(uint8(s))) }

func (s headings) turn(eighths int) headings { return headings(bits.RotateLeft8(uint8(s), eighths)) }

// legal narrows a cell's open neighbours to those reached without cutting a corner.
func (s headings) legal() headings { return s & (0x55 | s.turn(1)&s.turn(-1)) }

// onward narrows a cell's open neighbours to those worth trying after arriving
// along h. Of equally short routes it keeps the one that goes diagonally first.
func (s headings) onward(h heading) headings {
	if h == anyHeading {
		return s.legal()
	}
	open := s.turn(-int(h)) // As if h were heading 0.
	if h.diagonal() {
		return s.legal() & headings(0b1000_0011).turn(int(h))
	}
	worth := headings(1)
	if !open.has(3) {
		worth |= 0b0000_0110
	}
	if !open.has(5) {
		worth |= 0b1100_0000
	}
	return s.legal() & worth.turn(int(h))
}

// suboptimal takes a cell's open neighbours and the ways back along a route, and
// returns the ways on that no optimal route takes, as a shortcut would beat them.
func (s headings) suboptimal(back headings) headings {
	right, left := back.turn(1), back.turn(-1)
	return back | right | left | (right & s).turn(1) | (left & s).turn(-1)
}

func along(c, step geom.Cell, count int32) geom.Cell {
	return geom.Cell{X: c.X + step.X*count, Y: c.Y + step.Y*count}
}

func abs(n int32) int32 { return max(n, -n) }

func sign(n int32) int32 { return n>>31 | int32(uint32(-n)>>31) }

// toward returns the first step from a to b when diagonal steps come first.
func toward(a, b geom.Cell) geom.Cell {
	return geom.Cell{X: sign(b.X - a.X), Y: sign(b.Y - a.Y)}
}

// split counts the steps of each kind from a to b on open ground.
func split(a, b geom.Cell) (straight, diagonal int32) {
	dx, dy := abs(a.X-b.X), abs(a.Y-b.Y)
	return abs(dx - dy), min(dx, dy)
}

// octile is the cost from a to b on open ground.
func octile(a, b geom.Cell) cost {
	straight, diagonal := split(a, b)
	return cost(straight)*straightCost + cost(diagonal)*diagonalCost
}

// bend returns where the diagonal-first way from a to b turns straight.
func bend(a, b geom.Cell) geom.Cell {
	dx, dy := b.X-a.X, b.Y-a.Y
	diagonal := min(abs(dx), abs(dy))
	return geom.Cell{X: a.X + max(-diagonal, min(dx, diagonal)), Y: a.Y + max(-diagonal, min(dy, diagonal))}
}
