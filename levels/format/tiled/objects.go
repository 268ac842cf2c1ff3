package tiled

import (
	"cmp"
	"fmt"
	"slices"

	"tiptoe/ai/geom"
	"tiptoe/levels/format/tiled/tmx"
	"tiptoe/levels/internal/build"
	"tiptoe/levels/spec"
)

// maxThings keeps a few large shapes from filling the memory with doors or exits.
const maxThings = 600_000

// roleOf returns our word for an object, by its class or else its name, or "".
func (r *reader) roleOf(o *tmx.Object) string {
	for i, spelling := range [...]string{o.Class, o.Name} {
		word := r.Words.Find(spelling)
		if t := r.Level.Kinds.Thing(spec.ThingKind(word)); t != nil && t.NeedsClass && i > 0 {
			continue
		}
		if word != "" && (word != "camera" || !isViewport(o)) {
			return word
		}
	}
	return ""
}

func (r *reader) isGuard(role string) bool {
	return role == build.AnyGuard || slices.Contains(r.Words.Guards, role)
}

// changes reports whether what has a role moves or changes, so that the game must draw it.
func (r *reader) changes(role string) bool {
	t := r.Level.Kinds.Thing(spec.ThingKind(role))
	return t != nil && t.Changes || role == build.Player || r.isGuard(role)
}

// isViewport reports whether an object zooms or is a large rectangle, which is what "camera" means in other games' maps.
func isViewport(o *tmx.Object) bool {
	const diagonal = 4
	return o.Properties.Get("zoom") != "" ||
		o.Shape.Kind == tmx.Rectangle && o.Tile == nil && o.Shape.Points[0].DistSq(o.Shape.Points[2]) > diagonal*diagonal
}

// readObjects comes after the walls, so that a door cuts through them whatever its layer.
func (r *reader) readObjects() {
	var later []*tmx.Object
	guards := 0
	for _, o := range r.source.Objects {
		r.byID[o.ID] = o
		role := r.roleOf(o)
		if role != "" && role != "wall" {
			later = append(later, o)
		}
		if r.isGuard(role) {
			guards++
			r.Guards.HasRoomFor(o.Line, guards)
		}
		if r.Log.Errors() > 0 {
			return
		}
	}
	r.readDecor()
	if !r.hasWalls && !slices.ContainsFunc(later, func(o *tmx.Object) bool { return r.roleOf(o) != "camera" }) {
		return // With no other markup, a camera is another game's view.
	}
	followed := followedPaths(later)
	for _, o := range later {
		if !r.Log.Full() && (!followed[o.ID] || !r.isPatrolPath(o)) {
			r.hasObjects, r.Log.Context = true, fmt.Sprintf("%v, object %d", o.Layer, o.ID)
			r.readObject(o, r.roleOf(o))
		}
	}
	r.Log.Context = ""
}

func (r *reader) cover(o *tmx.Object, shape tmx.Shape, visit func(geom.Cell)) {
	r.check(o, r.source.Cover(shape, visit))
}

// check reports the first failure to find the cells of an object.
func (r *reader) check(o *tmx.Object, err error) {
	if err != nil && r.Log.Errors() == 0 {
		r.Log.Fail(o.Line, fmt.Sprintf("%v: %v", o.Layer, err), "")
	}
}

// placeOf returns the cell that an object stands on. A guard starts at the first point of its patrol.
func (r *reader) placeOf(o *tmx.Object) geom.Cell {
	if r.isGuard(r.roleOf(o)) && isPath(o) {
		return o.Shape.Points[0].Cell()
	}
	return o.Shape.Center().Cell()
}

func isPath(o *tmx.Object) bool {
	return o.Shape.Kind == tmx.Polyline || o.Shape.Kind == tmx.Polygon
}

func (r *reader) readObject(o *tmx.Object, role string) {
	at := r.placeOf(o)
	tile, isTile := build.Terrain[role]
	switch {
	case isTile:
		r.cover(o, o.Shape, func(at geom.Cell) { r.lay(at, tile) })
	case r.isGuard(role) && (r.Level.Contains(at) || isPath(o)):
		r.readGuard(o, role)
	case !r.Level.Contains(at):
		r.Log.Warn(o.Line, fmt.Sprintf("the %s at %v is outside the map and was left out", role, at), r.ontoTheMap())
	case role == build.Player && r.HasPlayer:
		r.Log.Warn(o.Line, fmt.Sprintf("the player already starts at %v, so this start was left out", r.Level.Player), "keep one")
	case role == build.Player:
		r.SetPlayer(o.Line, at)
	default:
		r.readThing(o, r.Level.Kinds.Thing(spec.ThingKind(role)), at)
	}
}

func (r *reader) readThing(o *tmx.Object, t *spec.ThingType, at geom.Cell) {
	thing, given := t.New(at), r.properties(o, t.Keys())
	for _, p := range t.Properties {
		// The object's own name, text and rotation serve until a property overrides them.
		switch {
		case p.Field == spec.NameField && p.Required:
			r.Things.Set(&thing, p, r.text(o, p.Key, cmp.Or(o.Name, string(t.Kind))))
		case p.Field == spec.TextField && o.Text != "":
			thing.Text = o.Text
		case p.Field == spec.FacingField && o.Rotation != 0:
			thing.Facing = r.rotation(o).Facing()
		}
		if property, ok := given[p.Key]; ok && property.Type == "object" && p.Field == spec.NameField {
			target := r.target(o, property)
			r.Things.Set(&thing, p, r.text(o, p.Key, cmp.Or(target.Properties.Get("name"), target.Name, "key")))
		} else if ok {
			r.Things.Set(&thing, p, r.value(o, property))
		}
	}
	for _, thing.At = range r.cellsOf(o, t, at) {
		r.Things.Add(thing)
	}
}

// cellsOf returns the cells that get a thing. Whatever does not fill its shape, or lies within a tile, stands at its centre.
func (r *reader) cellsOf(o *tmx.Object, t *spec.ThingType, centre geom.Cell) (cells []geom.Cell) {
	if t.FillsShape && !withinATile(o.Shape) && r.Log.Errors() == 0 {
		room := maxThings - r.Things.Count()
		r.cover(o, o.Shape, func(at geom.Cell) {
			if len(cells) <= room {
				cells = append(cells, at)
			}
		})
		if len(cells) > room {
			r.Log.Fail(o.Line, "with one on each tile that they cover, the doors and exits are past the limit of 600,000 things", "draw them smaller")
			return nil
		}
		slices.SortFunc(cells, func(a, b geom.Cell) int { return cmp.Compare(r.Level.Index(a), r.Level.Index(b)) })
	}
	if len(cells) == 0 {
		return []geom.Cell{centre}
	}
	return slices.Compact(cells)
}

func withinATile(shape tmx.Shape) bool {
	const reachSq = 0.51 // From the centre of a tile to its corners.
	centre := shape.Center()
	return !slices.ContainsFunc(shape.Points, func(p geom.Vec) bool { return p.DistSq(centre) > reachSq })
}
