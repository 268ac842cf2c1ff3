package main

import (
	"image"

	"tiptoe/ai/dice"
	"tiptoe/ai/geom"
)

// The town's size, and that of a block with its share of the streets, in tiles.
const townWidth, townHeight, block = 128, 72, 12

// town is the map. Routes and sight ask it through three methods.
type town struct {
	houses []image.Rectangle
	built  [townHeight][townWidth]bool
}

// newTown puts a house on most blocks, and leaves a square in the middle.
func newTown(rolls *dice.Source) *town {
	t := new(town)
	for y := 0; y < townHeight; y += block {
		for x := 4; x+block <= townWidth; x += block {
			corner := image.Pt(x+rolls.Between(2, 4), y+rolls.Between(2, 4))
			house := image.Rectangle{corner, corner.Add(image.Pt(rolls.Between(4, 6), rolls.Between(4, 6)))}
			if geom.C(x+block/2, y+block/2).Vec().Dist(square()) > block && rolls.Intn(8) > 0 {
				t.build(house)
			}
		}
	}
	return t
}

func square() geom.Vec { return geom.V(townWidth/2, townHeight/2) }

func (t *town) build(house image.Rectangle) {
	t.houses = append(t.houses, house)
	for y := house.Min.Y; y < house.Max.Y; y++ {
		for x := house.Min.X; x < house.Max.X; x++ {
			t.built[y][x] = true
		}
	}
}

func (*town) Size() (width, height int) { return townWidth, townHeight }

func (t *town) Walkable(c geom.Cell) bool {
	return c.X >= 0 && c.X < townWidth && c.Y >= 0 && c.Y < townHeight && !t.built[c.Y][c.X]
}

// Clear looks for a wall every half a tile.
func (t *town) Clear(from, to geom.Vec) bool {
	steps := int(from.Dist(to)*2) + 1
	for i := range steps + 1 {
		if !t.Walkable(from.Lerp(to, float32(i)/float32(steps)).Cell()) {
			return false
		}
	}
	return true
}
