package city

import "image"

func (t *town) at(p image.Point) byte { return t.symbols[p.Y*t.side+p.X] }

func (t *town) set(p image.Point, symbol byte) { t.symbols[p.Y*t.side+p.X] = symbol }

func (t *town) fill(r image.Rectangle, symbol byte) {
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			t.symbols[y*t.side+x] = symbol
		}
	}
}

// outline walls in a rectangle, along its outermost tiles.
func (t *town) outline(r image.Rectangle) {
	t.fill(r, '#')
	t.fill(r.Inset(1), '.')
}

// prop puts down low cover if there is only bare floor round it, so that it can cut nothing off.
func (t *town) prop(r image.Rectangle) {
	for y := r.Min.Y - 1; y <= r.Max.Y; y++ {
		for x := r.Min.X - 1; x <= r.Max.X; x++ {
			if t.at(image.Pt(x, y)) != '.' {
				return
			}
		}
	}
	t.fill(r, 'c')
}

// furnish puts something that can be walked over on a tile, if that is bare.
func (t *town) furnish(p image.Point, symbol byte) {
	if t.at(p) == '.' {
		t.set(p, symbol)
	}
}
