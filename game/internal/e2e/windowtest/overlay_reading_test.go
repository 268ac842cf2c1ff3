//go:build !js

package windowtest_test

import (
	"image"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"

	"tiptoe/game/internal/e2e/windowtest"
	"tiptoe/game/ui"
)

// reader finds words on the overlay's panels, by their shapes in its typefaces.
type reader struct {
	*windowtest.Game
	*ui.Theme
	t *testing.T
}

func reading(t *testing.T, g *windowtest.Game) reader {
	return reader{g, ui.NewDenseTheme(new(ui.Fonts), 1), t}
}

// stencil lists the pixels that some words cover, and those round them that they leave dark.
type stencil struct {
	size       image.Point
	inked, gap []image.Point
}

// cut makes the stencil of words that are drawn a fraction of a pixel to the right.
func cut(pen ui.Pen, words string, fraction float64) stencil {
	const border = 3
	s := stencil{size: image.Pt(pen.Width(words)+2*border, 17)}
	canvas := ebiten.NewImage(s.size.X, s.size.Y)
	var options text.DrawOptions
	options.PrimaryAlign, options.SecondaryAlign = pen.Align, text.AlignCenter
	x := [...]int{text.AlignStart: border, text.AlignCenter: s.size.X / 2, text.AlignEnd: s.size.X - border}[pen.Align]
	options.GeoM.Translate(float64(x)+fraction, 9)
	text.Draw(canvas, words, pen.Face, &options)
	pixels := make([]byte, 4*s.size.X*s.size.Y)
	canvas.ReadPixels(pixels)
	for i := range s.size.X * s.size.Y {
		switch at, alpha := image.Pt(i%s.size.X, i/s.size.X), pixels[4*i+3]; {
		case alpha > 200:
			s.inked = append(s.inked, at)
		case alpha == 0 && at.X > 0 && at.X < s.size.X-1:
			s.gap = append(s.gap, at)
		}
	}
	return s
}

func (s stencil) fits(p windowtest.Picture, corner image.Point) bool {
	all := func(points []image.Point, want bool) bool {
		for _, at := range points {
			if c := p.RGBAAt(corner.X+at.X, corner.Y+at.Y); (max(c.R, c.G, c.B) > 100) != want {
				return false
			}
		}
		return true
	}
	return all(s.inked, true) && all(s.gap, false)
}

// find returns the middle of some words in a picture.
func find(p windowtest.Picture, pen ui.Pen, words string) (image.Point, bool) {
	// Each alignment puts the letters at other fractions of a pixel.
	for i, aligned := range []ui.Pen{pen, pen.Centered(), pen.Centered(), pen.Right()} {
		s := cut(aligned, words, [...]float64{0, 0, 0.5, 0}[i])
		for y := p.Rect.Min.Y; y < p.Rect.Max.Y; y++ {
			for x := p.Rect.Min.X; x < p.Rect.Max.X; x++ {
				if s.fits(p, image.Pt(x, y)) {
					return image.Pt(x, y).Add(s.size.Div(2)), true
				}
			}
		}
	}
	return image.Point{}, false
}

// read is find for words that must be there.
func (r reader) read(p windowtest.Picture, pen ui.Pen, words string) image.Point {
	r.t.Helper()
	at, found := find(p, pen, words)
	if !found {
		r.t.Fatalf("%q is not on screen within %v", words, p.Rect)
	}
	return at
}

// push clicks the button with a label.
func (r reader) push(label string) {
	r.t.Helper()
	at := r.read(r.Frame(), r.Strong, label)
	r.Click(at.X, at.Y)
}
