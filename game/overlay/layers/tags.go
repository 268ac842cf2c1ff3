package layers

import (
	"slices"

	"tiptoe/ai/geom"
	"tiptoe/game/ui"
	"tiptoe/game/window/render/caption"
	"tiptoe/game/window/render/paint"
)

// maxTags is how many tags a frame may have.
const maxTags = 80

// tag is a caption on a dark plate.
type tag struct {
	text     *caption.Caption
	at, half geom.Vec
	ink      ui.Color
	opacity  float32
}

// AddTag queues a tag round a pixel, unless it is off screen or would cover an earlier one.
func (f *Frame) AddTag(text *caption.Caption, at geom.Vec, ink ui.Color, opacity float32) (added bool) {
	half := text.Size.Scale(0.5).Add(geom.V(6, 1.5).Scale(f.Scale))
	covers := func(other tag) bool {
		reach := half.Add(other.half)
		return geom.Rect{Min: other.at.Sub(reach), Max: other.at.Add(reach)}.Contains(at)
	}
	if len(f.tags) == maxTags || !f.Camera.Screen().Contains(at) || slices.ContainsFunc(f.tags, covers) {
		return false
	}
	f.tags = append(f.tags, tag{text, at, half, ink, opacity})
	return true
}

// drawTags comes after the layers, so that no line crosses a tag.
func (f *Frame) drawTags() {
	for _, t := range f.tags {
		f.Batch.Box(paint.Box{Center: t.at, Half: t.half, Round: 5 * f.Scale}, ui.Night.Fade(0.88*t.opacity))
		f.Captions.Center(t.text, t.at, t.ink.Fade(t.opacity))
	}
	f.tags = f.tags[:0]
}
