package ui

import (
	"image"

	"github.com/ebitenui/ebitenui/widget"
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
)

// Heading returns the title of a panel or of a part of one.
func (t *Theme) Heading(words string) *widget.Text { return t.Label(t.Head, words) }

// Label returns one line of text, as wide as it needs.
func (t *Theme) Label(pen Pen, words string) *widget.Text {
	return widget.NewText(
		widget.TextOpts.Text(words, &pen.Face, pen.Ink),
		widget.TextOpts.Position(pen.position(), widget.TextPositionCenter),
		widget.TextOpts.WidgetOpts(widget.WidgetOpts.MinSize(1, pen.Height())),
	)
}

// Paragraph returns text wrapped to width points, in at most limit lines. In a narrow window it takes more and shorter ones.
// ebitenui's own wrapping reads brackets as markup, has no limit, and lets a long word spill.
func (t *Theme) Paragraph(pen Pen, width float32, limit int, words string) *widget.Container {
	if fitted := t.Fit(width); fitted < width {
		width, limit = fitted, int(float32(limit)*width/fitted)+1
	}
	lines := t.Space(width, 0)
	widget.ContainerOpts.Layout(stretched{widget.NewRowLayout(widget.RowLayoutOpts.Direction(widget.DirectionVertical))})(lines)
	for _, line := range pen.Wrap(words, t.Px(width), limit) {
		lines.AddChild(t.Label(pen, line))
	}
	return lines
}

// Live returns a line that asks for its words every frame. It takes at least width
// points, and never more room than it is given: longer words are cut, which a label cannot do.
func (t *Theme) Live(pen Pen, width float32, words func() string) *Canvas {
	return t.Canvas(width, float32(pen.Height())/t.Scale, func(dst *ebiten.Image, area image.Rectangle) {
		pen.DrawIn(dst, words(), area)
	})
}

func (p Pen) position() widget.TextPosition {
	return [...]widget.TextPosition{
		text.AlignStart: widget.TextPositionStart, text.AlignCenter: widget.TextPositionCenter, text.AlignEnd: widget.TextPositionEnd,
	}[p.Align]
}

type wrapKey struct {
	face         text.Face
	words        string
	width, limit int
}

// Wrap is [Pen.Wrap] remembered, for text that is drawn in every frame. Only read the lines.
func (t *Theme) Wrap(pen Pen, words string, width, limit int) []string {
	const maxKept = 3000
	key := wrapKey{pen.Face, words, width, limit}
	if _, known := t.wrapped[key]; !known {
		if len(t.wrapped) >= maxKept {
			clear(t.wrapped)
		}
		t.wrapped[key] = pen.Wrap(words, width, limit)
	}
	return t.wrapped[key]
}
