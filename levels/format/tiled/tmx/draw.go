package tmx

import (
	"image"
	"image/draw"
	"strings"
)

// TileSize is the size of a cell in pixels.
func (p *Picture) TileSize() image.Point { return p.m.tileSize }

// Draw paints the part of the map within dst's bounds, at a cost that goes by
// that part. Pixel (0, 0) is the top left of cell [0, 0].
func (p *Picture) Draw(dst *image.RGBA) {
	draw.Draw(dst, dst.Rect, image.NewUniform(p.m.background), image.Point{}, draw.Over)
	for _, layer := range p.layers {
		corner := p.m.toPixels(layer.Layer).apply(point{})
		shift := image.Pt(floor(corner.X+0.5), floor(corner.Y+0.5))
		if !layer.reach.Empty() {
			p.drawCells(dst, layer, shift)
		}
		for i := range layer.sprites {
			layer.sprites[i].draw(dst, image.Point{}, &layer.sprites[i].paint)
		}
		if layer.backdrop != nil {
			drawBackdrop(dst, layer.Layer, shift)
		}
	}
}

func floorDiv(a, b int) int { return floor(float64(a) / float64(b)) }

func (p *Picture) drawCells(dst *image.RGBA, layer drawnLayer, shift image.Point) {
	size, view := p.m.tileSize, dst.Rect.Sub(shift)
	// The cells whose stamps can reach into view.
	cells := image.Rect(
		floorDiv(view.Min.X-layer.reach.Max.X, size.X)+1, floorDiv(view.Min.Y-layer.reach.Max.Y, size.Y)+1,
		floorDiv(view.Max.X-1-layer.reach.Min.X, size.X)+1, floorDiv(view.Max.Y-1-layer.reach.Min.Y, size.Y)+1,
	).Intersect(image.Rect(0, 0, p.m.Width, p.m.Height).Add(p.m.origin))
	gids := gather(layer.chunks, cells)
	leftward, upward := strings.HasPrefix(p.m.renderOrder, "left"), strings.HasSuffix(p.m.renderOrder, "up")
	for row := range cells.Dy() {
		y := nth(row, cells.Dy(), upward)
		for column := range cells.Dx() {
			x := nth(column, cells.Dx(), leftward)
			if s, ok := p.stamps[gids[y*cells.Dx()+x]]; ok {
				s.draw(dst, shift.Add(image.Pt((cells.Min.X+x)*size.X, (cells.Min.Y+y)*size.Y)), &layer.paint)
			}
		}
	}
}

func nth(i, count int, backward bool) int {
	if backward {
		return count - 1 - i
	}
	return i
}

// gather copies an area out of the chunks, so that large tiles overlap in order across their seams.
func gather(chunks []chunk, area image.Rectangle) []uint32 {
	gids := make([]uint32, area.Dx()*area.Dy())
	for i := range chunks {
		c := &chunks[i]
		part := c.area.Intersect(area)
		for y := part.Min.Y; y < part.Max.Y; y++ {
			from := c.gids[(y-c.area.Min.Y)*c.area.Dx()+part.Min.X-c.area.Min.X:][:part.Dx()]
			copy(gids[(y-area.Min.Y)*area.Dx()+part.Min.X-area.Min.X:], from)
		}
	}
	return gids
}

func drawBackdrop(dst *image.RGBA, layer *Layer, shift image.Point) {
	pixels := layer.backdrop.pixels
	if pixels.Rect.Empty() {
		return
	}
	s, size, view := newStamp(pixels, pixels.Rect, translate(0, 0)), pixels.Rect.Size(), dst.Rect.Sub(shift)
	copies := image.Rect(0, 0, 1, 1)
	if layer.repeats[0] {
		copies.Min.X, copies.Max.X = floorDiv(view.Min.X, size.X), floorDiv(view.Max.X, size.X)+1
	}
	if layer.repeats[1] {
		copies.Min.Y, copies.Max.Y = floorDiv(view.Min.Y, size.Y), floorDiv(view.Max.Y, size.Y)+1
	}
	for y := copies.Min.Y; y < copies.Max.Y; y++ {
		for x := copies.Min.X; x < copies.Max.X; x++ {
			s.draw(dst, shift.Add(image.Pt(x*size.X, y*size.Y)), &layer.paint)
		}
	}
}
