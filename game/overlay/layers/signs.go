package layers

import (
	"slices"
	"strings"

	"tiptoe/ai/geom"
	"tiptoe/game/sim"
	"tiptoe/game/sim/actor"
	"tiptoe/game/ui"
	"tiptoe/game/window/render/caption"
	"tiptoe/game/window/render/paint"
	"tiptoe/levels"
)

// signs writes the heading of each sign that has one above it, until they would crowd the screen.
func (f *frame) signs() {
	const most = 24
	style := caption.Style{Font: ui.Bold, Size: 13 * f.Scale, Width: 220 * f.Scale, Lines: 1}
	var taken []geom.Rect
	for _, sign := range f.signCache.of(f.Match) {
		at := f.pixel(sign.At.Center()).Sub(geom.V(0, f.size(0.5, 4)+14*f.Scale))
		if !f.Camera.Screen().Contains(at) || len(taken) == most || f.erased(sign) {
			continue
		}
		label := f.captions.Text(style, sign.Text)
		half := label.Size.Scale(0.5).Add(geom.V(7, 2).Scale(f.Scale))
		if slices.ContainsFunc(taken, func(other geom.Rect) bool {
			return geom.Rect{Min: other.Min.Sub(half), Max: other.Max.Add(half)}.Contains(at)
		}) {
			continue
		}
		taken = append(taken, geom.Rect{Min: at.Sub(half), Max: at.Add(half)})
		f.batch.Box(paint.Box{Center: at, Half: half, Round: 5 * f.Scale}, ui.Night.Fade(0.88))
		f.captions.Center(label, at, ui.Lamp)
	}
}

// erased reports whether the sandbox has taken away a sign that the level began with.
func (f *frame) erased(sign levels.Thing) bool {
	there := f.Match.PropsIn(geom.Rect{Min: sign.At.Center(), Max: sign.At.Center()}, nil)
	return !slices.ContainsFunc(there, func(prop actor.Prop) bool { return prop.Kind == levels.Sign })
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

// signCache lists a match's signs, cut to their headings, so that no frame searches a whole city for them.
type signCache struct {
	match *sim.Match
	signs []levels.Thing
}

func (s *signCache) of(match *sim.Match) []levels.Thing {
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
