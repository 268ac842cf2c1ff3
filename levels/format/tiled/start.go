package tiled

import (
	"fmt"
	"regexp"
	"slices"

	"tiptoe/ai/geom"
	"tiptoe/ai/yamldoc"
	"tiptoe/levels/format/tiled/tmx"
	"tiptoe/levels/internal/build"
)

// startNames match what other games call the player's start, the surest first.
var startNames = []*regexp.Regexp{
	regexp.MustCompile(`^(player|hero)\d?(start|spawn)?(point|position|pos|location)?$`),
	regexp.MustCompile(`^(start|starting|spawn)(point|position|pos|location)?s?\d?$`),
}

// assumeStart keeps the player and generated guards of a map without a player to where its own game is played.
func (r *reader) assumeStart() {
	r.Outside = r.unpainted()
	cause := "no player is marked, so a start is assumed"
	if at, name := r.namedStart(); name != "" {
		r.SetPlayer(0, at)
		cause += fmt.Sprintf(" at %v, which is called %q", at, yamldoc.Clip(name))
	}
	if r.hasWalls || r.hasObjects {
		r.Log.Warn(0, cause, `add an object of class "player"`)
	}
}

// namedStart returns a tile of floor under an object or in a layer that is called a start, and that name or "".
func (r *reader) namedStart() (at geom.Cell, name string) {
	for _, pattern := range startNames {
		matches := func(name string) bool { return pattern.MatchString(build.Squash(yamldoc.Clip(name))) }
		for _, o := range r.source.Objects {
			names := []string{o.Name, o.Class, o.Layer.Name}
			if i := slices.IndexFunc(names, matches); i >= 0 && r.roleOf(o) == "" && r.Level.Walkable(r.placeOf(o)) {
				return r.placeOf(o), names[i]
			}
		}
		i := slices.IndexFunc(r.source.Layers, func(layer *tmx.Layer) bool { return layer.Cells > 0 && matches(layer.Name) })
		if i < 0 {
			continue
		}
		r.source.EachCell(func(layer *tmx.Layer, cell geom.Cell, _ *tmx.Tile) {
			if layer == r.source.Layers[i] && name == "" && r.Level.Walkable(cell) {
				at, name = cell, layer.Name
			}
		})
		if name != "" {
			break
		}
	}
	return at, name
}

// unpainted returns the test for the void round a dungeon: the regions of floor that are mostly without
// tiles. It returns nil if hardly any floor has tiles, as the author has then painted only the walls.
func (r *reader) unpainted() func(geom.Cell) bool {
	const mostVoid = 10 // times the rest
	level := r.Level
	regions, painted := level.Regions(level), make([]bool, len(level.Tiles))
	// counts holds the painted cells of each region.
	counts := make([]int32, regions.Count()+1)
	r.source.EachCell(func(_ *tmx.Layer, at geom.Cell, _ *tmx.Tile) {
		if i := level.Index(at); !painted[i] {
			painted[i] = true
			counts[regions.Of(at)]++
		}
	})
	isVoid := func(at geom.Cell) bool { return 2*counts[regions.Of(at)] < regions.SizeAt(level.Index(at)) }
	var void, rest int
	for i, tile := range level.Tiles {
		if isVoid(level.Cell(i)) {
			void++
		} else if tile.Walkable() {
			rest++
		}
	}
	if void == 0 || void > mostVoid*rest {
		return nil
	}
	return isVoid
}
