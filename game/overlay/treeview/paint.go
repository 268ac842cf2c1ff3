package treeview

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/ai/geom"
	"tiptoe/ai/tree/treefile/treeedit"
	"tiptoe/game/overlay/treeview/graph"
	"tiptoe/game/ui"
)

// paint draws the frames and their links. ebitenui has no widget for a graph.
func (v *view) paint(screen *ebiten.Image, area image.Rectangle) {
	dst := screen.SubImage(area).(*ebiten.Image)
	v.painter.fill(dst, area, ui.Night)
	if v.layout == nil {
		return
	}
	v.painter.begin(v.scale())
	var visible []*graph.Frame
	for _, f := range v.layout.Frames {
		if v.paintLink(dst, f); v.pixelsOf(f.Box).Overlaps(area) {
			visible = append(visible, f)
			v.paintFrame(dst, f)
		}
	}
	// The shapes above are of one image and these of others. Keeping them apart lets each lot be drawn at once.
	for _, f := range visible {
		for _, row := range f.Rows {
			if line := v.pixelsOf(geom.Rect{Min: row.Box.Min, Max: geom.V(f.Box.Max.X, row.Box.Max.Y)}); line.Overlaps(area) {
				v.painter.row(dst, row, line)
			}
		}
		v.painter.title(dst, f, v.pixelsOf(f.Box))
	}
	v.paintCursor(dst)
	if v.selected != nil { // Nothing may show through the panel's small text.
		v.painter.fill(dst, v.editor.panel.GetWidget().Rect, ui.Night)
	}
	v.painter.end()
}

// lineOf returns the look of a line that leads to a node.
func (v *view) lineOf(n *graph.Node) (ink ui.Color, thickness int) {
	if n.Running {
		return ui.Player, max(1, round(2*v.scale()))
	}
	return ui.Faint.Mix(ui.Steel, 0.4), max(1, round(v.scale()))
}

// path draws level and upright lines from point to point.
func (v *view) path(dst *ebiten.Image, to *graph.Node, points ...geom.Vec) {
	ink, thickness := v.lineOf(to)
	for i := 1; i < len(points); i++ {
		line := v.pixelsOf(geom.Rect{Min: points[i-1], Max: points[i]}).Canon().Sub(image.Pt(thickness/2, thickness/2))
		line.Max = line.Max.Add(image.Pt(thickness, thickness))
		v.painter.fill(dst, line, ink)
	}
}

func middleOf(row *graph.Row) float32 { return (row.Box.Min.Y + row.Box.Max.Y) / 2 }

func (v *view) paintLink(dst *ebiten.Image, f *graph.Frame) {
	const lanes, laneWidth = 4, 4
	from := f.From
	if from == nil {
		return
	}
	lit := f.Rows[0].Node
	if from.Composite != "" {
		lit = from.Node
	}
	if f.Stacked && from.EndsChain() {
		x := from.Split + graph.MarkWidth/2
		v.path(dst, lit, geom.V(x, from.Frame.Box.Max.Y), geom.V(x, f.Box.Min.Y))
		return
	}
	start, end := geom.V(from.Frame.Box.Max.X, middleOf(from)), f.Box.Min.Add(geom.V(0, graph.Pitch/2-1))
	if f.Stacked {
		end.X = f.Box.Max.X
	}
	lane := f.Lane % lanes
	if end.Y > start.Y { // Links that go down turn the sooner the lower they start, and so do not cross.
		lane = lanes - 1 - lane
	}
	x := start.X + float32(10+lane*laneWidth)
	if f.Stacked {
		x = start.X + laneWidth + 1
	}
	v.path(dst, lit, start, geom.V(x, start.Y), geom.V(x, end.Y), end)
}

func (v *view) paintFrame(dst *ebiten.Image, f *graph.Frame) {
	box, edge := v.pixelsOf(f.Box), ui.Steel
	if f.From == nil || f.From.Running {
		edge = ui.Steel.Mix(ui.Player, 0.35)
	}
	v.painter.fill(dst, box, edge)
	v.painter.fill(dst, box.Inset(1), ui.Deep)
	for _, running := range []bool{false, true} {
		for _, row := range f.Rows {
			if parent := row.Parent; parent != nil && row.Running == running {
				x, y := parent.Box.Min.X+graph.Indent/2, middleOf(row)
				v.path(dst, row.Node, geom.V(x, parent.Box.Max.Y), geom.V(x, y), geom.V(row.Box.Min.X, y))
			}
		}
	}
}

// paintCursor marks the selected row and the one under the cursor, or where a dragged one would go.
func (v *view) paintCursor(dst *ebiten.Image) {
	t, p := v.theme, &v.pointer
	if row := v.layout.RowOf(v.selected); row != nil {
		ink := ui.Lamp
		if v.mistake != "" {
			ink = ui.Danger
		}
		t.Box(dst, v.pixelsOf(row.Box).Inset(-1), ui.Nothing, ink)
		t.Box(dst, v.pixelsOf(row.Box).Inset(-2), ui.Nothing, ink)
	}
	if p.gesture == dragging {
		t.Box(dst, v.pixelsOf(p.pressed.Box), ui.Night.Fade(0.6), ui.Nothing)
	}
	if p.hovered != nil {
		switch box := v.pixelsOf(p.hovered.Box); {
		case p.gesture != dragging:
			t.Box(dst, box, ui.Paper.Fade(0.07), ui.Nothing)
		case p.where == treeedit.Inside:
			t.Box(dst, box, ui.Lamp.Fade(0.25), ui.Lamp)
		case p.where == treeedit.Before:
			v.painter.fill(dst, image.Rect(box.Min.X, box.Min.Y-2, box.Max.X, box.Min.Y), ui.Lamp)
		default:
			v.painter.fill(dst, image.Rect(box.Min.X, box.Max.Y, box.Max.X, box.Max.Y+2), ui.Lamp)
		}
	}
	if p.gesture == dragging {
		v.paintTag(dst, p.pressed.Name())
	} else if p.gesture == noGesture && p.hovered != nil && v.painter.isCut(p.hovered) {
		v.paintTag(dst, wholeText(p.hovered.Node))
	}
}

func wholeText(n *graph.Node) string {
	text := n.Name() + "  " + n.Note()
	if when := n.Modifier("when"); when != "" {
		return "when " + when + ":  " + text
	}
	return text
}

// paintTag writes a line beside the cursor.
func (v *view) paintTag(dst *ebiten.Image, text string) {
	t, room := v.theme, dst.Bounds()
	if v.selected != nil && !v.editor.onLeft {
		room.Max.X -= t.Px(detailsWidth)
	}
	size := image.Pt(min(t.Body.Width(text)+t.Px(14), room.Dx()), t.Px(22))
	corner := v.pointer.was.Add(image.Pt(t.Px(12), t.Px(14)))
	corner = image.Pt(min(corner.X, room.Max.X-size.X), min(corner.Y, room.Max.Y-size.Y))
	box := image.Rectangle{corner, corner.Add(size)}
	t.Box(dst, box, ui.Slate, ui.Faint)
	t.Body.Centered().DrawIn(dst, text, box)
}
