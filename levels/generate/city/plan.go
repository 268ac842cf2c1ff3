package city

import (
	"bytes"
	"image"
	"math"
	"slices"

	"tiptoe/ai/dice"
	"tiptoe/levels/internal/files"
)

const (
	floorPerGuard = 25
	// floorPercent is how much of a town can be walked on.
	floorPercent = 80
	smallestSide = 44
	// maxLoot keeps a large town winnable.
	maxLoot = 5
)

// town is a square of map symbols being drawn.
type town struct {
	side    int
	symbols []byte
	roll    dice.Source
	// rooms holds a free tile of each room.
	rooms []image.Point
}

// Plan returns a town as rows of map symbols, with about 25 floor tiles for
// each guard until it reaches the largest size of map. It has a player, loot
// and an exit but no guards, and all its floor is connected.
func Plan(seed uint64, guards int) string {
	side := int(math.Sqrt(float64(guards*floorPerGuard*100/floorPercent))) + 2
	side = min(max(side, smallestSide), files.MaxSide)
	t := &town{side: side, symbols: bytes.Repeat([]byte{'.'}, side*side), roll: dice.New(seed)}
	all := image.Rect(0, 0, side, side)
	t.outline(all)
	t.district(all.Inset(4))
	t.placeMission()
	return string(bytes.Join(slices.Collect(slices.Chunk(t.symbols, side)), []byte("\n"))) + "\n"
}

// placeMission starts the player in a nook too narrow for any patrol, hides the
// loot in rooms not too far off, and opens a gate in the town's wall.
func (t *town) placeMission() {
	const quarter = 160
	near := slices.DeleteFunc(t.rooms, func(room image.Point) bool { return max(room.X, room.Y) >= quarter })
	t.fill(image.Rect(1, 2, 4, 3), '#')
	t.set(image.Pt(1, 1), 'P')
	t.set(image.Pt(3, 1), 'D')
	pieces := min(maxLoot, len(near))
	for i := range pieces {
		t.set(near[t.roll.Between(i*len(near)/pieces, (i+1)*len(near)/pieces-1)], '$')
	}
	t.set(image.Pt(min(t.side-3, quarter), 0), 'E')
}

func (t *town) chance(percent int) bool { return t.roll.Intn(100) < percent }

func (t *town) somewhere(r image.Rectangle) image.Point {
	return image.Pt(t.roll.Between(r.Min.X, r.Max.X-1), t.roll.Between(r.Min.Y, r.Max.Y-1))
}

// cut splits a rectangle across its longer side into two parts of at least
// least tiles, with a gap between them.
func (t *town) cut(r image.Rectangle, gap, least int) (first, between, second image.Rectangle) {
	first, between, second = r, r, r
	if r.Dx() >= r.Dy() {
		x := t.roll.Between(r.Min.X+least, r.Max.X-least-gap)
		first.Max.X, between.Min.X, between.Max.X, second.Min.X = x, x, x+gap, x+gap
	} else {
		y := t.roll.Between(r.Min.Y+least, r.Max.Y-least-gap)
		first.Max.Y, between.Min.Y, between.Max.Y, second.Min.Y = y, y, y+gap, y+gap
	}
	return first, between, second
}
