package levels

import (
	"sync"

	"tiptoe/ai/dice"
	"tiptoe/ai/geom"
	"tiptoe/world"
)

// floor chooses tiles for those whom the file did not place.
type floor struct {
	*draft
	regions func() *Regions
	taken   []bool
	// closest maps each tile to the nearest walkable one, once that is needed.
	closest []int32
}

func newFloor(d *draft, ground Ground) *floor {
	return &floor{
		draft: d, taken: make([]bool, len(d.Tiles)),
		regions: sync.OnceValue(func() *Regions { return d.Regions(ground) }),
	}
}

func (f *floor) take(at geom.Cell) { f.taken[f.Index(at)] = true }

// nearest returns the walkable cell that is fewest side steps from a cell of the map.
func (f *floor) nearest(to geom.Cell) geom.Cell {
	if f.closest == nil {
		f.closest = make([]int32, len(f.Tiles))
		queue := make([]int32, 0, len(f.Tiles))
		for i, tile := range f.Tiles {
			if f.closest[i] = -1; tile.Walkable() {
				f.closest[i], queue = int32(i), append(queue, int32(i))
			}
		}
		for head := 0; head < len(queue); head++ {
			from := queue[head]
			for _, step := range geom.Sides {
				if next := f.Cell(int(from)).Add(step); f.Contains(next) && f.closest[f.Index(next)] < 0 {
					f.closest[f.Index(next)], queue = f.closest[from], append(queue, int32(f.Index(next)))
				}
			}
		}
	}
	return f.Cell(int(f.closest[f.Index(to)]))
}

// start returns the first of the best tiles for a player: free, in the largest
// region, and with open floor all round.
func (f *floor) start() geom.Cell {
	regions := f.regions()
	largest := regions.largest()
	const perfect = 32 + 16 + 8 + len(geom.Sides)
	best, bestScore := 0, -1
	for i := 0; i < len(f.Tiles) && bestScore < perfect; i++ {
		if !f.Tiles[i].Walkable() {
			continue
		}
		score := 32*count(!f.taken[i]) + 16*count(regions.sizeAt(i) == largest) + 8*count(f.Tiles[i] == world.Floor)
		for _, step := range geom.Sides {
			score += count(f.Walkable(f.Cell(i).Add(step)))
		}
		if score > bestScore {
			best, bestScore = i, score
		}
	}
	return f.Cell(best)
}

func count(b bool) int {
	if b {
		return 1
	}
	return 0
}

// spread returns n free tiles, spread evenly, with neighbours close in the
// list so that guards near each other are near in memory too.
func (f *floor) spread(n int, seed uint64) []geom.Cell {
	if n == 0 {
		return nil
	}
	regions := f.regions()
	// Pockets that are cut off from the main parts of the map come last.
	roomy := (regions.largest() + 9) / 10
	tiles := make([]int32, 0, len(f.Tiles))
	for _, suits := range []func(index int, at geom.Cell) bool{
		func(i int, at geom.Cell) bool {
			return f.Tiles[i] == world.Floor && regions.sizeAt(i) >= roomy && !f.overlooksStart(at)
		},
		func(i int, _ geom.Cell) bool { return f.Tiles[i] == world.Floor && regions.sizeAt(i) >= roomy },
		func(i int, _ geom.Cell) bool { return f.Tiles[i] == world.Floor },
		func(i int, _ geom.Cell) bool { return f.Tiles[i].Walkable() },
	} {
		tiles = tiles[:0]
		f.zOrder(geom.Cell{}, MaxSide, func(at geom.Cell) {
			if i := f.Index(at); !f.taken[i] && suits(i, at) {
				tiles = append(tiles, int32(i))
			}
		})
		if len(tiles) >= n {
			break
		}
	}
	roll := dice.New(seed)
	cells := make([]geom.Cell, n)
	share := func(i int) int { return int(int64(i) * int64(len(tiles)) / int64(n)) }
	for i := range cells {
		cells[i] = f.Cell(int(tiles[roll.Between(share(i), share(i+1)-1)]))
	}
	return cells
}

// overlooksStart reports whether a guard at the cell could see the player's start, or soon would.
func (f *floor) overlooksStart(at geom.Cell) bool {
	const reach = 12
	return distSq(at, f.Player) <= reach*reach && f.sightlines().Clear(at.Center(), f.Player.Center())
}

// zOrder visits the map's cells within a square, a quarter at a time.
func (f *floor) zOrder(corner geom.Cell, side int32, visit func(geom.Cell)) {
	switch {
	case !f.Contains(corner):
	case side > 4:
		half := side / 2
		for _, quarter := range [...]geom.Cell{{}, {X: half}, {Y: half}, {X: half, Y: half}} {
			f.zOrder(corner.Add(quarter), half, visit)
		}
	default:
		for y := corner.Y; y < min(corner.Y+side, int32(f.Height)); y++ {
			for x := corner.X; x < min(corner.X+side, int32(f.Width)); x++ {
				visit(geom.Cell{X: x, Y: y})
			}
		}
	}
}
