//go:build !js

package windowtest

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"

	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/game/internal/safefile"
)

// Resize sets the window's size in pixels.
func (g *Game) Resize(width, height int) {
	g.t.Helper()
	g.screen, g.drawn = ebiten.NewImage(width, height), false
	g.must(g.session.SetOutsideScreen(g.screen))
}

// Frame draws a frame and returns it. Without a graphics card a frame costs as much as hundreds of updates.
func (g *Game) Frame() Picture {
	g.t.Helper()
	g.session.AdvanceFrame()
	g.check(g.session.WaitFrame() && g.session.CompositeFrame())
	g.drawn = true
	picture := image.NewRGBA(g.screen.Bounds())
	g.screen.ReadPixels(picture.Pix)
	return Picture{picture}
}

// Keep saves a frame as name.png in the folder TIPTOE_SHOTS, if that is set.
func (g *Game) Keep(name string) {
	g.t.Helper()
	if dir := os.Getenv("TIPTOE_SHOTS"); dir != "" {
		var file bytes.Buffer
		g.must((&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, g.Frame()))
		g.must(safefile.Write(filepath.Join(dir, name+".png"), file.Bytes()))
	}
}

// Picture is a frame, or a part of one in the frame's coordinates.
type Picture struct{ *image.RGBA }

// Part returns the part within a rectangle.
func (p Picture) Part(left, top, right, bottom int) Picture {
	return Picture{p.SubImage(image.Rect(left, top, right, bottom)).(*image.RGBA)}
}

// Find counts the pixels that are close to a colour, and returns their mean place.
func (p Picture) Find(wanted color.Color) (count int, middle image.Point) {
	want := color.RGBAModel.Convert(wanted).(color.RGBA)
	return p.where(func(x, y int) bool { return alike(p.RGBAAt(x, y), want) })
}

// FindShades is [Picture.Find] for a vivid colour at any brightness down to half, as a figure has in dim light.
func (p Picture) FindShades(wanted color.Color) (count int, middle image.Point) {
	want := color.RGBAModel.Convert(wanted).(color.RGBA)
	brightest := int(max(want.R, want.G, want.B))
	return p.where(func(x, y int) bool {
		got := p.RGBAAt(x, y)
		light := int(max(got.R, got.G, got.B))
		dimmed := func(channel uint8) uint8 { return uint8(min(int(channel)*light/max(brightest, 1), 255)) }
		return 2*light >= brightest && alike(got, color.RGBA{dimmed(want.R), dimmed(want.G), dimmed(want.B), 255})
	})
}

// Count is the first result of [Picture.Find].
func (p Picture) Count(wanted color.Color) int {
	count, _ := p.Find(wanted)
	return count
}

func (p Picture) where(matches func(x, y int) bool) (count int, middle image.Point) {
	for y := p.Rect.Min.Y; y < p.Rect.Max.Y; y++ {
		for x := p.Rect.Min.X; x < p.Rect.Max.X; x++ {
			if matches(x, y) {
				count, middle = count+1, middle.Add(image.Pt(x, y))
			}
		}
	}
	return count, middle.Div(max(count, 1))
}

func alike(a, b color.RGBA) bool {
	const tolerance = 12
	near := func(a, b uint8) bool { return max(a, b)-min(a, b) <= tolerance }
	return near(a.R, b.R) && near(a.G, b.G) && near(a.B, b.B)
}
