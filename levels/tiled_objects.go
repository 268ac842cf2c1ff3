package levels

import (
	"cmp"
	"fmt"
	"slices"

	"tiptoe/ai/geom"
	"tiptoe/levels/tiled"
	"tiptoe/world"
)

var (
	guardRoles = append([]string{"guard"}, guardKindNames...)
	// liveRoles move or change, so the game draws them itself.
	liveRoles = append([]string{"player", "loot", "key", "coin", "door", "lamp"}, guardRoles...)
)

// roleOf returns our word for an object, by its class or else its name, or "".
func roleOf(o *tiled.Object) string {
	for _, word := range [...]string{o.Class, o.Name} {
		word = ourWord(word)
		if slices.Contains(placeable, word) || slices.Contains(guardRoles, word) && (word != "camera" || !isViewport(o)) {
			return word
		}
	}
	return ""
}

// isViewport reports whether an object zooms or is a large rectangle, which is what "camera" means in other games' maps.
func isViewport(o *tiled.Object) bool {
	const diagonal = 4
	return o.Properties.Get("zoom") != "" ||
		o.Shape.Kind == tiled.Rectangle && o.Tile == nil && o.Shape.Points[0].DistSq(o.Shape.Points[2]) > diagonal*diagonal
}

// readObjects lays all the walls first, so that a door cuts through them whatever its layer.
func (m *markup) readObjects() {
	var later []*tiled.Object
	guards := 0
	for _, o := range m.source.Objects {
		m.byID[o.ID] = o
		switch role := roleOf(o); {
		case role != "" && role != "wall":
			later = append(later, o)
			if guards += count(slices.Contains(guardRoles, role)); guards > MaxGuards {
				m.tooManyGuards(o.Line)
			}
		case role == "wall" || isWallLayer(o.Layer) || isSolid(o.Properties):
			m.cover(o, o.Shape, func(at geom.Cell) { m.lay(at, world.Wall) })
		default:
			for _, shape := range m.source.Collisions(o) {
				m.cover(o, shape, func(at geom.Cell) { m.lay(at, world.Wall) })
			}
		}
		if len(m.errs) > 0 {
			return
		}
	}
	if !m.walled && !slices.ContainsFunc(later, func(o *tiled.Object) bool { return roleOf(o) != "camera" }) {
		return // With no other markup, a camera is another game's view.
	}
	followed := followedPaths(later)
	for _, o := range later {
		if !m.gaveUp() && (!followed[o.ID] || !isPatrolPath(o)) {
			m.furnished, m.object = true, o
			m.readObject(o, roleOf(o))
		}
	}
	m.object = nil
}

func (m *markup) cover(o *tiled.Object, shape tiled.Shape, visit func(geom.Cell)) {
	if err := m.source.Cover(shape, visit); err != nil && len(m.errs) == 0 {
		m.fail(o.Line, fmt.Sprintf("%v: %v", o.Layer, err), "")
	}
}

// placeOf returns the cell that an object stands on. A guard starts at the first point of its patrol.
func placeOf(o *tiled.Object) geom.Cell {
	if slices.Contains(guardRoles, roleOf(o)) && isPath(o) {
		return o.Shape.Points[0].Cell()
	}
	return o.Shape.Center().Cell()
}

func isPath(o *tiled.Object) bool {
	return o.Shape.Kind == tiled.Polyline || o.Shape.Kind == tiled.Polygon
}

func (m *markup) readObject(o *tiled.Object, role string) {
	at := placeOf(o)
	tile, isTile := tileNames[role]
	switch {
	case isTile:
		m.cover(o, o.Shape, func(at geom.Cell) { m.lay(at, tile) })
	case slices.Contains(guardRoles, role) && (m.Contains(at) || isPath(o)):
		m.readGuardObject(o, role)
	case !m.Contains(at):
		m.warn(o.Line, fmt.Sprintf("the %s at %v is outside the map and was left out", role, at), "move it onto the map")
	case role == "player" && m.hasPlayer:
		m.warn(o.Line, fmt.Sprintf("the player already starts at %v, so this start was left out", m.Player), "keep one")
	default:
		m.readThingObject(o, role, at)
	}
}

func (m *markup) readThingObject(o *tiled.Object, role string, at geom.Cell) {
	thing := NewThing(ThingKind(slices.Index(placeable, role)), at)
	switch role {
	case "key":
		thing.Name = m.keyName(cmp.Or(o.Name, role))
	case "sign":
		thing.Text = o.Text
	}
	for _, pair := range m.properties(o, thingKeys[role]).Pairs {
		m.refine(&thing, pair.Key, pair.Value)
	}
	// A door or an exit fills its shape. Anything else, or one within a tile, stands at its centre.
	var cells []geom.Cell
	if role == "door" || role == "exit" {
		m.cover(o, o.Shape, func(at geom.Cell) { cells = append(cells, at) })
		slices.SortFunc(cells, func(a, b geom.Cell) int { return cmp.Compare(m.Index(a), m.Index(b)) })
		cells = slices.Compact(cells)
	}
	if len(cells) == 0 || withinATile(o.Shape) {
		cells = []geom.Cell{at}
	}
	if len(m.refined)+len(cells) > len(m.Tiles)+len(m.source.Objects) {
		m.fail(o.Line, "the doors and exits are past the limit of one for each tile", "draw them smaller")
		return
	}
	for _, thing.At = range cells {
		m.put(o.Line, role, thing)
	}
}

func withinATile(shape tiled.Shape) bool {
	const reachSq = 0.51 // From the centre of a tile to its corners.
	centre := shape.Center()
	return !slices.ContainsFunc(shape.Points, func(p geom.Vec) bool { return p.DistSq(centre) > reachSq })
}
