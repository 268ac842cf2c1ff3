package check

import (
	"image"

	"tiptoe/ai/geom"
	"tiptoe/levels"
	"tiptoe/world"
)

const (
	margin = 16
	// wantedSide is the size in pixels that the map's longer side aims for.
	wantedSide  = 2048
	maxTileSide = 40
	minWidth    = 760
)

// picture is a level being drawn.
type picture struct {
	canvas
	level *levels.Level
	// tile is the side of a tile in pixels.
	tile int
}

// PictureOptions may be left zero.
type PictureOptions struct {
	// Routes are runs of the player, each a place for every tick.
	Routes [][]geom.Vec
	// Progress is told how many of the guards are done.
	Progress func(guards int)
}

// Picture draws a level with its patrols, how often calm guards have each tile
// in view, any runs of the player, and a legend.
func Picture(level *levels.Level, options PictureOptions) *image.RGBA {
	p := picture{level: level, tile: min(max(wantedSide/max(level.Width, level.Height), 1), maxTileSide)}
	mapBottom := level.Height*p.tile + 2*margin
	width := max(level.Width*p.tile+2*margin, minWidth)
	legendHeight := canvas{image.NewRGBA(image.Rect(0, 0, width, 1))}.drawLegend(level, 0)
	p.RGBA = image.NewRGBA(image.Rect(0, 0, width, mapBottom+legendHeight))
	p.fill(p.Rect, background)

	coverage := newCoverage(level)
	var walks, legs []leg
	for i := range level.Guards {
		legs = coverage.legs(&level.Guards[i], legs[:0])
		if level.Kinds.Guard(level.Guards[i].Kind).Side != levels.Intruders {
			coverage.watch(&level.Guards[i], legs)
		}
		if p.tile > 2 { // Any smaller, and the lines would hide the map.
			walks = append(walks, legs...)
		}
		if options.Progress != nil {
			options.Progress(i + 1)
		}
	}
	p.drawTiles(coverage.unseen)
	p.drawGuards(walks)
	p.drawRoutes(options.Routes)
	p.drawThings()
	p.drawLegend(level, mapBottom)
	return p.RGBA
}

func (p picture) pixel(place geom.Vec) geom.Vec {
	return place.Scale(float32(p.tile)).Add(geom.V(margin, margin))
}

func (p picture) drawTiles(unseen []float32) {
	for i, tile := range p.level.Tiles {
		ink := tileMarks[tile].ink
		if tile == world.Floor {
			ink = heatInk(1 - unseen[i])
		}
		left, top := margin+i%p.level.Width*p.tile, margin+i/p.level.Width*p.tile
		for y := range p.tile {
			for x := range p.tile {
				p.SetRGBA(left+x, top+y, ink)
			}
		}
	}
}

func (p picture) drawGuards(walks []leg) {
	size := float32(p.tile)
	// The more patrols there are, the fainter each is drawn.
	opacity := geom.Clamp(8/geom.Sqrt(float32(len(walks)+1)), 0.15, 0.7)
	for _, walk := range walks {
		if walk.from != walk.to {
			p.stroke(p.pixel(walk.from), p.pixel(walk.to), max(size/30, 0.4), foreground, opacity)
		}
	}
	for _, guard := range p.level.Guards {
		p.figure(guardMark(p.level.Kinds.Guard(guard.Kind)), p.pixel(guard.At.Center()), geom.Heading(guard.Facing), size)
	}
}

func (p picture) drawThings() {
	small := float32(p.tile) * 0.4
	large := max(small, 8)
	smallFace, largeFace := newFace(small*1.6), newFace(large*1.6)
	for _, thing := range p.level.Things {
		t, radius, face := p.level.Kinds.Thing(thing.Kind), small, smallFace
		if t.Mark.Large {
			radius, face = large, largeFace
		}
		// The tile shows a door, unless it is locked.
		if thing.Kind == levels.Door && !thing.Locked() || !t.Mark.Large && p.tile <= 2 {
			continue
		}
		at, m := p.pixel(thing.At.Center()), thingMark(t)
		if t.Has(levels.FacingField) {
			p.stroke(at, at.Add(geom.Heading(thing.Facing).Scale(2*radius)), radius/6, m.ink, 1)
		}
		p.badge(m, at, radius, face)
	}
	p.badge(playerMark, p.pixel(p.level.Player.Center()), large, largeFace)
}
