package route

import (
	"encoding/binary"
	"math/bits"

	"tiptoe/ai/geom"
)

// rayPlane holds one bit a cell, inside a clear border, in such an order that a step
// along one heading leads to the next bit. One load then looks 56 cells that way.
type rayPlane struct {
	bytes          []byte
	origin, dx, dy int // the bit of cell [0, 0], and how far a step on each axis moves it
}

const raySpan = 56

func newRayPlane(width, height int, step geom.Cell) rayPlane {
	var p rayPlane
	// A line runs along x or along y, and a diagonal one is cut to the map's shorter side.
	if x, y := int(step.X), int(step.Y); y == 0 || x != 0 && width < height {
		p.dy = width + 2
		p.dx = x * (1 - y*p.dy)
	} else {
		p.dx = height + 2
		p.dy = y * (1 - x*p.dx)
	}
	p.origin = max(p.dx, -p.dx*width) + max(p.dy, -p.dy*height)
	last := p.origin + max(-p.dx, p.dx*width) + max(-p.dy, p.dy*height)
	p.bytes = make([]byte, last/8+8)
	return p
}

// stride returns how far a step moves a bit's number.
func (p *rayPlane) stride(step geom.Cell) int { return int(step.X)*p.dx + int(step.Y)*p.dy }

func (p *rayPlane) bit(c geom.Cell) int { return p.origin + p.stride(c) }

func (p *rayPlane) set(c geom.Cell) {
	bit := p.bit(c)
	p.bytes[bit>>3] |= 1 << (bit & 7)
}

// span counts the set bits from one on, up to raySpan. Counting zeros instead takes several times as long on some processors.
func (p *rayPlane) span(bit int) int {
	at := bit >> 3
	word := binary.LittleEndian.Uint64(p.bytes[at:at+8:at+8]) >> (bit & 7)
	return bits.OnesCount64(word &^ (word + 1) & (1<<raySpan - 1))
}

// run counts the set bits from one on. It may stop counting at limit or beyond.
func (p *rayPlane) run(bit, limit int) (count int) {
	for span := raySpan; span == raySpan && count < limit; count += span {
		span = p.span(bit + count)
	}
	return count
}
