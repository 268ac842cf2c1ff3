package world_test

import (
	"strings"
	"testing"

	"tiptoe/ai/dice"
	"tiptoe/ai/geom"
	"tiptoe/world"
)

// draw builds a world from rows of # (wall), + (door), = (window) and o
// (cover). Any other character is floor, and marks its cell's centre.
func draw(picture string) (*world.World, map[rune]geom.Vec) {
	legend := map[rune]world.Tile{'#': world.Wall, '+': world.Door, '=': world.Window, 'o': world.Cover}
	rows, marks := strings.Fields(picture), map[rune]geom.Vec{}
	var tiles []world.Tile
	for y, row := range rows {
		for x, char := range row {
			tiles, marks[char] = append(tiles, legend[char]), geom.C(x, y).Center()
		}
	}
	return world.New(len(rows[0]), len(rows), tiles), marks
}

// scatter builds a square world in which one cell in so many is one of kinds.
func scatter(seed uint64, size, oneIn int, kinds ...world.Tile) (*world.World, *dice.Source) {
	random, tiles := dice.New(seed), make([]world.Tile, size*size)
	for i := range tiles {
		if random.Intn(oneIn) == 0 {
			tiles[i] = kinds[random.Intn(len(kinds))]
		}
	}
	return world.New(size, size, tiles), &random
}

func openField(size int) *world.World { return world.New(size, size, make([]world.Tile, size*size)) }

func anywhere(w *world.World, random *dice.Source) geom.Vec {
	width, height := w.Size()
	return geom.V(random.Float()*float32(width), random.Float()*float32(height))
}

// onFloor returns a point on a floor tile. Half of them are on the lattice of
// half tiles, where rays meet corners and edges exactly.
func onFloor(w *world.World, random *dice.Source) geom.Vec {
	for {
		p := anywhere(w, random)
		if random.Intn(2) == 0 {
			p = p.Cell().Center().Sub(geom.V(float32(random.Intn(2))/2, float32(random.Intn(2))/2))
		}
		if w.Tile(p.Cell()) == world.Floor {
			return p
		}
	}
}

func expectNear(t *testing.T, what string, got, want, tolerance float32) {
	t.Helper()
	if !(geom.Abs(got-want) <= tolerance) {
		t.Fatalf("%s is %v, want %v", what, got, want)
	}
}
