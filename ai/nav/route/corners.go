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
	k := corners{land: land, words: make([]cornerWord, 0, len(land.rows.words))}
	for h := range anyHeading {
		k.rays[h] = newRayPlane(int(land.width), int(land.height), h.step())
	}
	return k
}

// scanWord finds the corners in the next word of the rows.
func (k *corners) scanWord() (work int, done bool) {
	word := cornerWord{before: k.count}
	origin, cells := k.land.rows.cell(len(k.words), 0), k.land.rows.words[len(k.words)]
	for left := cells; left != 0; left &= left - 1 {
		c := origin.Add(geom.C(bits.TrailingZeros64(left), 0))
		open := k.land.around(c)
		if ^open&open.turn(1)&open.turn(-1)&0xaa != 0 {
			word.set |= left & -left
			k.count++
			continue
		}
		// A straight ray may start on any cell, even one with a wall behind it.
		for ways := open.legal().turn(4) | 0x55; ways != 0; ways &= ways - 1 {
			k.rays[ways.first()].set(c)
		}
	}
	k.words = append(k.words, word)
	return 1 + 2*bits.OnesCount64(cells), len(k.words) == len(k.land.rows.words)
}

// number returns a cell's number if it is a corner. The cell may be in the border.
func (k *corners) number(c geom.Cell) (number int32, ok bool) {
	index, bit := k.land.rows.locate(c.X, c.Y)
	word := k.words[index]
	upTo := word.set << (63 - bit)
	return word.before + int32(bits.OnesCount64(upTo)) - 1, int64(upTo) < 0
}
