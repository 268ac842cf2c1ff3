package route

import (
	"math/bits"

	"tiptoe/ai/geom"
)

// corners numbers the cells that lie diagonally off a wall's corner. Every
// optimal route can be made of direct legs between them: they are the nodes of
// a subgoal graph.
type corners struct {
	land  *terrain
	rays  [8]rayPlane  // by heading: the open cells that are not corners, if a step that way can enter them
	words []cornerWord // by word of the rows
	count int32
}

type cornerWord struct {
	set    uint64
	before int32 // how many corners the earlier words hold
}

func newCorners(land *terrain) corners {
	return corners{land: land, words: make([]cornerWord, 0, len(land.rows.words))}
}

// scanWord finds the corners in the next word of the rows.
func (k *corners) scanWord() (work int, done bool) {
	word := cornerWord{before: k.count}
	origin, cells := k.land.rows.cell(len(k.words), 0), k.land.rows.words[len(k.words)]
	for left := cells; left != 0; left &= left - 1 {
		if open := k.land.around(origin.Add(geom.C(bits.TrailingZeros64(left), 0))); ^open&open.turn(1)&open.turn(-1)&0xaa != 0 {
			word.set |= left & -left
			k.count++
		}
	}
	k.words = append(k.words, word)
	return 1 + bits.OnesCount64(cells), len(k.words) == len(k.land.rows.words)
}

// makeRays sets aside the rays' memory, and returns the work of that.
func (k *corners) makeRays() (work int) {
	for h := range anyHeading {
		k.rays[h] = newRayPlane(int(k.land.width), int(k.land.height), h.step())
		work += len(k.rays[h].bytes) / 64
	}
	return work
}

// fillRays enters one word of the rows in the rays.
func (k *corners) fillRays(word int) (work int) {
	origin, cells := k.land.rows.cell(word, 0), k.land.rows.words[word]&^k.words[word].set
	for left := cells; left != 0; left &= left - 1 {
		c := origin.Add(geom.C(bits.TrailingZeros64(left), 0))
		// A straight ray may start on any cell, even one with a wall behind it.
		for ways := k.land.around(c).legal().turn(4) | 0x55; ways != 0; ways &= ways - 1 {
			k.rays[ways.first()].set(c)
		}
	}
	return 1 + 3*bits.OnesCount64(cells)
}

// number returns a cell's number if it is a corner. The cell may be in the border.
func (k *corners) number(c geom.Cell) (number int32, ok bool) {
	index, bit := k.land.rows.locate(c.X, c.Y)
	word := k.words[index]
	upTo := word.set << (63 - bit)
	return word.before + int32(bits.OnesCount64(upTo)) - 1, int64(upTo) < 0
}
