package ui

import (
	"image"

	"github.com/ebitenui/ebitenui/widget"
	"github.com/hajimehoshi/ebiten/v2"
)

// Paint draws a widget's content into its area of the screen.
type Paint func(dst *ebiten.Image, area image.Rectangle)

// Canvas is a widget that a function paints: text, a graph, a table.
type Canvas struct {
	widget *widget.Widget
	size   image.Point
	paint  Paint
}

// Canvas returns a widget of at least the given size in points.
func (t *Theme) Canvas(width, height float32, paint Paint) *Canvas {
	return newCanvas(image.Pt(t.Px(width), t.Px(height)), paint)
}

func newCanvas(size image.Point, paint Paint) *Canvas {
	// ebitenui's rows leave an empty rectangle out of their size, and then overflow.
	return &Canvas{widget: widget.NewWidget(), size: image.Pt(max(size.X, 1), max(size.Y, 1)), paint: paint}
}

// Space returns an empty widget.
func (t *Theme) Space(width, height float32) *Canvas {
	return t.Canvas(width, height, func(*ebiten.Image, image.Rectangle) {})
}

// Rule returns a thin line across its column.
func (t *Theme) Rule() *Canvas {
	return t.Canvas(0, t.gap, func(dst *ebiten.Image, area image.Rectangle) {
		t.Pill(dst, middle(area, area.Dx(), max(1, t.Px(1))), Steel)
	})
}

// Heading returns the title of a panel or of a part of one.
func (t *Theme) Heading(words string) *Canvas { return t.Label(t.Head, words) }

// Label returns one line of text, as wide as it needs.
func (t *Theme) Label(pen Pen, words string) *Canvas {
	return newCanvas(image.Pt(pen.Width(words), pen.Height()), func(dst *ebiten.Image, area image.Rectangle) {
		pen.DrawIn(dst, words, area)
	})
}

// Live returns a line that asks for its words every frame. It takes at least
// width points, and never more room than it is given: longer words are cut.
func (t *Theme) Live(pen Pen, width float32, words func() string) *Canvas {
	return newCanvas(image.Pt(t.Px(width), pen.Height()), func(dst *ebiten.Image, area image.Rectangle) {
		pen.DrawIn(dst, words(), area)
	})
}

// Paragraph returns text wrapped to width points, in at most limit lines.
func (t *Theme) Paragraph(pen Pen, width float32, limit int, words string) *Canvas {
	lines := pen.Wrap(words, t.Px(width), limit)
	return newCanvas(image.Pt(t.Px(width), len(lines)*pen.Height()), func(dst *ebiten.Image, area image.Rectangle) {
		pen.DrawLines(dst, lines, area)
	})
}

// GetWidget implements [Widget].
func (c *Canvas) GetWidget() *widget.Widget { return c.widget }

// PreferredSize implements [Widget].
func (c *Canvas) PreferredSize() (width, height int) { return c.size.X, c.size.Y }

// SetLocation implements [Widget].
func (c *Canvas) SetLocation(area image.Rectangle) { c.widget.Rect = area }

// Validate implements [Widget]. A canvas needs nothing from ebitenui's theme.
func (c *Canvas) Validate() {}

// Update implements widget.Updater.
func (c *Canvas) Update(update *widget.UpdateObject) { c.widget.Update(update) }

// Render implements widget.Renderer.
func (c *Canvas) Render(dst *ebiten.Image) { c.paint(dst, c.widget.Rect) }

// middle returns a rectangle of the given size in the middle of area.
func middle(area image.Rectangle, width, height int) image.Rectangle {
	corner := area.Min.Add(area.Size().Sub(image.Pt(width, height)).Div(2))
	return image.Rectangle{corner, corner.Add(image.Pt(width, height))}
}
