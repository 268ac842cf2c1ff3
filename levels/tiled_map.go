package levels

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tiptoe/ai/geom"
	"tiptoe/ai/yamldoc"
	"tiptoe/levels/tiled"
	"tiptoe/world"
)

var wallLayerNames = []string{"walls", "wall", "collision", "collisions", "solid"}

// markup reads what a Tiled map means to the game.
type markup struct {
	*draft
	source *tiled.Map
	byID   map[int]*tiled.Object
	// walled and furnished are set once any wall, or any other markup, is found.
	walled, furnished bool
}

func (d *draft) readTiled(text []byte) {
	source, err := tiled.Parse(d.file, text, d.reader)
	if err != nil {
		d.add(err)
		return
	}
	d.setSize(0, source.Width, source.Height, world.Floor)
	d.Tiled = &TiledCounts{Cells: source.Cells, Objects: len(source.Objects)}
	m := &markup{draft: d, source: source, byID: map[int]*tiled.Object{}}
	m.readSettings()
	m.readCells()
	m.readObjects()
	m.explainAssumptions()
	if len(d.errs) > 0 {
		return
	}
	picture, err := source.Picture(func(o *tiled.Object) bool { return !slices.Contains(liveRoles, roleOf(o)) })
	if err != nil {
		d.add(err)
	} else if picture != nil {
		d.Art = picture
	}
	d.Warnings = append(d.Warnings, source.Warnings...)
}

// readSettings passes over a number's property if it holds something else: in other games "ambient" is a colour or a sound.
func (m *markup) readSettings() {
	for _, key := range settingKeys {
		value := m.source.Properties.Get(key)
		switch _, err := strconv.ParseFloat(value, 64); {
		case value == "":
		case err != nil && (key == "ambient" || key == "coins"):
			m.warn(0, fmt.Sprintf("the map's property %q is %q and was ignored", key, yamldoc.Clip(value)), "make it a number, with a point before any decimals")
		default:
			m.readSetting(key, &node{Kind: yamldoc.Scalar, Text: value})
		}
	}
}

func isWallLayer(layer *tiled.Layer) bool {
	for ; layer != nil; layer = layer.Group {
		if slices.Contains(wallLayerNames, ourWord(layer.Name)) || slices.Contains(wallLayerNames, ourWord(layer.Class)) ||
			isSolid(layer.Properties) {
			return true
		}
	}
	return false
}

func isSolid(properties tiled.Properties) bool {
	isTrue := func(name string) bool {
		value := strings.TrimSpace(properties.Get(name))
		return strings.EqualFold(value, "true") || value == "1"
	}
	return isTrue("solid") || isTrue("collides")
}

// terrainOf returns what a tile makes of its cell in any layer.
func terrainOf(tile *tiled.Tile) world.Tile {
	if terrain, ok := tileNames[ourWord(tile.Class)]; ok {
		return terrain
	}
	if isSolid(tile.Properties) || tile.Collides() {
		return world.Wall
	}
	return world.Floor
}

func (m *markup) readCells() {
	var layer *tiled.Layer
	var tile *tiled.Tile
	var walls bool
	var terrain world.Tile
	terrains := map[*tiled.Tile]world.Tile{}
	m.source.EachCell(func(l *tiled.Layer, at geom.Cell, t *tiled.Tile) {
		if l != layer {
			layer, walls = l, isWallLayer(l)
		}
		if t != tile {
			var known bool
			if terrain, known = terrains[t]; !known {
				terrain = terrainOf(t)
				terrains[t] = terrain
				m.warnOfPaintedThing(l, at, t)
			}
			tile = t
		}
		if terrain != world.Floor {
			m.lay(at, terrain)
		} else if walls {
			m.lay(at, world.Wall)
		}
	})
}

func (m *markup) warnOfPaintedThing(layer *tiled.Layer, at geom.Cell, tile *tiled.Tile) {
	if word := ourWord(tile.Class); slices.Contains(thingKindNames, word) || slices.Contains(liveRoles, word) {
		m.warn(0, fmt.Sprintf("%v: the tile of class %q at %v is only a picture, as it is in a tile layer", layer, word, at),
			"insert it in an object layer")
	}
}

func (m *markup) lay(at geom.Cell, tile world.Tile) { m.Tiles[m.Index(at)], m.walled = tile, true }

func (m *markup) explainAssumptions() {
	const wallsRemedy = `name a layer "walls", or give tiles a true "solid" property`
	switch {
	case !m.walled && !m.furnished:
		m.warn(0, "the map has no Tiptoe markup, so it opens as a sandbox: all of it is assumed to be floor, and the player gets a start",
			wallsRemedy+`, and add objects of class "player", "guard", "loot" and "exit"`)
	case !m.walled:
		m.warn(0, "no walls are marked, so all of the map is assumed to be floor", wallsRemedy)
	}
	if (m.walled || m.furnished) && !m.hasPlayer {
		m.warn(0, "no player is marked, so a start is assumed", `add an object of class "player"`)
	}
}
