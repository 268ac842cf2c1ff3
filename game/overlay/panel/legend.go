package panel

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/ai/geom"
	"tiptoe/game/ui"
)

// Legend returns a line with the mark and the text of each entry.
func (k *Kit) Legend(entries ...Row) ui.Widget {
	return k.Canvas(0, 14, func(dst *ebiten.Image, area image.Rectangle) {
		at := geom.V(float32(area.Min.X)+6*k.Scale, float32(area.Min.Y+area.Max.Y)/2)
		for _, entry := range entries {
			if entry.Mark != NoMark {
				k.mark(entry.Mark, at.Add(geom.V(4*k.Scale, 0)), entry.MarkInk)
				at.X += 11 * k.Scale
			}
			k.Small.Draw(dst, entry.Text, at.X, at.Y)
			at.X += float32(k.Small.Width(entry.Text)) + 7*k.Scale
		}
		k.batch.Flush(dst)
	})
}

// drawTip draws a card of text beside a pixel, within the screen. ebitenui's
// tooltips belong to a whole widget, and most of these to a row or a spot of the level.
func (k *Kit) drawTip(screen *ebiten.Image, tip string, beside image.Point) {
	const widest, padding, clearance = 320, 6, 16
	pen := k.Small.In(ui.Paper)
	lines := k.Wrap(pen, tip, k.Px(widest), maxLines)
	size := pen.Size(lines).Add(image.Pt(2*k.Px(padding), 2*k.Px(padding)))
	corner, limit := beside.Add(image.Pt(k.Px(clearance), k.Px(clearance))), screen.Bounds().Max.Sub(size)
	if corner.Y > limit.Y {
		corner.Y = beside.Y - size.Y - k.Px(clearance)
	}
	corner.X = max(0, min(corner.X, limit.X))
	card := image.Rectangle{corner, corner.Add(size)}
	k.Box(screen, card, ui.Night, ui.Faint)
	pen.DrawLines(screen, lines, card.Inset(k.Px(padding)))
}
