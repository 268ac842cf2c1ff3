package route_test

import (
	"math/rand/v2"

	"tiptoe/ai/geom"
	"tiptoe/ai/nav/maze"
)

func seeded(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 1)) }

// scatter walls off a share of the cells.
func scatter(r *rand.Rand, width, height int, share float64) *board {
	b := newBoard(width, height)
	for i := range b.walls {
		b.walls[i] = r.Float64() < share
	}
	return b
}

// boulders drops round obstacles, whose edges have many corners.
func boulders(r *rand.Rand, width, height, radius int) *board {
	b := newBoard(width, height)
	for range width * height / (radius * radius * 5) {
		c, size := b.anyCell(r), 1+r.IntN(radius)
		for i := range 4 * size * size {
			if x, y := i%(2*size)-size, i/(2*size)-size; x*x+y*y < size*size {
				b.fill(int(c.X)+x, int(c.Y)+y, 1, 1, true)
			}
		}
	}
	return b
}

// diamond is a hall with slanting walls, whose corners nearly all see each
// other, round a pillar.
func diamond(side int) *board {
	b := newBoard(side, side)
	for i := range b.walls {
		x, y := i%side-side/2, i/side-side/2
		b.walls[i] = max(x, -x)+max(y, -y) > side/2 || x*x+y*y < side
	}
	return b
}

// rooms tiles the map with square rooms. Most walls have a door.
func rooms(r *rand.Rand, width, height, side int) *board {
	b := newBoard(width, height)
	for y := 0; y < height; y += side {
		for x := 0; x < width; x += side {
			b.fill(x, y, side, 1, true)
			b.fill(x, y, 1, side, true)
			b.fill(x+1+r.IntN(side-1), y, 1, 1, r.IntN(5) == 0)
			b.fill(x, y+1+r.IntN(side-1), 1, 1, r.IntN(5) == 0)
		}
	}
	return b
}

// passages is a maze without its outer wall, with a share of the inner ones knocked down.
func passages(r *rand.Rand, width, height, passage int, loops float32) *board {
	b, m := newBoard(width, height), maze.New(r.Uint64(), width+2, height+2, passage).WithLoops(r.Uint64(), loops)
	for i := range b.walls {
		b.walls[i] = !m.Walkable(geom.C(1+i%width, 1+i/width))
	}
	return b
}

// town has streets, a few crates, and buildings of four rooms with one-tile doors.
func town(r *rand.Rand, width, height int) *board {
	b := scatter(r, width, height, 0.005)
	for y := 3; y < height; y += 24 {
		for x := 3; x < width; x += 24 {
			w, h := 15+r.IntN(6), 15+r.IntN(6)
			xs, ys := [3]int{x, x + 5 + r.IntN(5), x + w}, [3]int{y, y + 5 + r.IntN(5), y + h}
			for i := range 3 {
				b.fill(xs[i], y, 1, h+1, true)
				b.fill(x, ys[i], w+1, 1, true)
			}
			for i := range 6 {
				line, half := i/2, i%2
				b.fill(xs[line], ys[half]+1+r.IntN(4), 1, 1, line != 1 && r.IntN(3) > 0)
				b.fill(xs[half]+1+r.IntN(4), ys[line], 1, 1, line != 1 && r.IntN(3) > 0)
			}
		}
	}
	return b
}

// anyStyle makes a small map whose sides often straddle a word or a chunk.
func anyStyle(r *rand.Rand) *board {
	width, height := 1+r.IntN(140), 1+r.IntN(70)
	if r.IntN(2) == 0 {
		width, height = height, width
	}
	switch r.IntN(6) {
	case 0:
		return boulders(r, width, height, 2+r.IntN(8))
	case 1:
		return rooms(r, width, height, 3+r.IntN(10))
	case 2:
		return passages(r, width, height, 1+r.IntN(4), 0)
	case 3:
		return town(r, width, height)
	}
	return scatter(r, width, height, r.Float64()*0.45)
}
