package treeview

import (
	"fmt"
	"image"

	"github.com/ebitenui/ebitenui/widget"
	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/game/overlay/treeview/graph"
	"tiptoe/game/ui"
)

const lineHeight, offered = 17, 9

// notes is the text below the fields: a mistake, then the words on offer or else why the node is not running.
type notes struct {
	editor *nodeEditor
	theme  *ui.Theme
	canvas *ui.Canvas
	image  ui.Buffer
	// painted is what the image holds.
	painted []noteLine
}

type noteLine struct {
	text, aside string
	pen         ui.Pen
	indent      int
	dot, fill   ui.Color
	// word is the number of the offered word, counted from 1, or 0.
	word int
}

func (n *notes) build(t *ui.Theme, e *nodeEditor) ui.Widget {
	n.image.Release()
	*n = notes{editor: e, theme: t}
	n.canvas = t.Canvas(0, (offered+6)*lineHeight, n.paint)
	widget.WidgetOpts.MouseButtonPressedHandler(func(press *widget.WidgetMouseButtonPressedEventArgs) {
		if at := press.OffsetY / t.Px(lineHeight); at >= 0 && at < len(n.painted) && e.active != "" {
			if word := n.painted[at].word; word > 0 && word <= len(e.completion.words) {
				e.accept(word - 1)
				e.starting = true
			}
		}
	})(n.canvas.GetWidget())
	return n.canvas
}

func (n *notes) covers(pixel image.Point) bool { return pixel.In(n.canvas.GetWidget().Rect) }

// paint takes all the room down to the bottom of the panel, and repaints the lines that have changed.
func (n *notes) paint(dst *ebiten.Image, area image.Rectangle) {
	t, height := n.theme, n.theme.Px(lineHeight)
	if area.Max.Y = n.editor.panel.GetWidget().Rect.Max.Y - t.Px(4); area.Dy() < height || n.editor.selected == nil {
		return
	}
	if n.image.Fit(area.Size(), nil) {
		n.painted = make([]noteLine, area.Dy()/height)
	}
	lines := n.lines(area.Dx())
	for i := range n.painted {
		var line noteLine
		if i < len(lines) {
			line = lines[i]
		}
		if line != n.painted[i] {
			n.painted[i] = line
			n.paintLine(line, image.Rect(0, i*height, area.Dx(), (i+1)*height))
		}
	}
	ui.DrawAt(dst, n.image.Image, area.Min)
}

func (n *notes) paintLine(line noteLine, area image.Rectangle) {
	t, dst := n.theme, n.image.SubImage(area).(*ebiten.Image)
	if dst.Clear(); line.text == "" {
		return
	}
	if line.fill != ui.Nothing {
		t.Box(dst, area, line.fill, ui.Nothing)
	}
	if area.Min.X += line.indent; line.dot != ui.Nothing {
		t.Pill(dst, square(image.Pt(area.Min.X-t.Px(7), (area.Min.Y+area.Max.Y)/2), t.Px(7)), line.dot)
	}
	if line.aside != "" {
		area.Max.X -= t.Px(4)
		t.Small.In(ui.Faint).Right().DrawIn(dst, line.aside, area)
		area.Max.X -= t.Small.Width(line.aside) + t.Px(6)
	}
	line.pen.DrawIn(dst, line.text, area)
}

func (n *notes) lines(width int) (lines []noteLine) {
	t, e := n.theme, n.editor
	wrap := func(line noteLine) {
		const most = 6
		for _, line.text = range t.Wrap(line.pen, line.text, width-line.indent, most) {
			lines, line.dot = append(lines, line), ui.Nothing
		}
	}
	wrap(noteLine{text: e.mistake, pen: t.Body.In(ui.Danger)})
	if e.active != "" {
		return append(lines, n.offer(width)...)
	}
	for _, line := range e.explanation() {
		wrap(n.styled(line))
	}
	for _, r := range e.loaded.Replacements {
		if e.selected.Mentions(r.Name) {
			r.OldFile = graph.FileName(r.OldFile)
			wrap(noteLine{text: ui.Capitalize(r.Effect()) + ".", pen: t.Small.In(ui.Lamp)})
		}
	}
	for _, w := range e.selected.Warnings {
		wrap(noteLine{text: "Warning: " + w.Cause + "; " + w.Remedy, pen: t.Small.In(ui.Caution)})
	}
	return lines
}

func (n *notes) styled(line graph.Line) noteLine {
	t := n.theme
	styled := noteLine{text: line.Text, pen: t.Body, indent: t.Px(13 * float32(line.Depth+1))}
	switch line.Tone {
	case graph.Verdict:
		styled.pen, styled.indent = t.Strong, 0
	case graph.Detail:
		styled.pen, styled.indent = t.Small, t.Px(20)*min(line.Depth, 1)+t.Px(13)*max(line.Depth-1, 0)
	case graph.Holds:
		styled.dot = ui.Player
	case graph.Blocks:
		styled.dot = ui.Danger
	case graph.Idle:
		styled.dot, styled.pen = ui.Steel, t.Body.In(ui.Muted)
	}
	return styled
}

// offer lists the words round the highlighted one, and then what that one means.
func (n *notes) offer(width int) []noteLine {
	t, c, highlighted := n.theme, n.editor.completion, n.editor.highlighted
	lines := []noteLine{{text: "Enter applies, Tab completes, Esc cancels.", pen: t.Small.In(ui.Faint)}}
	explain := func(text string, pen ui.Pen) {
		for _, line := range t.Wrap(pen, text, width, 4) {
			lines = append(lines, noteLine{text: line, pen: pen})
		}
	}
	if c.call.Name != "" {
		explain(c.call.Usage(), t.Small.In(ui.Lamp))
	}
	first := max(0, highlighted-offered+1)
	for i, word := range c.words[first:min(len(c.words), first+offered)] {
		line := noteLine{text: word.Usage(), aside: word.Sort, pen: t.Body, indent: t.Px(4), word: first + i + 1}
		if first+i == highlighted {
			line.fill, line.pen = ui.Steel, t.Body.In(ui.Lamp)
		}
		lines = append(lines, line)
	}
	if more := len(c.words) - first - offered; more > 0 {
		lines = append(lines, noteLine{text: fmt.Sprintf("and %d more", more), pen: t.Small.In(ui.Faint), indent: t.Px(4)})
	}
	if len(c.words) > 0 {
		explain(c.words[highlighted].Doc, t.Small)
	} else {
		explain(c.call.Doc, t.Small)
	}
	return lines
}
