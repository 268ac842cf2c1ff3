package world

import (
	"math"

	"tiptoe/ai/geom"
)

const (
	// skin is the gap left between a body and what it leans on. It is wider
	// than float32's rounding on the largest map, so a body that slid still fits.
	skin = 1.0 / 512
	// minRadius keeps the strides of a tiny body from being too many.
	minRadius = 1.0 / 16
	// maxPushes is enough for a corner, with some to spare for a narrow gap.
	maxPushes = 6
)

// Slide moves a round body by step and returns where it ends up. It slides
// along walls, windows, cover and closed doors, and rolls round their corners.
// No step is long enough to pass through one. A body whose centre is already
// inside such a tile, as when a door closes on it, is free to walk out. One off
// the map, or whose step is not a number, stays where it is.
func (w *World) Slide(p, step geom.Vec, radius float32) geom.Vec {
	span := float32(w.width + w.height)
	if !(step.Len() <= span) { // No step needs to be longer than the map.
		step = step.Unit().Scale(span - 1)
	}
	if !w.hasPoint(p) || math.IsNaN(float64(step.Len())) {
		return p
	}
	radius = geom.Clamp(radius, minRadius, span)
	strides := int(step.Len()/(radius/4)) + 1
	stride := step.Scale(1 / float32(strides))
	for range strides {
		next, ok := w.pushOut(p.Add(stride), radius, w.index(p.Cell()))
		if !ok {
			break
		}
		p = next
	}
	return p
}

// pushOut frees a body from every solid tile but the one at home. The nearest
// goes first: along a wall that is the tile beside the body, whose push also
// clears the corner of the next, so seams cannot be felt.
func (w *World) pushOut(p geom.Vec, radius float32, home int) (freed geom.Vec, ok bool) {
	solid := func(i int) bool { return i != home && (w.blocksSound.Has(i) || w.cover.Has(i)) }
	for range maxPushes {
		cell, gap, touching := w.nearest(p, radius+skin/2, solid)
		if !touching {
			return p, true
		}
		if gap == 0 {
			break
		}
		p = p.Add(separate(p, radius+skin, cell))
	}
	return p, false
}
