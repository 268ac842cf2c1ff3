package panel

import (
	"image"
	"math"

	"github.com/ebitenui/ebitenui/widget"
	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/game/ui"
)

// List shows rows, and scrolls by the wheel or a finger if there are more than fit.
type List struct {
	*ui.Canvas
	// Press, if set, is called with the key of a pressable row that is clicked.
	Press func(key int)

	*cachedImage
	source func(rows []Row) []Row
	// rows are as given, lines as wrapped, and painted is what the image holds.
	rows, lines, painted []Row
	changed              []int
	// scroll is the number of lines above the first that is shown.
	scroll   float64
	revealed func(Row) bool
}

// List returns a list with room for a number of lines. Source appends its rows.
func (k *Kit) List(lines int, source func(rows []Row) []Row) *List {
	l := &List{cachedImage: k.newCachedImage(), source: source, painted: make([]Row, lines)}
	l.Canvas = k.Canvas(0, float32(lines*k.Px(RowHeight))/k.Scale, l.render)
	widget.WidgetOpts.MouseButtonClickedHandler(func(e *widget.WidgetMouseButtonClickedEventArgs) {
		if row := l.at(e.OffsetY); row.Pressable && e.Button == ebiten.MouseButtonLeft && l.Press != nil && ui.CurrentPointer().Gesture == ui.Tapping {
			l.Press(row.Key)
			k.Refresh()
		}
	})(l.GetWidget())
	widget.WidgetOpts.ScrolledHandler(func(*widget.WidgetScrolledEventArgs) {
		const linesANotch = 3
		l.scroll -= linesANotch * max(-3, min(ui.CurrentPointer().Wheel, 3))
		k.Refresh()
	})(l.GetWidget())
	held := false
	widget.WidgetOpts.MouseButtonPressedHandler(func(*widget.WidgetMouseButtonPressedEventArgs) { held = true })(l.GetWidget())
	l.GetWidget().OnUpdate = func(widget.HasWidget) {
		pointer := ui.CurrentPointer()
		if held = held && pointer.Down[ebiten.MouseButtonLeft]; held && pointer.Scroll != 0 {
			l.scroll -= float64(pointer.Scroll) / float64(k.Px(RowHeight))
			k.Refresh()
		}
	}
	return l
}

// Line returns a list of one row that never changes.
func (k *Kit) Line(row Row) *List {
	return k.List(1, func(rows []Row) []Row { return append(rows, row) })
}

// Reveal has the next refresh scroll to the last row that is wanted, or to the top if none is.
func (l *List) Reveal(wanted func(Row) bool) { l.revealed = wanted }

// at returns the row that is painted a number of pixels down.
func (l *List) at(y int) Row {
	if line := y / l.kit.Px(RowHeight); y >= 0 && line < len(l.painted) {
		return l.painted[line]
	}
	return Row{}
}

func (l *List) lineArea(line, width int) image.Rectangle {
	height := l.kit.Px(RowHeight)
	return image.Rect(0, line*height, width, (line+1)*height)
}

func (l *List) render(dst *ebiten.Image, area image.Rectangle) {
	if cursor := ui.CurrentPointer().At; cursor.In(area) {
		y := cursor.Y - area.Min.Y
		row := l.at(y)
		l.kit.tip = row.Tip
		if row.Pressable {
			l.kit.Box(dst, l.lineArea(y/l.kit.Px(RowHeight), area.Dx()).Add(area.Min), ui.Steel.Fade(0.6), ui.Nothing)
		}
	}
	l.show(dst, area, l.refresh)
	if shown, all := len(l.painted), len(l.lines); all > shown {
		thumb := max(area.Dy()*shown/all, l.kit.Px(12))
		top := area.Min.Y + (area.Dy()-thumb)*int(l.scroll)/(all-shown)
		l.kit.Pill(dst, image.Rect(area.Max.X+l.kit.Px(2), top, area.Max.X+l.kit.Px(5), top+thumb), ui.Faint)
	}
}

func (l *List) refresh(blank bool) {
	width := l.image.Bounds().Dx()
	l.rows = l.source(l.rows[:0])
	l.layOut(width)
	l.scrollToRevealed()
	l.scroll = max(0, min(l.scroll, float64(len(l.lines)-len(l.painted))))
	l.changed = l.changed[:0]
	for i := range l.painted {
		var row Row
		if at := int(l.scroll) + i; at < len(l.lines) {
			row = l.lines[at]
		}
		if blank || row != l.painted[i] {
			l.painted[i], l.changed = row, append(l.changed, i)
			l.image.SubImage(l.lineArea(i, width)).(*ebiten.Image).Clear()
			l.kit.addShapes(&row, l.lineArea(i, width))
		}
	}
	l.kit.batch.Flush(l.image.Image)
	for _, i := range l.changed {
		l.kit.drawText(l.image.Image, &l.painted[i], l.lineArea(i, width))
	}
}

// layOut wraps the rows into lines.
func (l *List) layOut(width int) {
	l.lines = l.lines[:0]
	for _, row := range l.rows {
		if !row.Wraps {
			l.lines = append(l.lines, row)
			continue
		}
		for _, row.Text = range l.kit.Wrap(l.kit.pen(row.Style, 0), row.Text, width-l.kit.textStart(&row)-l.kit.Px(3), maxLines) {
			l.lines = append(l.lines, row)
			row.Mark = min(row.Mark, Blank)
		}
	}
}

// scrollToRevealed carries out a Reveal.
func (l *List) scrollToRevealed() {
	if l.revealed == nil {
		return
	}
	last := 0
	for i, line := range l.lines {
		if l.revealed(line) {
			last = i
		}
	}
	const margin = 2
	l.scroll = math.Min(math.Max(l.scroll, float64(last+1+margin-len(l.painted))), float64(last-margin))
	l.revealed = nil
}
