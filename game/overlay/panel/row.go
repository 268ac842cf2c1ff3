package panel

import (
	"cmp"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/ai/geom"
	"tiptoe/game/ui"
	"tiptoe/game/window/render/paint"
)

// Lengths in points.
const (
	// RowHeight is the height of every line of a list.
	RowHeight = 17
	markWidth = 13
	indent    = 9
)

// maxLines is the most lines that a row or a tooltip is wrapped to.
const maxLines = 12

// Mark is a small shape before a row's text.
type Mark uint8

// The marks. Blank takes a mark's room and draws nothing.
const (
	NoMark Mark = iota
	Blank
	Dot
	Ring
	Square
	Dash
	Cross
	Folded
	Unfolded
)

// Style is the typeface of a row's text.
type Style uint8

// The styles.
const (
	Body Style = iota
	Strong
	Small
)

// Cell is a right-aligned column of a row.
type Cell struct {
	Text string
	// Width is in points. Zero is as wide as the text.
	Width float32
	Ink   ui.Color
}

// Row is an entry of a list. A zero ink is the style's own.
type Row struct {
	Text string
	// Note follows the text, in small print.
	Note    string
	Style   Style
	Ink     ui.Color
	Indent  int
	Mark    Mark
	MarkInk ui.Color
	// Cells stand at the right, the last one furthest.
	Cells [3]Cell
	// Bar tints that share of the row's width in Tint.
	Bar  float32
	Tint ui.Color
	// Wraps continues long text on more lines, where it would be cut.
	Wraps bool
	// Tip is shown while the cursor is on the row.
	Tip string
	// Pressable rows are lit under the cursor, and a click passes their Key on.
	Pressable bool
	Key       int
}

// Header returns the heading of a table, with its columns' names.
func Header(title string, columns ...Cell) Row {
	row := Row{Text: title, Style: Small, Ink: ui.Lamp}
	copy(row.Cells[:], columns)
	return row
}

// Remark returns a row of small print.
func Remark(text string) Row { return Row{Text: text, Style: Small, Wraps: true} }

func (k *Kit) pen(style Style, ink ui.Color) ui.Pen {
	pen := [...]ui.Pen{Body: k.Body, Strong: k.Strong, Small: k.Small}[style]
	return pen.In(cmp.Or(ink, pen.Ink))
}

// textStart returns how far in a row's text starts, in pixels.
func (k *Kit) textStart(row *Row) int {
	start := float32(2 + row.Indent*indent)
	if row.Mark != NoMark {
		start += markWidth
	}
	return k.Px(start)
}

// addShapes adds a row's bar and mark to the batch.
func (k *Kit) addShapes(row *Row, area image.Rectangle) {
	box := RectOf(area)
	if row.Bar > 0 {
		bar := box.Grow(-k.Scale / 2)
		bar.Max.X = paint.Lerp(bar.Min.X, bar.Max.X, paint.Clamp(row.Bar))
		k.batch.Box(paint.BoxOf(bar, 3*k.Scale), row.Tint)
	}
	at := geom.V(float32(k.textStart(row))-(markWidth/2+1)*k.Scale, (box.Min.Y+box.Max.Y)/2)
	k.mark(row.Mark, at, cmp.Or(row.MarkInk, ui.Muted))
}

func (k *Kit) mark(mark Mark, at geom.Vec, ink ui.Color) {
	b, s := &k.batch, k.Scale
	point := func(x, y float32) geom.Vec { return at.Add(geom.V(x, y).Scale(s)) }
	switch mark {
	case Dot:
		b.Disc(at, 3.5*s, ink)
	case Ring:
		b.Ring(at, 3.2*s, 1.3*s, ink)
	case Square:
		b.Box(paint.Box{Center: at, Half: geom.V(4*s, 4*s), Round: 1.5 * s}, ink)
	case Dash:
		b.Line(point(-3.5, 0), point(3.5, 0), 2*s, ink)
	case Cross:
		b.Line(point(-2.5, -2.5), point(2.5, 2.5), 1.4*s, ink)
		b.Line(point(-2.5, 2.5), point(2.5, -2.5), 1.4*s, ink)
	case Folded:
		b.Polygon([]geom.Vec{point(-2.5, -4), point(3.5, 0), point(-2.5, 4)}, ink)
	case Unfolded:
		b.Polygon([]geom.Vec{point(-4, -2.5), point(4, -2.5), point(0, 3.5)}, ink)
	}
}

// drawText draws a row's text and cells.
func (k *Kit) drawText(dst *ebiten.Image, row *Row, area image.Rectangle) {
	area.Min.X, area.Max.X = k.textStart(row), area.Max.X-k.Px(3)
	for i := len(row.Cells) - 1; i >= 0; i-- {
		cell := row.Cells[i]
		pen := k.pen(row.Style, cell.Ink).Right()
		width := k.Px(cell.Width)
		if cell.Text != "" {
			pen.Draw(dst, cell.Text, float32(area.Max.X), float32(area.Min.Y+area.Max.Y)/2)
			if width == 0 {
				width = pen.Width(cell.Text) + k.Px(6)
			}
		}
		area.Max.X -= width
	}
	pen := k.pen(row.Style, row.Ink)
	pen.DrawIn(dst, row.Text, area)
	if row.Note == "" {
		return
	}
	if area.Min.X += pen.Width(row.Text) + k.Px(6); area.Dx() > k.Px(24) {
		k.Small.In(ui.Muted.Mix(ui.Faint, 0.3)).DrawIn(dst, row.Note, area)
	}
}
