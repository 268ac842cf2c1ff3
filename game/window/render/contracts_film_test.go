//go:build film

package render_test

import (
	"bytes"
	"cmp"
	"flag"
	"image"
	"image/color"
	"image/png"
	"maps"
	"os"
	"slices"
	"testing"

	xdraw "golang.org/x/image/draw"
	"golang.org/x/image/font"
	"golang.org/x/image/font/basicfont"
	"golang.org/x/image/math/fixed"

	"tiptoe/game/headless/contract"
	"tiptoe/game/internal/e2e/windowtest/display"
	"tiptoe/game/window/render/paint"
	"tiptoe/levels"
)

var picturePath = flag.String("picture", "contracts.png", "where to write the picture of twelve contracts")

// TestDrawTwelveContracts draws the first twelve seeds as the game does, with the lights up.
func TestDrawTwelveContracts(t *testing.T) {
	display.Need(t)
	const columns, rows, width, height, caption, finer = 4, 3, 320, 280, 18, 5
	sheet := image.NewRGBA(image.Rect(0, 0, columns*width, rows*(height+caption)))
	xdraw.Draw(sheet, sheet.Rect, image.Black, image.Point{}, xdraw.Src)
	for i := range columns * rows {
		made, err := contract.Make(t.Context(), contract.Code{Difficulty: 2, Seed: uint64(i + 1)}, contract.Options{Workers: 1})
		if err != nil {
			t.Fatal(err)
		}
		level, err := made.Level(levels.Options{Guards: levels.OwnGuards})
		if err != nil {
			t.Fatal(err)
		}
		level.Ambient = 0.6
		zoom := finer * min(float32(width-8)/float32(level.Width), float32(height-4)/float32(level.Height))
		large := newScene(t, level, false, paint.Camera{Zoom: zoom, Width: finer * width, Height: finer * height}).picture()
		cell := image.Rect(0, 0, width, height).Add(image.Pt(i%columns*width, i/columns*(height+caption)))
		xdraw.BiLinear.Scale(sheet, cell, large, large.Rect, xdraw.Src, nil)
		pen := font.Drawer{Dst: sheet, Src: image.White, Face: basicfont.Face7x13}
		pen.Dot = fixed.P(cell.Min.X+(width-pen.MeasureString(level.Name).Round())/2, cell.Max.Y+13)
		pen.DrawString(level.Name)
	}
	var file bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&file, commonestColors(sheet)); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(*picturePath, file.Bytes(), 0o644); err != nil {
		t.Fatal(err)
	}
}

// commonestColors redraws a picture in 256 colours, which makes its file small.
func commonestColors(picture *image.RGBA) *image.Paletted {
	const coarse = 0xf8
	counts := map[uint32]int{}
	for p := range slices.Chunk(picture.Pix, 4) {
		counts[uint32(p[0]&coarse)<<16|uint32(p[1]&coarse)<<8|uint32(p[2]&coarse)]++
	}
	palette := color.Palette{color.White}
	for _, c := range slices.SortedFunc(maps.Keys(counts), func(a, b uint32) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) }) {
		next := color.RGBA{uint8(c>>16) + 4, uint8(c>>8) + 4, uint8(c) + 4, 255}
		// A colour close to one that is taken would crowd out the rare, bright ones.
		if near := color.RGBAModel.Convert(palette.Convert(next)).(color.RGBA); len(palette) < 256 && apart(near, next) {
			palette = append(palette, next)
		}
	}
	small := image.NewPaletted(picture.Rect, palette)
	xdraw.Draw(small, small.Rect, picture, image.Point{}, xdraw.Src)
	return small
}

func apart(a, b color.RGBA) bool {
	gap := func(x, y uint8) uint8 { return max(x, y) - min(x, y) }
	return max(gap(a.R, b.R), gap(a.G, b.G), gap(a.B, b.B)) > 10
}
