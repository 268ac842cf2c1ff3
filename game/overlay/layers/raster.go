package layers

import (
	"image"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/ai/geom"
	"tiptoe/game/ui"
)

// Raster is a coarse picture that is filled cell by cell and drawn enlarged.
type Raster struct {
	cells   *image.RGBA
	image   ui.Buffer
	changed bool
}

// Reset clears it, at a size in cells.
func (r *Raster) Reset(width, height int) {
	if r.image.Fit(image.Pt(width, height), nil) {
		r.cells = image.NewRGBA(r.image.Bounds())
	}
	clear(r.cells.Pix)
	r.changed = true
}

// Set fills a cell.
func (r *Raster) Set(x, y int, ink ui.Color) {
	red, green, blue, alpha := ink.RGBA()
	r.changed = true
	r.cells.SetRGBA(x, y, color.RGBA{byte(red >> 8), byte(green >> 8), byte(blue >> 8), byte(alpha >> 8)})
}

// Draw puts the picture's corner at a pixel, with cells of a size in pixels.
func (r *Raster) Draw(dst *ebiten.Image, corner geom.Vec, cell float32) {
	if r.changed {
		r.image.WritePixels(r.cells.Pix)
		r.changed = false
	}
	var options ebiten.DrawImageOptions
	options.GeoM.Scale(float64(cell), float64(cell))
	options.GeoM.Translate(float64(corner.X), float64(corner.Y))
	dst.DrawImage(r.image.Image, &options)
}
