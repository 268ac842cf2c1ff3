package view

import (
	"slices"

	"tiptoe/ai/geom"
	"tiptoe/world"
)

// Rooms finds the rooms that markers put off limits, and keeps them until the map changes. The zero value is ready.
type Rooms struct {
	world   world.Reader
	version uint64
	found   map[marker]*Room
}

type marker struct {
	at    geom.Cell
	reach float32
}

// Room is the floor that can be reached from a cell without passing a wall, a window or a door.
type Room struct {
	// Ways are its cells from which a step leads out, each with that step.
	Ways  []Way
	cells map[geom.Cell]bool
}

// Way is a way out of a room.
type Way struct{ From, Step geom.Cell }

// Has reports whether a cell is in the room.
func (r *Room) Has(c geom.Cell) bool { return r.cells[c] }

// Around returns the room round a cell, as far as some tiles from it.
func (r *Rooms) Around(w world.Reader, at geom.Cell, reach float32) *Room {
	if r.world != w || r.version != w.Version() {
		*r = Rooms{w, w.Version(), map[marker]*Room{}}
	}
	key := marker{at, geom.Clamp(reach, 0, 64)}
	if r.found[key] == nil {
		r.found[key] = key.flood(w)
	}
	return r.found[key]
}

func (m marker) flood(w world.Reader) *Room {
	room := &Room{cells: map[geom.Cell]bool{m.at: true}}
	for queue := []geom.Cell{m.at}; len(queue) > 0; queue = queue[1:] {
		for _, step := range geom.Sides {
			switch next := queue[0].Add(step); {
			case room.cells[next], slices.Contains([]world.Tile{world.Wall, world.Window}, w.Tile(next)):
			case w.Tile(next) == world.Door || next.Center().Dist(m.at.Center()) > m.reach:
				room.Ways = append(room.Ways, Way{queue[0], step})
			default:
				room.cells[next], queue = true, append(queue, next)
			}
		}
	}
	return room
}
