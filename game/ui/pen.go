package ui

import (
	"image"
	"math"
	"sort"
	"strings"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
)

// Pen measures and draws plain text, in pixels.
type Pen struct {
	Face text.Face
	Ink  Color
	// Align says which part of a line stands at the x it is drawn at.
	Align text.Align
}

// longestLine is more letters than any screen shows in a line. It bounds the
// cost of measuring text that came from a file.
const longestLine = 400

// In returns the pen with another ink.
func (p Pen) In(ink Color) Pen { p.Ink = ink; return p }

// Centered returns a pen that centres its lines.
func (p Pen) Centered() Pen { p.Align = text.AlignCenter; return p }

// Right returns a pen that aligns the ends of its lines.
func (p Pen) Right() Pen { p.Align = text.AlignEnd; return p }

// Width returns the width of a line.
func (p Pen) Width(line string) int {
	return int(math.Ceil(text.AdvanceAt(line, len(line), p.Face)))
}

// Height returns the distance from one line to the next.
func (p Pen) Height() int {
	m := p.Face.Metrics()
	return int(math.Ceil((m.HAscent + m.HDescent) * 1.15))
}

// Size returns the room that some lines take.
func (p Pen) Size(lines []string) image.Point {
	size := image.Pt(0, len(lines)*p.Height())
	for _, line := range lines {
		size.X = max(size.X, p.Width(line))
	}
	return size
}

// Draw writes a line whose middle is at height y.
func (p Pen) Draw(dst *ebiten.Image, line string, x, y float32) {
	var op text.DrawOptions
	op.PrimaryAlign, op.SecondaryAlign = p.Align, text.AlignCenter
	op.GeoM.Translate(math.Round(float64(x)), math.Round(float64(y)))
	op.ColorScale.ScaleWithColor(p.Ink)
	text.Draw(dst, line, p.Face, &op)
}

// DrawIn writes a line halfway down an area, cut short if it is too wide.
func (p Pen) DrawIn(dst *ebiten.Image, line string, area image.Rectangle) {
	x := [...]int{text.AlignStart: area.Min.X, text.AlignCenter: (area.Min.X + area.Max.X) / 2, text.AlignEnd: area.Max.X}[p.Align]
	p.Draw(dst, p.Fit(line, area.Dx()), float32(x), float32(area.Min.Y+area.Max.Y)/2)
}

// DrawLines writes lines from the top of an area down.
func (p Pen) DrawLines(dst *ebiten.Image, lines []string, area image.Rectangle) {
	area.Max.Y = area.Min.Y + p.Height()
	for _, line := range lines {
		p.DrawIn(dst, line, area)
		area = area.Add(image.Pt(0, area.Dy()))
	}
}

// Fit returns words as one line no wider than width, with an ellipsis if it was cut.
func (p Pen) Fit(words string, width int) string {
	line := strings.Map(printable, words)
	if len(line) <= longestLine && p.Width(line) <= width {
		return line
	}
	head := p.head(line, width-p.Width("…"))
	if head == line {
		return line
	}
	return strings.TrimRight(head, " ") + "…"
}

// Wrap breaks words into at most limit lines no wider than width, at spaces
// where it can. The last line ends in an ellipsis if something was left out.
func (p Pen) Wrap(words string, width, limit int) []string {
	var lines []string
	for words = strings.TrimSpace(words); words != ""; {
		if len(lines) >= limit-1 {
			return append(lines, p.Fit(words, width))
		}
		paragraph, _, _ := strings.Cut(words, "\n")
		line := p.head(paragraph, width)
		if len(line) < len(paragraph) {
			if space := strings.LastIndexByte(paragraph[:len(line)+1], ' '); space > 0 {
				line = line[:space]
			}
		}
		lines = append(lines, strings.Map(printable, line))
		words = strings.TrimSpace(words[len(line):])
	}
	return lines
}

// head returns the longest start of line that fits, and at least one letter.
func (p Pen) head(line string, width int) string {
	var ends []int
	for at := range line {
		if len(ends) == longestLine {
			line = line[:at]
			break
		}
		if at > 0 {
			ends = append(ends, at)
		}
	}
	if p.Width(line) <= width {
		return line
	}
	ends = append(ends, len(line))
	fitting := sort.Search(len(ends), func(i int) bool { return p.Width(line[:ends[i]]) > width })
	return line[:ends[max(fitting, 1)-1]]
}

func printable(r rune) rune {
	if unicode.IsControl(r) || r == '\u2028' || r == '\u2029' {
		return ' '
	}
	return r
}
