package tiled

import (
	"fmt"
	"slices"
	"strings"

	"tiptoe/ai/geom"
	"tiptoe/ai/yamldoc"
	"tiptoe/levels/format/tiled/tmx"
	"tiptoe/levels/internal/build"
	"tiptoe/world"
)

// reason says why a cell is wall. A cell may have several.
type reason uint8

const (
	// byWallsLayer is a layer that is merely called "walls" or "wall".
	byWallsLayer reason = 1 << iota
	byOtherLayer
	// byItself is a tile or an object that is solid in any layer.
	byItself
)

// walls finds the terrain of a map: its walls, and the windows and cover of its tile layers.
type walls struct {
	*reader
	names names
	// listed holds the layers and groups that the map's property "walls" names, and is nil without it.
	listed map[*tmx.Layer]bool
	// reasons is by cell.
	reasons []reason
	// sources lists the layers and groups that gave walls, and given holds the reasons of each.
	sources []*tmx.Layer
	given   map[*tmx.Layer]reason
	// leftNoFloor is set if names that say they block were passed over, because they covered the whole map.
	leftNoFloor bool
}

// obstacle is a shape that is solid.
type obstacle struct {
	object *tmx.Object
	shape  tmx.Shape
	source *tmx.Layer
	reason reason
}

func (r *reader) readWalls() *walls {
	w := &walls{reader: r, names: names{claims: map[string]claim{}}}
	w.readList()
	// Whoever began with the starter map has marked its walls, and is free to call art "obstacles".
	w.names.plainOnly = r.isFromStarter() && slices.ContainsFunc(r.layersAndGroups(), hasPlainName)
	w.layAll()
	if !w.names.plainOnly && w.listed == nil && !r.hasFloor() && r.Log.Errors() == 0 {
		w.names.plainOnly, w.leftNoFloor, r.hasWalls = true, true, false
		r.SetSize(0, r.source.Width, r.source.Height, world.Floor)
		w.layAll()
	}
	return w
}

func (r *reader) isFromStarter() bool { return strings.EqualFold(r.source.Class, "level") }

func (r *reader) hasFloor() bool { return slices.ContainsFunc(r.Level.Tiles, world.Tile.Walkable) }

func (r *reader) layersAndGroups() (all []*tmx.Layer) {
	seen := map[*tmx.Layer]bool{}
	for _, layer := range r.source.Layers {
		for ; layer != nil && !seen[layer]; layer = layer.Group {
			all, seen[layer] = append(all, layer), true
		}
	}
	return all
}

// readList reads the map's property "walls". A name that no layer has is only warned of: it may be meant for another game.
func (w *walls) readList() {
	property := w.source.Properties.Find("walls")
	if property.IsUnset() {
		return
	}
	var known []string
	byName := map[string][]*tmx.Layer{}
	for _, layer := range w.layersAndGroups() {
		known, byName[build.Squash(layer.Name)] = append(known, layer.Name), append(byName[build.Squash(layer.Name)], layer)
	}
	wanted := []string{property.Value}
	if byName[build.Squash(property.Value)] == nil {
		wanted = strings.FieldsFunc(property.Value, func(r rune) bool { return r == ',' || r == ';' || r == '\n' })
	}
	for _, item := range property.Items {
		wanted = append(wanted, item.Value)
	}
	listed, unknown := map[*tmx.Layer]bool{}, 0
	for _, name := range wanted {
		name = strings.Trim(name, " \t\r\"")
		layers := byName[build.Squash(name)]
		if name == "" || len(layers) > 0 && listed[layers[0]] {
			continue
		}
		for _, layer := range layers {
			listed[layer] = true
		}
		if layers == nil && unknown < maxNamed {
			unknown++
			w.Log.Warn(0, fmt.Sprintf(`the map's property "walls" names the unknown layer %q`, yamldoc.Clip(name)), yamldoc.Hint(name, known))
		}
	}
	if len(listed) > 0 {
		w.listed = listed
	}
}

// markOf returns the layer or group that makes walls of all that a layer holds, or nil.
func (w *walls) markOf(layer *tmx.Layer) (*tmx.Layer, reason) {
	var art *tmx.Layer
	heedsNames := true
	for ; layer != nil; layer = layer.Group {
		switch {
		case w.listed[layer]:
			return layer, byOtherLayer
		case w.listed != nil:
		case w.names.saySolid(layer.Properties):
			return layer, byOtherLayer
		case isCalledWalls(layer):
			art = layer
		case hasPlainName(layer):
			return layer, byOtherLayer
		case w.names.claim(layer.Name) == passes:
			heedsNames = false
		case heedsNames && w.isNamedSolid(layer.Name, layer.Class):
			return layer, byOtherLayer
		}
	}
	return art, byWallsLayer
}

func (w *walls) isNamedSolid(name, class string) bool {
	return w.names.claim(name) == blocks || w.names.claim(class) == blocks
}

func (w *walls) layAll() {
	w.reasons, w.sources, w.given = make([]reason, len(w.Level.Tiles)), nil, map[*tmx.Layer]reason{}
	w.layCells()
	var obstacles []obstacle
	for _, layer := range w.source.Layers {
		obstacles = w.addObstacles(obstacles, layer)
	}
	for _, o := range obstacles {
		w.check(o.object, w.source.Fill(o.shape, func(at geom.Cell) { w.layFor(o.reason, at, world.Wall) }))
		w.note(o.source, o.reason)
	}
	// Thin shapes go by the walls that stood before any of them, so that their order does not matter.
	before := slices.Clone(w.Level.Tiles)
	open := func(at geom.Cell) bool { return w.Level.Contains(at) && before[w.Level.Index(at)] != world.Wall }
	for _, o := range obstacles {
		w.check(o.object, w.source.CloseGaps(o.shape, open, func(at geom.Cell) { w.layFor(o.reason, at, world.Wall) }))
		w.hasWalls = true // Even if the map's border stands for it.
	}
}

func (w *walls) layFor(why reason, at geom.Cell, tile world.Tile) {
	w.lay(at, tile)
	w.reasons[w.Level.Index(at)] |= why
}

func (w *walls) note(source *tmx.Layer, why reason) {
	if w.given[source] == 0 {
		w.sources = append(w.sources, source)
	}
	w.given[source] |= why
}

// terrainOf returns what a tile makes of its cell in any layer.
func (w *walls) terrainOf(tile *tmx.Tile) world.Tile {
	if terrain, ok := build.Terrain[w.Words.Find(tile.Class)]; ok {
		return terrain
	}
	if tile.Collides() || w.isNamedSolid("", tile.Class) || w.names.saySolid(tile.Properties) {
		return world.Wall
	}
	return world.Floor
}

func (w *walls) layCells() {
	var layer, mark *tmx.Layer
	var tile *tmx.Tile
	var marked, why reason
	var terrain world.Tile
	terrains := map[*tmx.Tile]world.Tile{}
	w.source.EachCell(func(l *tmx.Layer, at geom.Cell, t *tmx.Tile) {
		if l != layer {
			layer, tile = l, nil
			mark, marked = w.markOf(l)
		}
		if t != tile {
			var known bool
			if terrain, known = terrains[t]; !known {
				terrain = w.terrainOf(t)
				terrains[t] = terrain
				w.warnOfPaintedThing(l, at, t)
			}
			if tile, why = t, byItself; terrain != world.Floor {
				w.note(l, why)
			} else if mark != nil {
				terrain, why = world.Wall, marked
				w.note(mark, why)
			}
		}
		if terrain != world.Floor {
			w.layFor(why, at, terrain)
		}
	})
}

func (w *walls) warnOfPaintedThing(layer *tmx.Layer, at geom.Cell, tile *tmx.Tile) {
	if word := w.Words.Find(tile.Class); word != "" && build.Terrain[word] == world.Floor && !w.leftNoFloor {
		w.Log.Warn(0, fmt.Sprintf("%v: the tile of class %q at %v is only a picture, as it is in a tile layer", layer, word, at),
			"insert it in an object layer")
	}
}

func (w *walls) isSolidItself(o *tmx.Object) bool {
	role := w.roleOf(o)
	return role == "wall" || role == "" && (w.isNamedSolid(o.Name, o.Class) || w.names.saySolid(o.Properties))
}

func (w *walls) addObstacles(obstacles []obstacle, layer *tmx.Layer) []obstacle {
	if len(layer.Objects) == 0 {
		return obstacles
	}
	mark, marked := w.markOf(layer)
	isMarker := w.markersIn(layer, mark)
	for _, o := range layer.Objects {
		switch {
		case w.isSolidItself(o):
			obstacles = append(obstacles, obstacle{o, o.Shape, layer, byItself})
		case w.roleOf(o) != "":
		case mark != nil && !isMarker(o):
			obstacles = append(obstacles, obstacle{o, o.Shape, mark, marked})
		default:
			for _, shape := range w.source.Collisions(o) {
				obstacles = append(obstacles, obstacle{o, shape, layer, byItself})
			}
		}
	}
	return obstacles
}

// markersIn returns the test for what a game keeps among its obstacles without being one:
// a point, or where most objects are called walls, one that is called "zombie".
func (w *walls) markersIn(layer, mark *tmx.Layer) func(*tmx.Object) bool {
	if mark == nil || w.listed != nil || hasPlainName(mark) || w.names.saySolid(mark.Properties) {
		return func(*tmx.Object) bool { return false }
	}
	solid := 0
	for _, o := range layer.Objects {
		if w.isSolidItself(o) {
			solid++
		}
	}
	return func(o *tmx.Object) bool {
		return o.Shape.Kind == tmx.Point || 2*solid > len(layer.Objects) && o.Name+o.Class != ""
	}
}
