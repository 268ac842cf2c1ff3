package ui

import (
	"image"

	"github.com/ebitenui/ebitenui/widget"
	"github.com/hajimehoshi/ebiten/v2"
)

// Paint draws a widget's content into its area of the screen.
type Paint func(dst *ebiten.Image, area image.Rectangle)

// Canvas is an empty container that a function paints: a graph, a table, a picture.
type Canvas struct {
	*widget.Container
	paint Paint
}

// Canvas returns a widget of at least the given size in points.
func (t *Theme) Canvas(width, height float32, paint Paint) *Canvas {
	return &Canvas{t.Space(width, height), paint}
}

// Render implements widget.Renderer.
func (c *Canvas) Render(dst *ebiten.Image) { c.paint(dst, c.GetWidget().Rect) }

// Space returns an empty widget.
func (t *Theme) Space(width, height float32) *widget.Container {
	// ebitenui's rows leave an empty rectangle out of their size, and then overflow.
	return widget.NewContainer(widget.ContainerOpts.WidgetOpts(widget.WidgetOpts.MinSize(max(1, t.Px(width)), max(1, t.Px(height)))))
}

// Rule returns a thin line across its column.
func (t *Theme) Rule() *Canvas {
	return t.Canvas(0, t.gap, func(dst *ebiten.Image, area image.Rectangle) {
		t.Pill(dst, middle(area, area.Dx(), max(1, t.Px(1))), Steel)
	})
}

// middle returns a rectangle of the given size in the middle of area.
func middle(area image.Rectangle, width, height int) image.Rectangle {
	corner := area.Min.Add(area.Size().Sub(image.Pt(width, height)).Div(2))
	return image.Rectangle{corner, corner.Add(image.Pt(width, height))}
}
