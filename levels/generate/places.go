package generate

import (
	"sync"

	"tiptoe/ai/dice"
	"tiptoe/ai/geom"
	"tiptoe/levels/internal/files"
	"tiptoe/levels/spec"
	"tiptoe/world"
)

// Placer chooses tiles for those whom the file did not place.
type Placer struct {
	*spec.Level
	regions func() *spec.Regions
	world   func() *world.World
	taken   []bool
	// closest maps each tile to the nearest walkable one, once that is needed.
	closest []int32
}

// NewPlacer returns a placer for a level whose tiles are final. ground decides what is joined to what.
func NewPlacer(level *spec.Level, ground spec.Ground) *Placer {
	return &Placer{
		Level: level, taken: make([]bool, len(level.Tiles)),
		regions: sync.OnceValue(func() *spec.Regions { return level.Regions(ground) }),
		world:   sync.OnceValue(func() *world.World { return world.New(level.Width, level.Height, level.Tiles) }),
	}
}

// Take marks a tile as occupied.
func (p *Placer) Take(at geom.Cell) { p.taken[p.Index(at)] = true }

// LongestView returns the compass direction in which one sees furthest from a cell.
func (p *Placer) LongestView(from geom.Cell) float32 {
	const farEnough = 64
	return spec.BestDirection(func(heading geom.Vec) float32 { return p.world().Cast(from.Center(), heading, farEnough) })
}

// Nearest returns the walkable cell that is fewest side steps from a cell of the map.
func (p *Placer) Nearest(to geom.Cell) geom.Cell {
	if p.closest == nil {
		p.closest = make([]int32, len(p.Tiles))
		queue := make([]int32, 0, len(p.Tiles))
		for i, tile := range p.Tiles {
			if p.closest[i] = -1; tile.Walkable() {
				p.closest[i], queue = int32(i), append(queue, int32(i))
			}
		}
		for head := 0; head < len(queue); head++ {
			from := queue[head]
			for _, step := range geom.Sides {
				if next := p.Cell(int(from)).Add(step); p.Contains(next) && p.closest[p.Index(next)] < 0 {
					p.closest[p.Index(next)], queue = p.closest[from], append(queue, int32(p.Index(next)))
				}
			}
		}
	}
	return p.Cell(int(p.closest[p.Index(to)]))
}

// Start returns the first of the best tiles for a player: free, in the largest
// region, and with open floor all round.
func (p *Placer) Start() geom.Cell {
	regions := p.regions()
	largest := regions.Largest()
	const perfect = 32 + 16 + 8 + len(geom.Sides)
	best, bestScore := 0, -1
	for i := 0; i < len(p.Tiles) && bestScore < perfect; i++ {
		if !p.Tiles[i].Walkable() {
			continue
		}
		score := 32*oneIf(!p.taken[i]) + 16*oneIf(regions.SizeAt(i) == largest) + 8*oneIf(p.Tiles[i] == world.Floor)
		for _, step := range geom.Sides {
			score += oneIf(p.Walkable(p.Cell(i).Add(step)))
		}
		if score > bestScore {
			best, bestScore = i, score
		}
	}
	return p.Cell(best)
}

func oneIf(b bool) int {
	if b {
		return 1
	}
	return 0
}

// Spread returns n free tiles, spread evenly, with neighbours close in the
// list so that guards near each other are near in memory too.
func (p *Placer) Spread(n int, seed uint64) []geom.Cell {
	if n == 0 {
		return nil
	}
	regions := p.regions()
	// Pockets that are cut off from the main parts of the map come last.
	minRegion := (regions.Largest() + 9) / 10
	tiles := make([]int32, 0, len(p.Tiles))
	for _, suits := range []func(index int, at geom.Cell) bool{
		func(i int, at geom.Cell) bool {
			return p.Tiles[i] == world.Floor && regions.SizeAt(i) >= minRegion && !p.overlooksStart(at)
		},
		func(i int, _ geom.Cell) bool { return p.Tiles[i] == world.Floor && regions.SizeAt(i) >= minRegion },
		func(i int, _ geom.Cell) bool { return p.Tiles[i] == world.Floor },
		func(i int, _ geom.Cell) bool { return p.Tiles[i].Walkable() },
	} {
		tiles = tiles[:0]
		p.zOrder(geom.Cell{}, files.MaxSide, func(at geom.Cell) {
			if i := p.Index(at); !p.taken[i] && suits(i, at) {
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
		cells[i] = p.Cell(int(tiles[roll.Between(share(i), share(i+1)-1)]))
	}
	return cells
}

// overlooksStart reports whether a guard at the cell could see the player's start, or soon would.
func (p *Placer) overlooksStart(at geom.Cell) bool {
	const reach = 12
	return spec.DistSq(at, p.Player) <= reach*reach && p.world().Clear(at.Center(), p.Player.Center())
}

// zOrder visits the map's cells within a square, a quarter at a time.
func (p *Placer) zOrder(corner geom.Cell, side int32, visit func(geom.Cell)) {
	switch {
	case !p.Contains(corner):
	case side > 4:
		half := side / 2
		for _, quarter := range [...]geom.Cell{{}, {X: half}, {Y: half}, {X: half, Y: half}} {
			p.zOrder(corner.Add(quarter), half, visit)
		}
	default:
		for y := corner.Y; y < min(corner.Y+side, int32(p.Height)); y++ {
			for x := corner.X; x < min(corner.X+side, int32(p.Width)); x++ {
				visit(geom.Cell{X: x, Y: y})
			}
		}
	}
}
