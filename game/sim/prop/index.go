package prop

import (
	"iter"
	"strings"

	"tiptoe/ai/geom"
	"tiptoe/levels"
)

const blockSize = 16

// index lists the numbers of props: by the square block of tiles that they are in, and by what their kind does.
type index struct {
	columns, rows         int
	blocks                [][]int32
	objectives, active    []int32
	restricted, fuseBoxes []int32
	// spots is by name in lower case.
	spots map[string][]int32
	// last is the thing that was added last, which stands for all before it.
	last *levels.Thing
}

func newIndex(width, height int) index {
	columns, rows := width/blockSize+1, height/blockSize+1
	return index{columns: columns, rows: rows, spots: map[string][]int32{}, blocks: make([][]int32, columns*rows)}
}

func (x *index) add(p *Prop) {
	block := &x.blocks[int(p.At.Y)/blockSize*x.columns+int(p.At.X)/blockSize]
	*block, x.last = append(*block, p.number), p.Thing
	if p.kind.Objective {
		x.objectives = append(x.objectives, p.number)
	}
	if p.Kind == levels.Spot {
		name := strings.ToLower(p.Name)
		x.spots[name] = append(x.spots[name], p.number)
	}
	if p.Kind == levels.Restricted {
		x.restricted = append(x.restricted, p.number)
	}
	if p.Kind == levels.FuseBox {
		x.fuseBoxes = append(x.fuseBoxes, p.number)
	}
	if p.kind.Update != nil {
		x.active = append(x.active, p.number)
	}
}

// rebuild lists some props, unless it does already.
func (x *index) rebuild(props []Prop) {
	if len(props) > 0 && props[len(props)-1].Thing == x.last {
		return
	}
	*x = index{columns: x.columns, rows: x.rows, spots: map[string][]int32{}, blocks: make([][]int32, len(x.blocks))}
	for i := range props {
		x.add(&props[i])
	}
}

// near yields the props of every block that the area touches.
func (x *index) near(area geom.Rect) iter.Seq[int32] {
	return func(yield func(int32) bool) {
		low, high := area.Min.Cell(), area.Max.Cell()
		for row := max(0, int(low.Y)/blockSize); row <= min(x.rows-1, int(high.Y)/blockSize); row++ {
			for column := max(0, int(low.X)/blockSize); column <= min(x.columns-1, int(high.X)/blockSize); column++ {
				for _, number := range x.blocks[row*x.columns+column] {
					if !yield(number) {
						return
					}
				}
			}
		}
	}
}
