package route

import (
	"math/bits"

	"tiptoe/ai/geom"
)

// corners numbers the cells that lie diagonally off a wall's corner. Every
// optimal route can be made of direct legs between them: they are the nodes of
// a subgoal graph.
type corners struct {
	land       *terrain
	nonCorners terrain // the open cells that are not corners
	before     []int32 // by word of the rows: how many corners the earlier words hold
	count      int32
}

func newCorners(land *terrain) corners {
	nonCorners := newTerrain(int(land.width), int(land.height))
	return corners{land: land, nonCorners: nonCorners, before: make([]int32, 0, len(land.rows.words))}
}

// scanWord finds the corners in the next word of the rows.
func (k *corners) scanWord() (work int, done bool) {
	word := len(k.before)
	k.before = append(k.before, k.count)
	origin, cells := k.land.rows.cell(word, 0), k.land.rows.words[word]
	for left := cells; left != 0; left &= left - 1 {
		c := origin.Add(geom.C(bits.TrailingZeros64(left), 0))
		if open := k.land.around(c); ^open&open.turn(1)&open.turn(-1)&0xaa != 0 {
			k.count++
		} else {
			k.nonCorners.flip(c)
		}
	}
	return 1 + bits.OnesCount64(cells), len(k.before) == len(k.land.rows.words)
}

// inWord returns the bits of the corners in one word of the rows.
func (k *corners) inWord(word int) uint64 {
	return k.land.rows.words[word] &^ k.nonCorners.rows.words[word]
}

// number returns a cell's number if it is a corner. The cell may be in the border.
func (k *corners) number(c geom.Cell) (number int32, ok bool) {
	word, bit := k.land.rows.locate(c.X, c.Y)
	set := k.inWord(word)
	if set>>bit&1 == 0 {
		return 0, false
	}
	return k.before[word] + int32(bits.OnesCount64(set&(1<<bit-1))), true
}
