package layers

import (
	"image"
	"slices"
	"strings"

	"tiptoe/ai/geom"
	"tiptoe/game/actor"
	"tiptoe/game/render/caption"
	"tiptoe/game/render/paint"
	"tiptoe/game/sim"
	"tiptoe/game/ui"
	"tiptoe/levels"
)

// beliefColor is the player's, since it marks where the player could be.
func beliefColor(weight float32) ui.Color { return ui.Player.Fade(0.35 + 0.5*weight) }

func (f *frame) belief() {
	f.Match.Beliefs(f.Camera.View().Grow(1), func(cell geom.Cell, weight float32) {
		half := f.size(0.06+0.16*weight, 1)
		f.batch.Box(paint.Box{Center: f.pixel(cell.Center()), Half: geom.V(half, half), Round: half / 4}, beliefColor(weight))
	})
}

// lightMap holds samples of the light that detection uses. Each costs rays, so few are taken in a frame.
type lightMap struct {
	raster
	match *sim.Match
	// area is what is covered, in samples, which are step tiles apart.
	area image.Rectangle
	step float32
	// row is the next to be sampled again.
	row int
}

func (f *frame) lighting() {
	const leastPixels, block, samplesAFrame = 14, 8, 500
	l, step := &f.light, float32(0.5)
	for step*f.Camera.Zoom < leastPixels*f.Scale {
		step *= 2
	}
	view := f.Camera.View()
	low, high := view.Min.Scale(1/step/block).Cell(), view.Max.Scale(1/step/block).Cell()
	area := image.Rect(int(low.X)*block, int(low.Y)*block, int(high.X+1)*block, int(high.Y+1)*block)
	rows := max(1, samplesAFrame/area.Dx())
	if area != l.area || step != l.step || f.Match != l.match {
		l.area, l.step, l.match, rows = area, step, f.Match, area.Dy()
		l.reset(area.Dx(), area.Dy())
	}
	for range rows {
		l.sampleRow()
	}
	f.batch.Flush(f.screen)
	l.draw(f.screen, f.pixel(geom.V(float32(area.Min.X), float32(area.Min.Y)).Scale(step)), step*f.Camera.Zoom)
}

func (l *lightMap) sampleRow() {
	l.row, l.changed = (l.row+1)%l.area.Dy(), true
	for x := range l.area.Dx() {
		place := geom.C(l.area.Min.X+x, l.area.Min.Y+l.row).Center().Scale(l.step)
		ink := ui.Nothing
		if l.match.World.Walkable(place.Cell()) {
			ink = shade.Fade(0.4)
			if light := l.match.World.Light(place); light >= actor.DarkBelow {
				ink = ui.Lamp.Fade(0.12 + 0.3*light)
			}
		}
		l.set(x, l.row, ink)
	}
}

// signs writes the heading of each sign that has one above it, until they would crowd the screen.
func (f *frame) signs() {
	const most = 24
	style := caption.Style{Font: ui.Bold, Size: 13 * f.Scale, Width: 220 * f.Scale, Lines: 1}
	var taken []geom.Rect
	for _, sign := range f.signposts.of(f.Match) {
		at := f.pixel(sign.At.Center()).Sub(geom.V(0, f.size(0.5, 4)+14*f.Scale))
		if !f.Camera.Screen().Contains(at) || len(taken) == most {
			continue
		}
		label := f.press.Text(style, sign.Text)
		half := label.Size.Scale(0.5).Add(geom.V(7, 2).Scale(f.Scale))
		if slices.ContainsFunc(taken, func(other geom.Rect) bool {
			return geom.Rect{Min: other.Min.Sub(half), Max: other.Max.Add(half)}.Contains(at)
		}) {
			continue
		}
		taken = append(taken, geom.Rect{Min: at.Sub(half), Max: at.Add(half)})
		f.batch.Box(paint.Box{Center: at, Half: half, Round: 5 * f.Scale}, ui.Night.Fade(0.88))
		f.press.Center(label, at, ui.Lamp)
	}
}

// heading returns a text up to its first full stop or colon, if that is only a few plain words.
func heading(text string) string {
	const longest = 28
	if end := strings.IndexAny(text, ".:\n"); end >= 0 {
		text = text[:end]
	}
	if len(text) > longest || strings.Contains(text, "{") {
		return ""
	}
	return text
}

// signposts lists a match's signs, cut to their headings, so that no frame searches a whole city for them.
type signposts struct {
	match *sim.Match
	signs []levels.Thing
}

func (s *signposts) of(match *sim.Match) []levels.Thing {
	if s.match != match {
		s.match, s.signs = match, nil
		for _, thing := range match.Origin().Things {
			if thing.Text = heading(thing.Text); thing.Kind == levels.Sign && thing.Text != "" {
				s.signs = append(s.signs, thing)
			}
		}
	}
	return s.signs
}
