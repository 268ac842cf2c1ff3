package panel

import (
	"image"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/ai/geom"
	"tiptoe/game/ui"
	"tiptoe/game/window/render/paint"
)

// Series is a value for each of a graph's last columns, oldest first.
type Series struct {
	Values []float32
	Ink    ui.Color
}

// Graph is what a plot shows.
type Graph struct {
	Series []Series
	// Columns is how many values fill the width.
	Columns int
	// Stacked piles the series up as bars. Otherwise each is a line.
	Stacked bool
	// Scale describes the value at the top edge, and Span says what the width covers.
	Scale func(top float64) string
	Span  string
}

// Plot returns a graph that is some points high. Source says what it shows.
func (k *Kit) Plot(height float32, source func() Graph) *ui.Canvas {
	p := k.newCachedImage()
	return k.Canvas(0, height, func(dst *ebiten.Image, area image.Rectangle) {
		p.show(dst, area, func(bool) { k.plot(p.image.Image, source()) })
	})
}

func (k *Kit) plot(dst *ebiten.Image, g Graph) {
	dst.Clear()
	whole := RectOf(dst.Bounds())
	k.batch.Box(paint.BoxOf(whole, 4*k.Scale), ui.Night)
	area := whole.Grow(-4 * k.Scale)
	area.Min.Y += 13 * k.Scale
	for _, share := range [...]float32{0, 0.5, 1} {
		y := float32(int(paint.Lerp(area.Min.Y, area.Max.Y, share)))
		k.batch.Rect(geom.Rect{Min: geom.V(area.Min.X, y), Max: geom.V(area.Max.X, y+1)}, ui.Slate)
	}
	top := roundUp(g.highest())
	point := func(column, value float32) geom.Vec {
		return geom.V(paint.Lerp(area.Min.X, area.Max.X, column/float32(g.Columns)), paint.Lerp(area.Max.Y, area.Min.Y, min(1, value/float32(top))))
	}
	stacked := make([]float32, g.Columns)
	for _, s := range g.Series {
		first := g.Columns - len(s.Values)
		for i, value := range s.Values {
			column := float32(first + i)
			switch below := stacked[first+i]; {
			case g.Stacked && value > 0:
				bar := geom.Rect{Min: point(column+0.1, below+value), Max: point(column+0.9, below)}
				bar.Min.Y = min(bar.Min.Y, bar.Max.Y-k.Scale)
				k.batch.Rect(bar, s.Ink)
				stacked[first+i] += value
			case !g.Stacked && i > 0:
				k.batch.Line(point(column-0.5, s.Values[i-1]), point(column+0.5, value), 1.5*k.Scale, s.Ink)
			}
		}
	}
	k.batch.Flush(dst)
	k.Small.Draw(dst, g.Scale(top), area.Min.X+k.Scale, 9*k.Scale)
	k.Small.In(ui.Faint).Right().Draw(dst, g.Span, area.Max.X-k.Scale, 9*k.Scale)
}

func (g Graph) highest() (highest float64) {
	stacked := make([]float32, g.Columns)
	for _, s := range g.Series {
		for i, value := range s.Values {
			stacked[g.Columns-len(s.Values)+i] += value
		}
		if sorted := slices.Sorted(slices.Values(s.Values)); !g.Stacked && len(sorted) > 0 {
			// A line's few spikes may leave the top, so that the rest can be read.
			highest = max(highest, 1.1*float64(sorted[len(sorted)*9/10]))
		}
	}
	if g.Stacked {
		return float64(slices.Max(stacked))
	}
	return highest
}

// roundUp returns the least of 1, 2, 5, 10, 20 and so on that is not below x, so that a scale seldom changes.
func roundUp(x float64) float64 {
	decade := math.Pow(10, math.Floor(math.Log10(max(x, 1))))
	for _, step := range [...]float64{1, 2, 5} {
		if x <= step*decade {
			return step * decade
		}
	}
	return 10 * decade
}
