package main

import "tiptoe/ai/geom"

// land is a map drawn in text. Routes and queries ask it through small
// interfaces, so these few methods are all that a game's own map needs.
type land []string

// valley has walls (#), beds (b), a table (t), plots (p) and a wolf's den (w).
func valley() land {
	return land{
		"..................#######.",
		"..................#b.b.b#.",
		"w.....p...p...p...#.....#.",
		"..................#..t..#.",
		"..................####.##.",
		"..........................",
	}
}

func (l land) Size() (width, height int) { return len(l[0]), len(l) }

func (l land) Walkable(c geom.Cell) bool {
	return c.Y >= 0 && int(c.Y) < len(l) && c.X >= 0 && int(c.X) < len(l[0]) && l[c.Y][c.X] != '#'
}

// Clear looks for a wall every quarter of a tile.
func (l land) Clear(from, to geom.Vec) bool {
	steps := int(from.Dist(to)*4) + 1
	for i := range steps + 1 {
		if !l.Walkable(from.Lerp(to, float32(i)/float32(steps)).Cell()) {
			return false
		}
	}
	return true
}

// find returns the places of a mark, in reading order.
func (l land) find(mark rune) []geom.Vec {
	var places []geom.Vec
	for y, row := range l {
		for x, char := range row {
			if char == mark {
				places = append(places, geom.C(x, y).Center())
			}
		}
	}
	return places
}
