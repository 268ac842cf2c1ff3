// Package tiled reads what a Tiled map means to the game. Package tmx decodes the files.
package tiled

import (
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"

	"tiptoe/ai/geom"
	"tiptoe/ai/yamldoc"
	"tiptoe/levels/format/native"
	"tiptoe/levels/format/tiled/tmx"
	"tiptoe/levels/internal/build"
	"tiptoe/levels/spec"
	"tiptoe/world"
)

var wallLayerNames = []string{"walls", "wall", "collision", "collisions", "solid"}

// reader describes a decoded map to a builder.
type reader struct {
	*build.Builder
	source *tmx.Map
	byID   map[int]*tmx.Object
	// hasWalls and hasObjects are set once any wall, or any other markup, is found.
	hasWalls, hasObjects bool
}

// Read reads a map in XML or JSON.
func Read(b *build.Builder, text []byte) {
	source, err := tmx.Parse(b.Log.File, text, b.Files)
	if err != nil {
		b.Log.Add(err)
		return
	}
	b.SetSize(0, source.Width, source.Height, world.Floor)
	b.Level.Tiled = &spec.TiledCounts{Cells: source.Cells, Objects: len(source.Objects)}
	r := &reader{Builder: b, source: source, byID: map[int]*tmx.Object{}}
	r.readSettings()
	r.readPalette()
	r.readCells()
	r.readObjects()
	r.explainAssumptions()
	if b.Log.Errors() > 0 {
		return
	}
	picture, err := source.Picture(func(o *tmx.Object) bool { return !r.changes(r.roleOf(o)) && !isFurniture(o) })
	if err != nil {
		b.Log.Add(err)
	} else if picture != nil {
		b.Level.Art = picture
	}
	b.Log.Warnings = append(b.Log.Warnings, source.Warnings...)
}

// readSettings passes over a number's property if it holds something else: in other games "ambient" is a colour or a sound.
func (r *reader) readSettings() {
	for _, setting := range build.Settings {
		text := r.source.Properties.Get(setting.Key)
		switch _, err := strconv.ParseFloat(text, 64); {
		case text == "":
		case err != nil && setting.IsNumber:
			r.Log.Warn(0, fmt.Sprintf("the map's property %q is %q and was ignored", setting.Key, yamldoc.Clip(text)), "make it a number, with a point before any decimals")
		default:
			setting.Set(r.Level, r.mapProperty(setting.Key))
		}
	}
	for _, setting := range build.ClockSettings {
		if v := r.mapProperty("clock_" + setting.Key); v.Text != "" {
			setting.Set(r.Level, v)
		}
	}
	// In other games a "job" is a word.
	if v := r.mapProperty("job"); strings.Contains(v.Text, ":") {
		r.Log.Context = `the map's property "job"`
		native.ReadJob(r.Builder, v)
		r.Log.Context = ""
	}
	switch v := r.mapProperty("kinds"); strings.ToLower(path.Ext(v.Text)) {
	case ".yaml", ".yml":
		native.ReadKindsFile(r.Builder, v)
	default:
		if v.Text != "" {
			r.Log.Warn(0, fmt.Sprintf(`the map's property "kinds" is %q and was ignored`, yamldoc.Clip(v.Text)), "name a YAML file, such as house.kinds.yaml")
		}
	}
}

func (r *reader) mapProperty(key string) build.Value {
	return build.Value{Log: r.Log, Key: key, Text: r.source.Properties.Get(key)}
}

func isWallLayer(layer *tmx.Layer) bool {
	for ; layer != nil; layer = layer.Group {
		if slices.Contains(wallLayerNames, build.Squash(layer.Name)) || slices.Contains(wallLayerNames, build.Squash(layer.Class)) ||
			isSolid(layer.Properties) {
			return true
		}
	}
	return false
}

func isSolid(properties tmx.Properties) bool {
	isTrue := func(name string) bool {
		value := strings.TrimSpace(properties.Get(name))
		return strings.EqualFold(value, "true") || value == "1"
	}
	return isTrue("solid") || isTrue("collides")
}

// terrainOf returns what a tile makes of its cell in any layer.
func (r *reader) terrainOf(tile *tmx.Tile) world.Tile {
	if terrain, ok := build.Terrain[r.Words.Find(tile.Class)]; ok {
		return terrain
	}
	if isSolid(tile.Properties) || tile.Collides() {
		return world.Wall
	}
	return world.Floor
}

func (r *reader) readCells() {
	var layer *tmx.Layer
	var tile *tmx.Tile
	var walls bool
	var terrain world.Tile
	terrains := map[*tmx.Tile]world.Tile{}
	r.source.EachCell(func(l *tmx.Layer, at geom.Cell, t *tmx.Tile) {
		if l != layer {
			layer, walls = l, isWallLayer(l)
		}
		if t != tile {
			var known bool
			if terrain, known = terrains[t]; !known {
				terrain = r.terrainOf(t)
				terrains[t] = terrain
				r.warnOfPaintedThing(l, at, t)
			}
			tile = t
		}
		if terrain != world.Floor {
			r.lay(at, terrain)
		} else if walls {
			r.lay(at, world.Wall)
		}
	})
}

func (r *reader) warnOfPaintedThing(layer *tmx.Layer, at geom.Cell, tile *tmx.Tile) {
	if word := r.Words.Find(tile.Class); word != "" && build.Terrain[word] == world.Floor {
		r.Log.Warn(0, fmt.Sprintf("%v: the tile of class %q at %v is only a picture, as it is in a tile layer", layer, word, at),
			"insert it in an object layer")
	}
}

func (r *reader) lay(at geom.Cell, tile world.Tile) {
	r.SetTile(at, tile)
	r.hasWalls = true
}

func (r *reader) explainAssumptions() {
	const wallsRemedy = `name a layer "walls", or give tiles a true "solid" property`
	switch {
	case !r.hasWalls && !r.hasObjects:
		r.Log.Warn(0, "the map has no Tiptoe markup, so it opens as a sandbox: all of it is assumed to be floor, and the player gets a start",
			wallsRemedy+`, and add objects of class "player", "guard", "loot" and "exit"`)
	case !r.hasWalls:
		r.Log.Warn(0, "no walls are marked, so all of the map is assumed to be floor", wallsRemedy)
	}
	if (r.hasWalls || r.hasObjects) && !r.HasPlayer {
		r.Log.Warn(0, "no player is marked, so a start is assumed", `add an object of class "player"`)
	}
}
