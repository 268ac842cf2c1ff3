// Package maze makes maps on which near places are a long walk apart, to test and time routes on.
package maze

import (
	"bytes"

	"tiptoe/ai/dice"
	"tiptoe/ai/geom"
)

// Map is rows of '#' for a wall and '.' for floor. A wall runs all round it, and [1, 1] is floor.
type Map [][]byte

func solid(width, height int) Map {
	m := make(Map, height)
	for y := range m {
		m[y] = bytes.Repeat([]byte("#"), width)
	}
	return m
}

// Size returns the map's size in cells.
func (m Map) Size() (width, height int) { return len(m[0]), len(m) }

// Walkable reports whether a cell of the map is floor.
func (m Map) Walkable(c geom.Cell) bool { return m[c.Y][c.X] == '.' }

// canDig reports whether a cell is a wall, other than the outer one.
func (m Map) canDig(c geom.Cell) bool {
	width, height := m.Size()
	return c.X > 0 && c.Y > 0 && int(c.X) < width-1 && int(c.Y) < height-1 && !m.Walkable(c)
}

// dig clears a square, as far as it is inside the outer wall.
func (m Map) dig(corner geom.Cell, side int) {
	for i := range side * side {
		if c := corner.Add(geom.C(i%side, i/side)); m.canDig(c) {
			m[c.Y][c.X] = '.'
		}
	}
}

// New digs winding passages of a given width, with one way between any two places.
func New(seed uint64, width, height, passage int) Map {
	m, roll, pitch := solid(width, height), dice.New(seed), int32(passage+1)
	m.dig(geom.C(1, 1), passage)
	for trail := []geom.Cell{geom.C(1, 1)}; len(trail) > 0; {
		at, ways := trail[len(trail)-1], make([]geom.Cell, 0, len(geom.Sides))
		for _, step := range geom.Sides {
			if m.canDig(geom.Cell{X: at.X + step.X*pitch, Y: at.Y + step.Y*pitch}) {
				ways = append(ways, step)
			}
		}
		if len(ways) == 0 {
			trail = trail[:len(trail)-1]
			continue
		}
		step := ways[roll.Intn(len(ways))]
		for range pitch {
			at = at.Add(step)
			m.dig(at, passage)
		}
		trail = append(trail, at)
	}
	return m
}

// WithLoops knocks down a share of the inner walls that stand between two cells of floor, and returns the map.
func (m Map) WithLoops(seed uint64, share float32) Map {
	roll := dice.New(seed)
	for y, row := range m {
		for x := range row {
			c := geom.C(x, y)
			between := func(dx, dy int) bool { return m[y+dy][x+dx] == '.' && m[y-dy][x-dx] == '.' }
			if m.canDig(c) && (between(1, 0) || between(0, 1)) && roll.Float() < share {
				m.dig(c, 1)
			}
		}
	}
	return m
}

// Spiral is one passage that winds from the corner of a square of odd side to its middle.
func Spiral(side int) Map {
	m, at, step := solid(side, side), geom.C(1, 1), geom.C(1, 0)
	m.dig(at, 1)
	for turns := 0; turns < 2; {
		if ahead := at.Add(step).Add(step); m.canDig(ahead) {
			m.dig(at.Add(step), 1)
			m.dig(ahead, 1)
			at, turns = ahead, 0
		} else {
			step, turns = geom.Cell{X: -step.Y, Y: step.X}, turns+1
		}
	}
	return m
}
