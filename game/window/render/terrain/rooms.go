package terrain

import (
	"tiptoe/ai/geom"
	"tiptoe/game/window/render/paint"
	"tiptoe/world"
)

const (
	// floorStyles is the number of patterns in near.kage. The first is for yards and streets.
	floorStyles = 5
	// yardTiles is the size from which a room is taken to be out of doors.
	yardTiles = 700
)

// rooms gives each room one style of floor, when first asked about it.
type rooms struct {
	world  world.Reader
	width  int
	styles []uint8 // One more than the style, or 0 until known.
	queue  []geom.Cell
}

func newRooms(w world.Reader) *rooms {
	width, height := w.Size()
	return &rooms{world: w, width: width, styles: make([]uint8, width*height)}
}

// style returns the pattern under a cell of floor or cover.
func (r *rooms) style(c geom.Cell) uint8 {
	if *r.at(c) == 0 {
		r.assignStyle(c)
	}
	return *r.at(c) - 1
}

func (r *rooms) at(c geom.Cell) *uint8 { return &r.styles[int(c.Y)*r.width+int(c.X)] }

// assignStyle styles the room round a cell. It floods only as far as a yard is
// large, and a part that touches styled floor takes that style, so neither a
// city's streets nor an edit cost more than their own area.
func (r *rooms) assignStyle(start geom.Cell) {
	const pending = 255
	var style uint8
	first := start
	*r.at(start), r.queue = pending, append(r.queue[:0], start)
	for next := 0; next < len(r.queue) && len(r.queue) < yardTiles; next++ {
		for _, side := range geom.Sides {
			c := r.queue[next].Add(side)
			if tile := r.world.Tile(c); tile != world.Floor && tile != world.Cover {
				continue
			}
			if known := *r.at(c); known == 0 {
				*r.at(c), r.queue = pending, append(r.queue, c)
				first = geom.Cell{X: min(first.X, c.X), Y: min(first.Y, c.Y)}
			} else if known != pending {
				style = known
			}
		}
	}
	if style == 0 && len(r.queue) >= yardTiles {
		style = 1
	} else if style == 0 {
		style = 2 + uint8(paint.Scatter(first)*(floorStyles-1))
	}
	for _, c := range r.queue {
		*r.at(c) = style
	}
}
