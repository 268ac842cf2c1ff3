package actor

import (
	"iter"

	"tiptoe/ai/geom"
	"tiptoe/levels"
)

const blockSize = 16

// propIndex finds props by the square block of tiles that they are in.
type propIndex struct {
	columns, rows int
	blocks        [][]int32
	objectives    []int32
}

func newPropIndex(width, height int) propIndex {
	columns, rows := width/blockSize+1, height/blockSize+1
	return propIndex{columns: columns, rows: rows, blocks: make([][]int32, columns*rows)}
}

func (x *propIndex) add(number int, thing levels.Thing) {
	block := &x.blocks[int(thing.At.Y)/blockSize*x.columns+int(thing.At.X)/blockSize]
	*block = append(*block, int32(number))
	if IsObjective(thing.Kind) {
		x.objectives = append(x.objectives, int32(number))
	}
}

// near yields the props of every block that the area touches.
func (x *propIndex) near(area geom.Rect) iter.Seq[int] {
	return func(yield func(int) bool) {
		low, high := area.Min.Cell(), area.Max.Cell()
		for row := max(0, int(low.Y)/blockSize); row <= min(x.rows-1, int(high.Y)/blockSize); row++ {
			for column := max(0, int(low.X)/blockSize); column <= min(x.columns-1, int(high.X)/blockSize); column++ {
				for _, number := range x.blocks[row*x.columns+column] {
					if !yield(int(number)) {
						return
					}
				}
			}
		}
	}
}

// IsObjective reports whether the player is shown things of a kind from afar.
func IsObjective(kind levels.ThingKind) bool {
	return kind == levels.Loot || kind == levels.Key || kind == levels.Exit
}
