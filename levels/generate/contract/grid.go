package contract

import (
	"image"
	"slices"
)

// tile is one tile of the plan. One that nothing has painted has no piece, and becomes wall.
type tile struct {
	piece piece
	// area is nil for a wall or a door.
	area *area
	// edge marks a wall, hedge or railing that a door may cut.
	edge bool
	// clear keeps furniture off the tile, and used other things too.
	clear, used bool
	locked      bool
}

// area is a room or a stretch of open ground, in one piece.
type area struct {
	*purpose
	tiles  []point
	bounds image.Rectangle
	// ways are its doors and arches.
	ways []way
	// touches lists the areas that it meets with no wall between.
	touches []*area
	// key names the key that its doors need, if any.
	key string
}

// way is an opening in an area's wall.
type way struct {
	at point
	// in is the step from the opening into the area.
	in point
	to *area
}

// grid holds the tiles of a rectangle.
type grid struct {
	bounds image.Rectangle
	tiles  []tile
	// beyond stands for every tile out of bounds.
	beyond tile
}

func newGrid(bounds image.Rectangle) *grid {
	return &grid{bounds: bounds, tiles: make([]tile, bounds.Dx()*bounds.Dy())}
}

func (g *grid) index(p point) int {
	return (p.Y-g.bounds.Min.Y)*g.bounds.Dx() + p.X - g.bounds.Min.X
}

func (g *grid) at(p point) *tile {
	if !p.In(g.bounds) {
		g.beyond = tile{}
		return &g.beyond
	}
	return &g.tiles[g.index(p)]
}

func (g *grid) walkable(p point) bool { return g.at(p).piece.walkable() }

// unlocked reports whether a tile can be walked on without a key.
func (g *grid) unlocked(p point) bool { return g.walkable(p) && !g.at(p).locked }

// vacant reports whether a thing or a guard may be put on a tile.
func (g *grid) vacant(p point) bool {
	t := g.at(p)
	return t.piece == bare && t.area != nil && !t.used
}

// painted returns the bounds of what has been painted.
func (g *grid) painted() (bounds image.Rectangle) {
	for p := range points(g.bounds) {
		if g.at(p).piece != 0 {
			bounds = bounds.Union(square(p, 0))
		}
	}
	return bounds
}

// turned returns what has been painted with a border of one tile, starting at [0, 0], flipped along each axis or not, and transposed or not.
func (g *grid) turned(flipX, flipY, transpose bool) *grid {
	from := g.painted().Inset(-1)
	move := func(p point) point {
		if transpose {
			return pt(p.Y, p.X)
		}
		return p
	}
	next := newGrid(image.Rectangle{Max: move(from.Size())})
	for p := range points(from) {
		q := p.Sub(from.Min)
		if flipX {
			q.X = from.Dx() - 1 - q.X
		}
		if flipY {
			q.Y = from.Dy() - 1 - q.Y
		}
		*next.at(move(q)) = *g.at(p)
	}
	return next
}

// distances holds how many steps along rows and columns each tile is from some sources.
type distances struct {
	grid *grid
	// steps is one more than the distance, or 0 for a tile out of reach.
	steps []int32
}

// far is the distance of a tile that is out of reach.
const far = 1 << 20

func (g *grid) distances(passes func(point) bool, sources ...point) distances {
	d := distances{g, make([]int32, len(g.tiles))}
	for _, p := range sources {
		d.steps[g.index(p)] = 1
	}
	queue := slices.Clone(sources)
	for i := 0; i < len(queue); i++ {
		for _, step := range sides {
			if next := queue[i].Add(step); next.In(g.bounds) && d.steps[g.index(next)] == 0 && passes(next) {
				d.steps[g.index(next)], queue = d.steps[g.index(queue[i])]+1, append(queue, next)
			}
		}
	}
	return d
}

func (d distances) to(p point) int {
	if !p.In(d.grid.bounds) || d.steps[d.grid.index(p)] == 0 {
		return far
	}
	return int(d.steps[d.grid.index(p)]) - 1
}

// path returns a shortest way to a source from a tile within reach. It keeps to the diagonal where it can, as a walker would.
func (d distances) path(from point) []point {
	path := []point{from}
	for turn := 0; d.to(from) > 0; turn++ {
		if next := from.Add(sides[turn%4]); d.to(next) < d.to(from) {
			from, path = next, append(path, next)
		}
	}
	return path
}

// sees reports whether no wall or door lies on the line between two tiles.
func (g *grid) sees(from, to point) bool {
	along := to.Sub(from)
	steps := 2 * max(abs(along.X), abs(along.Y))
	for i := 1; i < steps; i++ {
		// The middles of the tiles are half a tile in, and the map has no negative places.
		if g.at(from.Mul(2 * steps).Add(along.Mul(2 * i)).Add(pt(steps, steps)).Div(2 * steps)).piece.opaque() {
			return false
		}
	}
	return true
}

// floorRound walks round a rectangle. It counts the stretches of floor between obstacles, and reports whether it met any obstacle.
func (g *grid) floorRound(r image.Rectangle) (stretches int, blocked bool) {
	p := r.Min.Sub(pt(1, 1))
	for _, step := range sides {
		for range abs(dot(step, r.Size())) + 1 {
			next := p.Add(step)
			stretches += one(!g.walkable(p) && g.walkable(next))
			p, blocked = next, blocked || !g.walkable(p)
		}
	}
	return stretches, blocked
}

// gap returns how far a tile is from the nearest of some ways, up to a limit.
func gap(p point, ways []way, limit int) int {
	for _, w := range ways {
		limit = min(limit, abs(w.at.X-p.X)+abs(w.at.Y-p.Y))
	}
	return limit
}
