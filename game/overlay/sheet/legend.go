package sheet

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/ai/geom"
	"tiptoe/game/ui"
)

// Chip is an entry of a legend.
type Chip struct {
	Mark Mark
	Ink  ui.Color
	Text string
}

// Legend returns a line of chips, which never changes.
func (k *Kit) Legend(chips []Chip) *ui.Canvas {
	p := k.newPicture()
	return k.Canvas(0, 14, func(dst *ebiten.Image, area image.Rectangle) {
		p.show(dst, area, func(blank bool) {
			if !blank {
				return
			}
			at := geom.V(6*k.Scale, float32(area.Dy())/2)
			for _, chip := range chips {
				if chip.Mark != NoMark {
					k.mark(chip.Mark, at.Add(geom.V(4*k.Scale, 0)), chip.Ink)
					at.X += 11 * k.Scale
				}
				k.Small.Draw(p.image, chip.Text, at.X, at.Y)
				at.X += float32(k.Small.Width(chip.Text)) + 7*k.Scale
			}
			k.batch.Flush(p.image)
		})
	})
}

// DrawTip draws a card of text beside a pixel, within the screen.
func (k *Kit) DrawTip(screen *ebiten.Image, tip string, beside image.Point) {
	const widest, padding, clearance = 320, 6, 16
	pen := k.Small.In(ui.Paper)
	lines := k.wrap(pen, tip, k.Px(widest))
	size := image.Pt(0, len(lines)*pen.Height())
	for _, line := range lines {
		size.X = max(size.X, pen.Width(line))
	}
	size = size.Add(image.Pt(2*k.Px(padding), 2*k.Px(padding)))
	corner, limit := beside.Add(image.Pt(k.Px(clearance), k.Px(clearance))), screen.Bounds().Max.Sub(size)
	if corner.Y > limit.Y {
		corner.Y = beside.Y - size.Y - k.Px(clearance)
	}
	corner.X = max(0, min(corner.X, limit.X))
	card := image.Rectangle{corner, corner.Add(size)}
	k.Box(screen, card, ui.Night, ui.Faint)
	pen.DrawLines(screen, lines, card.Inset(k.Px(padding)))
}
