package ui

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
)

// Buffer is an image that is kept between frames. The zero value has none yet.
type Buffer struct{ *ebiten.Image }

// Fit makes sure that there is an image of a size, and reports whether that took a new, blank one. Options may be nil.
func (b *Buffer) Fit(size image.Point, options *ebiten.NewImageOptions) (blank bool) {
	if blank = b.Image == nil || b.Bounds().Size() != size; blank {
		b.Release()
		b.Image = ebiten.NewImageWithOptions(image.Rectangle{Max: size}, options)
	}
	return blank
}

// Release frees the image.
func (b *Buffer) Release() {
	if b.Image != nil {
		b.Deallocate()
		b.Image = nil
	}
}

// DrawAt draws an image with its top left corner at a pixel.
func DrawAt(dst, src *ebiten.Image, corner image.Point) {
	var options ebiten.DrawImageOptions
	options.GeoM.Translate(float64(corner.X), float64(corner.Y))
	dst.DrawImage(src, &options)
}
