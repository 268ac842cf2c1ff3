package route

import (
	"math/bits"

	"tiptoe/ai/geom"
)

// bitPlane holds one bit a cell, set where it is open, inside a closed border.
// It is cut into strips 64 cells wide, so that neighbouring lines share a
// cache line. Positions run along a line, from -1 to its length.
type bitPlane struct {
	words []uint64
	lines int // with the border; also the distance from a word to the next strip's
}

func newBitPlane(length, lines int) bitPlane {
	return bitPlane{make([]uint64, ((length+2)/64+1)*(lines+2)), lines + 2}
}

func (p *bitPlane) locate(at, line int32) (word int, bit uint) {
	return int((at+1)>>6)*p.lines + int(line) + 1, uint(at+1) & 63
}

func (p *bitPlane) open(at, line int32) bool {
	word, bit := p.locate(at, line)
	return p.words[word]>>bit&1 != 0
}

func (p *bitPlane) flip(at, line int32) {
	word, bit := p.locate(at, line)
	p.words[word] ^= 1 << bit
}

// around returns a cell's open neighbours, with east along the line.
func (p *bitPlane) around(at, line int32) headings {
	word, bit := p.locate(at-1, line)
	w := p.words[word-1 : word+2]
	above, level, below := w[0]>>bit, w[1]>>bit, w[2]>>bit
	if bit > 61 {
		w = p.words[word+p.lines-1:]
		above, level, below = above|w[0]<<(64-bit), level|w[1]<<(64-bit), below|w[2]<<(64-bit)
	}
	return headings(above&7<<5 | level&1<<4 | level>>2&1 | below&1<<3 | below&2<<1 | below&4>>1)
}

// jump goes along a line, forwards if way is positive, to the first cell that
// is closed or lies just past the end of a wall alongside. It returns the
// steps to that cell and whether it is open.
func (p *bitPlane) jump(at, line, way int32) (steps int32, open bool) {
	word, bit := p.locate(at, line)
	steps = -int32(bit)
	var lastAbove, lastBelow uint64
	if way > 0 {
		for ahead := ^uint64(1) << bit; ; ahead = ^uint64(0) {
			w := p.words[word-1 : word+2]
			if stops := (^w[1] | w[0]&^(w[0]<<1|lastAbove) | w[2]&^(w[2]<<1|lastBelow)) & ahead; stops != 0 {
				stop := bits.TrailingZeros64(stops)
				return steps + int32(stop), w[1]>>(stop&63)&1 != 0
			}
			lastAbove, lastBelow, word, steps = w[0]>>63, w[2]>>63, word+p.lines, steps+64
		}
	}
	for ahead := uint64(1)<<bit - 1; ; ahead = ^uint64(0) {
		w := p.words[word-1 : word+2]
		if stops := (^w[1] | w[0]&^(w[0]>>1|lastAbove) | w[2]&^(w[2]>>1|lastBelow)) & ahead; stops != 0 {
			stop := bits.Len64(stops) - 1
			return -steps - int32(stop), w[1]>>(stop&63)&1 != 0
		}
		lastAbove, lastBelow, word, steps = w[0]<<63, w[2]<<63, word-p.lines, steps-64
	}
}

// nextClosed returns the first closed position of a line from at to last, or
// a position beyond last.
func (p *bitPlane) nextClosed(at, last, line int32) int32 {
	for at <= last {
		word, bit := p.locate(at, line)
		if closed := ^p.words[word] >> bit; closed != 0 {
			return at + int32(bits.TrailingZeros64(closed))
		}
		at += 64 - int32(bit)
	}
	return at
}

// run counts the open cells that follow a position, forwards if way is positive.
func (p *bitPlane) run(at, line, way int32) int32 {
	word, bit := p.locate(at+way, line)
	if way > 0 {
		closed, count := ^p.words[word]>>bit<<bit, -int32(bit)
		for ; closed == 0; closed = ^p.words[word] {
			word, count = word+p.lines, count+64
		}
		return count + int32(bits.TrailingZeros64(closed))
	}
	closed, count := ^p.words[word]&(2<<bit-1), int32(bit)+1
	for ; closed == 0; closed = ^p.words[word] {
		word, count = word-p.lines, count+64
	}
	return count - int32(bits.Len64(closed))
}

// diagonalRun counts the diagonal steps that can be taken from a cell, up to a
// limit, over cells that are open in this plane and past sides open in another.
func (p *bitPlane) diagonalRun(from, step geom.Cell, sides *bitPlane, limit int32) (steps int32) {
	word, bit := p.locate(from.X, from.Y)
	for ; steps < limit; steps++ {
		next, nextBit := p.locate(from.X+(steps+1)*step.X, from.Y+(steps+1)*step.Y)
		if p.words[next]>>nextBit&(sides.words[next-int(step.Y)]>>nextBit)&(sides.words[word+int(step.Y)]>>(bit&63))&1 == 0 {
			break
		}
		word, bit = next, nextBit
	}
	return steps
}

// cell returns the position and line of one bit of one word.
func (p *bitPlane) cell(word, bit int) geom.Cell {
	return geom.C(word/p.lines*64+bit-1, word%p.lines-1)
}
