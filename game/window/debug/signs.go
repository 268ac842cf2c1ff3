package debug

import (
	"slices"
	"strings"

	"tiptoe/ai/geom"
	"tiptoe/game/sim/view"
	"tiptoe/game/ui"
	"tiptoe/game/window/render/caption"
	"tiptoe/levels"
)

// signs writes the heading of each sign that has one above it, until they would crowd the screen.
func (f *frame) signs() {
	const most, searchPeriod = 24, 15
	style := caption.Style{Font: ui.Bold, Size: 13 * f.Scale, Width: 220 * f.Scale, Lines: 1}
	shown := 0
	if f.signFrames++; f.signFrames%searchPeriod == 1 { // Searching a whole city for its signs is too slow for every frame.
		all := f.match.Props.In(geom.Rect{Max: geom.C(f.match.World.Size()).Vec()}, f.signList[:0])
		f.signList = slices.DeleteFunc(all, func(p view.Prop) bool { return p.Kind != levels.Sign || heading(p.Text) == "" })
	}
	for _, sign := range f.signList {
		at := f.Pixel(sign.At.Center()).Sub(geom.V(0, f.Size(0.5, 4)+14*f.Scale))
		if !f.Camera.Screen().Contains(at) || shown == most {
			continue
		}
		if f.AddTag(f.Captions.Text(style, heading(sign.Text)), at, ui.Lamp, 1) {
			shown++
		}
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
