package treeview

import (
	"image"
	"strconv"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/ai/tree"
	"tiptoe/game/overlay/treeview/graph"
	"tiptoe/game/ui"
)

// textSize is in points. Below leastText pixels, text is left out.
const textSize, leastText = 12, 7

// painter draws rows and titles. Laying out text costs far more than showing it, so each keeps
// its image for as long as it looks the same, and panning only copies those.
type painter struct {
	theme  *ui.Theme
	fonts  ui.Fonts
	white  *ebiten.Image
	widths map[string]float32
	images map[look]*picture
	// scale is the number of pixels in a point, and paints counts the times that the graph was painted.
	scale  float32
	paints int
}

// look is all that an image depends on.
type look struct {
	kind              lookKind
	size              image.Point
	scale             float32
	when, name, note  string
	split, lines      int
	fill, ink         ui.Color
	whenFill, whenInk ui.Color
	mark              mark
	whenSleep, asleep graph.Sleep
	warned            bool
}

type lookKind uint8

const (
	rowLook lookKind = iota
	titleLook
	countLook
)

// mark is the shape before a body's text.
type mark uint8

const (
	noMark mark = iota
	folded
	unfolded
	choice   // One of the children runs, by priority.
	steps    // They run in order.
	together // They run side by side.
	loop
	filter // It changes its child's result, or lets it finish.
)

var compositeMarks = map[string]mark{
	"select": choice, "fallback": choice, "scored": choice, "random": choice, "sequence": steps,
	"all": together, "any": together, "race": together, "forever": loop, "invert": filter, "succeed": filter, "commit": filter,
}

type picture struct {
	ui.Buffer
	// shown is the paint that last used it.
	shown int
}

func (p *painter) reset(t *ui.Theme) {
	for _, picture := range p.images {
		picture.Release()
	}
	p.theme, p.widths, p.images = t, map[string]float32{}, map[look]*picture{}
}

func (p *painter) begin(scale float32) { p.scale, p.paints = scale, p.paints+1 }

// end frees the images that have gone unused for a while.
func (p *painter) end() {
	const kept = 12
	for l, picture := range p.images {
		if picture.shown < p.paints-kept {
			picture.Release()
			delete(p.images, l)
		}
	}
}

// width measures a text in points, with a little to spare for other zooms.
func (p *painter) width(text string) float32 {
	const longest = 200
	width, known := p.widths[text]
	if !known {
		width = 1.03*float32(p.fonts.Pen(ui.Medium, textSize, 0).Width(text[:min(len(text), longest)])) + 1
		p.widths[text] = width
	}
	return width
}

// isCut reports whether some of a row's text cannot be read.
func (p *painter) isCut(row *graph.Row) bool {
	const room = graph.MarkWidth + graph.Padding - 1
	when := p.conditionLines(row.Modifier("when"), p.px(row.Split-row.Box.Min.X), row.Lines)
	return p.scale*textSize < 9 || len(when) > 0 && strings.HasSuffix(when[len(when)-1], "…") ||
		p.width(row.Name())+p.width(row.Note())+room-2 > row.Box.Max.X-row.Split
}

// conditionLines breaks a condition for a box of some width in pixels.
func (p *painter) conditionLines(when string, width, most int) []string {
	return p.fonts.Pen(ui.Regular, textSize*p.scale, 0).Wrap(when, width-p.px(graph.MarkWidth)-p.px(2), most)
}

func (p *painter) px(points float32) int { return round(points * p.scale) }

func (p *painter) fill(dst *ebiten.Image, area image.Rectangle, ink ui.Color) {
	if area = area.Intersect(dst.Bounds()); area.Empty() {
		return
	}
	if p.white == nil {
		p.white = ebiten.NewImage(1, 1)
		p.white.WritePixels([]byte{0xff, 0xff, 0xff, 0xff})
	}
	var op ebiten.DrawImageOptions
	op.GeoM.Scale(float64(area.Dx()), float64(area.Dy()))
	op.GeoM.Translate(float64(area.Min.X), float64(area.Min.Y))
	op.ColorScale.ScaleWithColor(ink)
	dst.DrawImage(p.white, &op)
}

// show draws the image for a look, after painting it if it is new.
func (p *painter) show(dst *ebiten.Image, l look, area image.Rectangle, paint func(*ebiten.Image, look)) {
	if l.size, l.scale = area.Size(), p.scale; area.Empty() {
		return
	}
	kept := p.images[l]
	if kept == nil {
		kept = &picture{}
		kept.Fit(l.size, nil)
		paint(kept.Image, l)
		p.images[l] = kept
	}
	kept.shown = p.paints
	ui.DrawAt(dst, kept.Image, area.Min)
}

// title heads a frame. From afar, where the rows have no text, it is written over them at a size that can be read.
func (p *painter) title(dst *ebiten.Image, f *graph.Frame, frame image.Rectangle) {
	if p.scale*textSize >= leastText {
		frame.Max.Y = frame.Min.Y + p.px(graph.TitleHeight)
		p.show(dst, look{kind: titleLook, name: f.Title, note: f.File}, frame, p.paintTitle)
		return
	}
	if height := p.theme.Px(14); frame.Dy() >= height-2 {
		frame.Max.Y = frame.Min.Y + height
		p.show(dst, look{kind: titleLook, name: f.Title}, frame, func(dst *ebiten.Image, l look) {
			p.fill(dst, dst.Bounds().Inset(1), ui.Deep.Fade(0.9))
			p.theme.Small.In(ui.Paper).DrawIn(dst, l.name, dst.Bounds().Inset(2))
		})
	}
}

func (p *painter) paintTitle(dst *ebiten.Image, l look) {
	area, small := image.Rectangle{Max: l.size}.Inset(1), p.fonts.Pen(ui.Regular, 10*p.scale, ui.Faint)
	area.Min.X, area.Max.X = p.px(graph.Padding+1), area.Max.X-p.px(graph.Padding-2)
	for _, column := range []string{"wakes", "runs"} {
		small.Right().DrawIn(dst, column, area)
		area.Max.X -= p.px(graph.CountWidth + 1)
	}
	pen := p.fonts.Pen(ui.Bold, textSize*p.scale, ui.Paper)
	pen.DrawIn(dst, l.name, area)
	if area.Min.X += pen.Width(l.name) + p.px(6); area.Dx() > p.px(30) {
		small.DrawIn(dst, l.note, area)
	}
}

// row draws a node and its counts, on a line that reaches to its frame's right edge.
func (p *painter) row(dst *ebiten.Image, row *graph.Row, line image.Rectangle) {
	l, box := lookOf(row), line
	l.split, box.Max.X = p.px(row.Split-row.Box.Min.X), line.Min.X+p.px(row.Box.Max.X-row.Box.Min.X)
	if p.scale*textSize < leastText {
		p.fill(dst, box, l.fill.Mix(l.ink, 0.25))
		return
	}
	p.show(dst, l, box, p.paintRow)
	wakes := ui.Muted
	if l.whenSleep.Waits && l.whenSleep.Reason == tree.ReasonPoll {
		wakes = ui.PollWake
	}
	cell := image.Rect(line.Max.X-p.px(graph.CountWidth+graph.Padding-1), line.Min.Y, line.Max.X-p.px(graph.Padding-1), line.Max.Y)
	p.count(dst, row.Wakes, wakes, cell)
	p.count(dst, row.Runs, ui.Muted, cell.Sub(image.Pt(p.px(graph.CountWidth+1), 0)))
}

func (p *painter) count(dst *ebiten.Image, count int, ink ui.Color, cell image.Rectangle) {
	text := strconv.Itoa(count)
	if count >= 10_000 {
		text = strconv.Itoa(count/1000) + "k"
	}
	if count > 0 {
		p.show(dst, look{kind: countLook, name: text, ink: ink}, cell, func(dst *ebiten.Image, l look) {
			p.fonts.Pen(ui.Regular, 11*p.scale, l.ink).Right().Draw(dst, l.name, float32(l.size.X), float32(l.size.Y)/2)
		})
	}
}

func lookOf(row *graph.Row) look {
	l := look{
		when: row.Modifier("when"), lines: row.Lines, name: row.Name(), note: row.Note(), mark: compositeMarks[row.Composite],
		fill: ui.Slate.Mix(ui.Steel, 0.45), ink: ui.Paper, whenFill: ui.Slate.Mix(ui.Deep, 0.25), whenInk: ui.Muted.Mix(ui.Paper, 0.6),
		whenSleep: row.ConditionSleep(), asleep: row.BodySleep(), warned: len(row.Warnings) > 0,
	}
	switch {
	case row.Open:
		l.mark = unfolded
	case row.Folds():
		l.mark = folded
	case row.Composite != "":
		l.fill, l.ink = ui.Deep.Mix(ui.StartWake, 0.2), ui.Paper.Mix(ui.StartWake, 0.5)
	}
	switch {
	case row.Running && len(row.Below) == 0:
		l.fill, l.ink = ui.Player, ui.Night
	case row.Running:
		l.fill, l.ink = ui.Deep.Mix(ui.Player, 0.36), ui.Paper
	case row.Barred:
		l.fill = ui.Deep.Mix(ui.Danger, 0.35)
	}
	if c := row.Check; row.Running || c != nil && c.Watched && c.Answer == tree.Yes {
		l.whenFill, l.whenInk = ui.Deep.Mix(ui.Player, 0.18), ui.Player
	} else if c == nil || !c.Watched {
		l.whenInk = ui.Faint.Mix(ui.Muted, 0.6)
	}
	return l
}

func (p *painter) paintRow(dst *ebiten.Image, l look) {
	whole := image.Rectangle{Max: l.size}
	body := image.Rect(l.split, 0, l.size.X, l.size.Y)
	markAt := func(box image.Rectangle) image.Point { return image.Pt(box.Min.X+p.px(graph.MarkWidth/2), l.size.Y/2) }
	if l.when != "" {
		p.theme.Box(dst, whole, l.whenFill, ui.Nothing)
		lines := p.conditionLines(l.when, l.split, l.lines)
		for i, line := range lines {
			y := float32(l.size.Y)/2 + (float32(i)-float32(len(lines)-1)/2)*graph.Leading*p.scale
			p.fonts.Pen(ui.Regular, textSize*p.scale, l.whenInk).Draw(dst, line, float32(p.px(graph.MarkWidth)), float32(int(y)))
		}
		p.paintSleep(dst, l.whenSleep, markAt(whole))
	}
	p.theme.Box(dst, body, l.fill, ui.Nothing)
	if l.asleep.Waits && l.mark == noMark {
		p.paintSleep(dst, l.asleep, markAt(body))
	} else {
		p.paintMark(dst, l.mark, markAt(body), l.ink)
		p.paintSleep(dst, l.asleep, image.Pt(l.size.X-p.px(4), p.px(5)))
	}
	pen, area := p.fonts.Pen(ui.Medium, textSize*p.scale, l.ink), image.Rect(l.split+p.px(graph.MarkWidth), 0, l.size.X-p.px(2), l.size.Y)
	pen.DrawIn(dst, l.name, area)
	if area.Min.X += pen.Width(l.name) + p.px(graph.Padding); l.note != "" && area.Dx() > p.px(20) {
		p.fonts.Pen(ui.Regular, textSize*p.scale, l.ink.Fade(0.65)).DrawIn(dst, l.note, area)
	}
	if l.warned {
		p.fill(dst, image.Rect(p.px(3), l.size.Y-max(1, p.px(1.5)), l.size.X-p.px(3), l.size.Y), ui.Caution)
	}
}

func (p *painter) paintSleep(dst *ebiten.Image, s graph.Sleep, at image.Point) {
	if s.Waits {
		p.theme.Pill(dst, square(at, p.px(7)+4), ui.Night.Fade(0.75))
		p.theme.Pill(dst, square(at, p.px(7)), ui.ReasonColor(s.Reason))
	}
}

// markBars draws each mark as bars, given as left, top, right and bottom in points from its middle.
var markBars = map[mark][][4]float32{
	folded:   {{-2, -4, -1, 4}, {-1, -3, 0, 3}, {0, -2, 1, 2}, {1, -1, 2, 1}},
	unfolded: {{-4, -2, 4, -1}, {-3, -1, 3, 0}, {-2, 0, 2, 1}, {-1, 1, 1, 2}},
	choice:   {{-3, -4, -2, 4}, {-2, -4, 4, -2}, {-2, 0, 1, 1}, {-2, 3, 1, 4}},
	steps:    {{-3, -4, 0, -2}, {-1, -1, 2, 1}, {1, 2, 4, 4}},
	together: {{-3, -4, -1, 4}, {1, -4, 3, 4}},
	loop:     {{-2, -4, 3, -3}, {-3, -3, -2, 3}, {-2, 3, 3, 4}, {3, 0, 4, 3}, {2, -5, 4, -2}},
	filter:   {{-1, -3, 1, 3}, {-2, -2, 2, 2}, {-3, -1, 3, 1}},
}

func (p *painter) paintMark(dst *ebiten.Image, m mark, at image.Point, ink ui.Color) {
	for _, bar := range markBars[m] {
		area := image.Rect(p.px(bar[0]), p.px(bar[1]), p.px(bar[2]), p.px(bar[3]))
		area.Max = image.Pt(max(area.Max.X, area.Min.X+1), max(area.Max.Y, area.Min.Y+1))
		p.fill(dst, area.Add(at), ink.Fade(0.85))
	}
}
