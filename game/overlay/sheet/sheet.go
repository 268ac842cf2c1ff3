// Package sheet has the overlay's widgets for data that keeps changing: a
// [List] of rows and a [Kit.Plot] for graphs.
//
// Laying out text costs far more than showing it. So a sheet asks for its
// content ten times a second, keeps the picture, and paints only what changed.
package sheet

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/ai/geom"
	"tiptoe/game/ui"
	"tiptoe/game/window/render/paint"
)

// Period is the number of updates from one refresh of a sheet to its next.
const Period = 6

// Kit makes sheets in a theme and says when they refresh.
type Kit struct {
	*ui.Theme
	// Tip is what the row under the cursor has to add, as of the latest drawing.
	Tip string
	// Phase is the update of each period in which the sheets made next refresh.
	// Those of one phase show the same moment, and different phases spread the work.
	Phase int

	batch            paint.Batch
	updates, touches int
	pictures         []*picture
	wrapped          map[wrapKey][]string
}

// Update counts one update of the window.
func (k *Kit) Update() { k.updates++ }

// Touch makes every sheet refresh at its next drawing, as after a click.
func (k *Kit) Touch() { k.touches++ }

// Stamp returns a number that changes whenever a sheet of either phase 0 or Period/2 is due.
func (k *Kit) Stamp() int { return k.updates/(Period/2) + k.touches }

// Release frees the sheets' pictures. They are painted again if they are drawn again.
func (k *Kit) Release() {
	for _, p := range k.pictures {
		p.release()
	}
}

// picture is a sheet's kept image.
type picture struct {
	kit                  *Kit
	image                *ebiten.Image
	phase, beat, touches int
}

func (k *Kit) newPicture() *picture {
	p := &picture{kit: k, phase: k.Phase}
	k.pictures = append(k.pictures, p)
	return p
}

func (p *picture) release() {
	if p.image != nil {
		p.image.Deallocate()
		p.image = nil
	}
}

// show draws the picture in an area, after calling refresh if it is due. A blank picture has lost its content.
func (p *picture) show(dst *ebiten.Image, area image.Rectangle, refresh func(blank bool)) {
	if area.Empty() {
		return
	}
	blank := p.image == nil || p.image.Bounds().Size() != area.Size()
	if blank {
		p.release()
		p.image = ebiten.NewImage(area.Dx(), area.Dy())
	}
	if beat := (p.kit.updates + p.phase) / Period; blank || beat != p.beat || p.touches != p.kit.touches {
		p.beat, p.touches = beat, p.kit.touches
		refresh(blank)
	}
	var options ebiten.DrawImageOptions
	options.GeoM.Translate(float64(area.Min.X), float64(area.Min.Y))
	dst.DrawImage(p.image, &options)
}

// RectOf converts an area of whole pixels.
func RectOf(area image.Rectangle) geom.Rect {
	return geom.Rect{Min: geom.V(float32(area.Min.X), float32(area.Min.Y)), Max: geom.V(float32(area.Max.X), float32(area.Max.Y))}
}

type wrapKey struct {
	pen   ui.Pen
	words string
	width int
}

// wrap is [ui.Pen.Wrap], remembered.
func (k *Kit) wrap(pen ui.Pen, words string, width int) []string {
	const mostKept, mostLines = 3000, 12
	key := wrapKey{pen, words, width}
	lines, known := k.wrapped[key]
	if !known {
		if k.wrapped == nil || len(k.wrapped) >= mostKept {
			k.wrapped = map[wrapKey][]string{}
		}
		lines = pen.Wrap(words, width, mostLines)
		k.wrapped[key] = lines
	}
	return lines
}
