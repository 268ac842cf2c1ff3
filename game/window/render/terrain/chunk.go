package terrain

import (
	"tiptoe/ai/geom"
	"tiptoe/game/sim/view"
	"tiptoe/world"
)

const (
	chunkTiles = 64
	// margin is how far beyond a chunk a tile can affect its texels.
	margin = 3
	stride = chunkTiles + 2*margin
)

// The kinds of texel, as the shaders know them.
const (
	kindVoid = iota // The inside of a thick wall.
	kindWall
	kindDoor
	kindWindow
	kindFloor // The first of the styles of floor.

	kindLaid = kindFloor + floorStyles // The first of the floors that a level can lay.

	withCover = 32 // Added to a floor.
)

// The channels of a texel.
const (
	lampChannel = iota
	edgeChannel
	kindChannel
	channels = 4
)

// around is east, south, west and north, then the corner clockwise of each.
var around = [...]geom.Cell{{X: 1}, {Y: 1}, {X: -1}, {Y: -1}, {X: 1, Y: 1}, {X: -1, Y: 1}, {X: -1, Y: -1}, {X: 1, Y: -1}}

// chunk is a square of the tile map.
type chunk struct {
	corner geom.Cell
	tiles  [stride * stride]world.Tile
	texels [chunkTiles * chunkTiles * channels]byte
	// colors is empty, or holds for each laid floor its colour and which neighbours differ from it.
	colors []byte
	// version is the world's when tiles were read, and litAt the frame of the lamplight, or 0.
	version uint64
	litAt   int
}

// read copies the chunk's tiles and reports whether any changed.
func (c *chunk) read(w world.Reader, level view.Level) (changed bool) {
	for y := range stride {
		for x := range stride {
			at := c.corner.Add(geom.C(x-margin, y-margin))
			tile := w.Tile(at)
			if !tile.Walkable() && Furniture(w, level, at).Kind != 0 {
				tile = world.Cover // Furniture stands on floor, even if it is as good as a wall.
			}
			if old := &c.tiles[y*stride+x]; *old != tile {
				*old, changed = tile, true
			}
		}
	}
	c.version = w.Version()
	return changed
}

// shape works out each texel's kind, and which of its neighbours make an edge with it.
func (c *chunk) shape(rooms *rooms) {
	shownWall := c.shownWalls()
	for y := range chunkTiles {
		for x := range chunkTiles {
			i := (y+margin)*stride + x + margin
			var walls uint8
			for bit, step := range &around {
				walls |= shownWall[i+int(step.Y)*stride+int(step.X)] << bit
			}
			texel := c.texels[(y*chunkTiles+x)*channels:][:channels]
			texel[edgeChannel], texel[kindChannel], texel[channels-1] = walls, kindVoid, 255
			if shownWall[i] == 1 {
				texel[edgeChannel], texel[kindChannel] = ^walls, kindWall
			} else if c.tiles[i] != world.Wall {
				texel[kindChannel] = openKind(c.tiles[i], c.corner.Add(geom.C(x, y)), rooms)
			}
		}
	}
}

// shownWalls is 1 for each wall but the void: the middle four of any four by four.
// It is right for the chunk and the tiles that touch it.
func (c *chunk) shownWalls() (shown [stride * stride]uint8) {
	// deep counts, for each column, the rows so far that have four walls ending there.
	var deep [stride]int
	for y := range stride {
		run := 0
		for x := range stride {
			i := y*stride + x
			if run++; c.tiles[i] == world.Wall {
				shown[i] = 1
			} else {
				run = 0
			}
			if deep[x]++; run < 4 {
				deep[x] = 0
			}
			if deep[x] >= 4 {
				shown[i-stride-1], shown[i-stride-2], shown[i-2*stride-1], shown[i-2*stride-2] = 0, 0, 0, 0
			}
		}
	}
	return shown
}

func openKind(tile world.Tile, c geom.Cell, rooms *rooms) uint8 {
	switch tile {
	case world.Door:
		return kindDoor
	case world.Window:
		return kindWindow
	case world.Cover:
		return kindFloor + rooms.style(c) + withCover
	default:
		return kindFloor + rooms.style(c)
	}
}

// light measures the lamplight in the middle of each tile and reports whether any changed.
func (c *chunk) light(w world.Reader) (changed bool) {
	for i := range chunkTiles * chunkTiles {
		texel := c.texels[i*channels:][:channels]
		var lamps uint8
		if texel[kindChannel] > kindWall {
			place := c.corner.Add(geom.C(i%chunkTiles, i/chunkTiles)).Center()
			lamps = uint8((w.Light(place) - w.Ambient()) * 255)
		}
		if texel[lampChannel] != lamps {
			texel[lampChannel], changed = lamps, true
		}
	}
	return changed
}
