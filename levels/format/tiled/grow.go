package tiled

import (
	"math"

	"tiptoe/ai/geom"
	"tiptoe/levels/format/tiled/tmx"
	"tiptoe/levels/internal/build"
	"tiptoe/levels/internal/files"
	"tiptoe/levels/spec"
	"tiptoe/world"
)

// grow extends an infinite map to the right and down, so that no tile's
// coordinates change, until it holds its things, its guards and their stops.
func (r *reader) grow() {
	painted := geom.C(r.source.Width, r.source.Height)
	size := painted
	hold := func(end geom.Cell) {
		if min(end.X, end.Y) > 0 && max(end.X, end.Y) <= files.MaxSide {
			size = geom.Cell{X: max(size.X, end.X), Y: max(size.Y, end.Y)}
		}
	}
	followed := followedPaths(r.source.Objects)
	for _, o := range r.source.Objects {
		role := r.roleOf(o)
		if _, isTerrain := build.Terrain[role]; isTerrain || role == "" && !followed[o.ID] {
			continue
		}
		if t := r.Level.Kinds.Thing(spec.ThingKind(role)); t != nil && t.FillsShape || t == nil && isPath(o) {
			hold(endOf(o.Shape))
		}
		hold(r.placeOf(o).Add(geom.C(1, 1)))
	}
	if size == painted {
		return
	}
	// The room round them may be drawn in shapes too.
	for _, o := range r.source.Objects {
		if _, isTerrain := build.Terrain[r.roleOf(o)]; isTerrain || hasPlainName(o.Layer) || claimOf(o.Layer.Name) == blocks {
			hold(endOf(o.Shape))
		}
	}
	r.source.Width, r.source.Height = int(size.X), int(size.Y)
	r.SetSize(0, r.source.Width, r.source.Height, world.Floor)
}

// endOf returns the size of the smallest map that holds a shape.
func endOf(shape tmx.Shape) geom.Cell {
	_, high := shape.Bounds()
	return geom.C(int(math.Ceil(float64(high.X))), int(math.Ceil(float64(high.Y))))
}

// ontoTheMap is the remedy for an object that is outside the map.
func (r *reader) ontoTheMap() string {
	if r.source.Infinite {
		return "move it onto the map, or paint a tile there: an infinite map starts at the top left of its tiles"
	}
	return "move it onto the map"
}
