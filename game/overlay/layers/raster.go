package layers

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/ai/geom"
	"tiptoe/game/ui"
)

// raster is a coarse picture that is filled cell by cell and drawn enlarged.
type raster struct {
	size    image.Point
	pixels  []byte
	image   *ebiten.Image
	changed bool
}

func (r *raster) reset(width, height int) {
	if size := image.Pt(width, height); size != r.size {
		if r.image != nil {
			r.image.Deallocate()
		}
		r.size, r.pixels, r.image = size, make([]byte, 4*width*height), ebiten.NewImage(width, height)
	}
	clear(r.pixels)
	r.changed = true
}

// cell returns the four bytes of a cell, or none if it is outside.
func (r *raster) cell(x, y int) []byte {
	if x < 0 || y < 0 || x >= r.size.X || y >= r.size.Y {
		return nil
	}
	return r.pixels[4*(y*r.size.X+x):][:4]
}

func (r *raster) isSet(x, y int) bool {
	cell := r.cell(x, y)
	return cell != nil && cell[3] > 0
}

func (r *raster) set(x, y int, ink ui.Color) {
	if cell := r.cell(x, y); cell != nil {
		alpha := ink & 0xff
		cell[0], cell[1], cell[2], cell[3] = byte(ink>>24*alpha/255), byte(ink>>16&0xff*alpha/255), byte(ink>>8&0xff*alpha/255), byte(alpha)
	}
}

// draw puts the picture's corner at a pixel, with cells of a size in pixels.
func (r *raster) draw(dst *ebiten.Image, corner geom.Vec, cell float32) {
	if r.changed {
		r.image.WritePixels(r.pixels)
		r.changed = false
	}
	var options ebiten.DrawImageOptions
	options.GeoM.Scale(float64(cell), float64(cell))
	options.GeoM.Translate(float64(corner.X), float64(corner.Y))
	dst.DrawImage(r.image, &options)
}
