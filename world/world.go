package world

import (
	"fmt"
	"slices"

	"tiptoe/ai/bitset"
	"tiptoe/ai/geom"
)

// World is a map of tiles with its doors and lamps.
type World struct {
	width, height int
	stride        int        // Cells in a row, counting the ring of wall around the map.
	tiles         []Tile     // By index.
	open          bitset.Set // Doors that stand open.

	// What stops each kind of ray. They follow from tiles and open. At a bit a
	// cell the largest maps fit the processor's cache, which keeps rays fast.
	opaque      bitset.Set // Walls and closed doors.
	blocksSound bitset.Set // Those, and windows.
	cover       bitset.Set // Cover.

	edits   []edit // Every change of a tile since New, oldest first.
	version uint64

	ambient float32
	lamps   lampIndex
	carried []Lamp
	sound   SoundField
}

// edit is one change of a tile.
type edit struct {
	index         int32
	before, after Tile
}

// New returns a world with a copy of tiles, which lists the rows from the top.
// Doors start closed, and there is no light.
func New(width, height int, tiles []Tile) *World {
	if width < 0 || height < 0 || len(tiles) != width*height {
		panic(fmt.Sprintf("world: a map of %d by %d needs one tile a cell, not %d tiles", width, height, len(tiles)))
	}
	size := (width + 2) * (height + 2)
	words := size/64 + 2 // One to spare, for threeBits.
	w := &World{
		width: width, height: height, stride: width + 2,
		tiles: slices.Repeat([]Tile{Wall}, size), open: make(bitset.Set, words),
		opaque: make(bitset.Set, words), blocksSound: make(bitset.Set, words), cover: make(bitset.Set, words),
		lamps: newLampIndex(width, height),
	}
	w.sound.world = w
	for y := range height {
		copy(w.tiles[w.index(geom.C(0, y)):], tiles[y*width:][:width])
	}
	for i, tile := range w.tiles {
		if tile != Floor {
			w.put(i, tile, false)
		}
	}
	return w
}

// Size returns the map's width and height.
func (w *World) Size() (width, height int) { return w.width, w.height }

// Tile returns what a cell is made of.
func (w *World) Tile(c geom.Cell) Tile {
	if !w.hasCell(c) {
		return Wall
	}
	return w.tiles[w.index(c)]
}

// Walkable reports whether a route may cross the cell. Doors count, open or not.
func (w *World) Walkable(c geom.Cell) bool { return w.Tile(c).Walkable() }

// Passable reports whether a body could step into the cell now, without opening a door.
func (w *World) Passable(c geom.Cell) bool { return w.Tile(c) == Floor || w.IsOpen(c) }

// SetTile changes a cell. A new door is closed. Cells outside the map stay Wall.
func (w *World) SetTile(c geom.Cell, tile Tile) {
	if !w.hasCell(c) || w.Tile(c) == tile {
		return
	}
	i := w.index(c)
	w.edits = append(w.edits, edit{int32(i), w.tiles[i], tile})
	w.put(i, tile, false)
	w.version++
}

// Version grows whenever tiles change, by [World.SetTile] or [World.Restore].
// It never repeats, so it can key a cache. Doors and lamps do not affect it.
func (w *World) Version() uint64 { return w.version }

// IsOpen reports whether the cell is a door that stands open.
func (w *World) IsOpen(c geom.Cell) bool { return w.hasCell(c) && w.open.Has(w.index(c)) }

// SetOpen opens or closes a door. It does nothing to other tiles.
func (w *World) SetOpen(c geom.Cell, open bool) {
	if w.Tile(c) == Door {
		w.put(w.index(c), Door, open)
	}
}

func (w *World) put(i int, tile Tile, open bool) {
	opaque := tile == Wall || tile == Door && !open
	w.tiles[i] = tile
	w.open.Put(i, open)
	w.opaque.Put(i, opaque)
	w.blocksSound.Put(i, opaque || tile == Window)
	w.cover.Put(i, tile == Cover)
}

func (w *World) index(c geom.Cell) int { return int(c.Y+1)*w.stride + int(c.X+1) }

func (w *World) cellAt(i int) geom.Cell { return geom.C(i%w.stride-1, i/w.stride-1) }

func (w *World) hasCell(c geom.Cell) bool {
	return uint(c.X) < uint(w.width) && uint(c.Y) < uint(w.height)
}

// hasPoint is false for NaN too, so what passes it converts to integers safely.
func (w *World) hasPoint(p geom.Vec) bool {
	return p.X >= 0 && p.X < float32(w.width) && p.Y >= 0 && p.Y < float32(w.height)
}

// outsideWalls reports whether p is on the map and not inside a wall.
func (w *World) outsideWalls(p geom.Vec) bool {
	return w.hasPoint(p) && w.tiles[w.index(p.Cell())] != Wall
}
