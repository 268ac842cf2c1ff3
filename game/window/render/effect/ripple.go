package effect

import (
	"iter"

	"tiptoe/ai/geom"
	"tiptoe/game/ui"
	"tiptoe/game/window/render/paint"
	"tiptoe/world"
)

const unheard = -1

// ripple is a noise with the length of its way to each point of a square grid.
type ripple struct {
	Effect
	corner    geom.Vec
	step      float32
	side      int
	distances []float32
}

// measure samples a little beyond the noise's reach, so that its edge lies between samples.
func (r *ripple) measure(field *world.SoundField) {
	const mostSteps = 20
	r.step = 0.25
	for r.Reach > mostSteps*r.step {
		r.step *= 2
	}
	half := int(r.Reach/r.step) + 3
	// No sample lies on the edge of a tile.
	home := r.Place.Scale(1 / r.step).Cell().Add(geom.C(-half, -half))
	r.corner, r.side, r.distances = home.Center().Scale(r.step), 2*half+1, r.distances[:0]
	field.Spread(r.Place, r.Reach+2*r.step)
	for i := range r.side * r.side {
		distance, ok := field.SoundDistance(r.point(i))
		if !ok {
			distance = unheard
		}
		r.distances = append(r.distances, distance)
	}
}

func (r *ripple) point(i int) geom.Vec {
	return r.corner.Add(geom.V(float32(i%r.side), float32(i/r.side)).Scale(r.step))
}

// front yields the pieces of the line that the sound has got to after a distance.
func (r *ripple) front(distance float32) iter.Seq2[geom.Vec, geom.Vec] {
	return func(yield func(geom.Vec, geom.Vec) bool) {
		for i := range len(r.distances) - r.side - 1 {
			var ends [4]geom.Vec
			found := 0
			square := [5]int{i, i + 1, i + 1 + r.side, i + r.side, i}
			for edge := range 4 {
				a, b := r.distances[square[edge]], r.distances[square[edge+1]]
				if (a < distance) != (b < distance) && a != unheard && b != unheard {
					ends[found] = r.point(square[edge]).Lerp(r.point(square[edge+1]), (distance-a)/(b-a))
					found++
				}
			}
			if found >= 2 && !yield(ends[0], ends[1]) {
				return
			}
		}
	}
}

func (r *ripple) line(batch *paint.Batch, cam paint.Camera, distance, width float32, c ui.Color) {
	for from, to := range r.front(distance) {
		batch.Path([]geom.Vec{cam.ToScreen(from), cam.ToScreen(to)}, false, width, c)
	}
}

// draw expands the ring out to the noise's reach, where it fades.
func (r *ripple) draw(batch *paint.Batch, cam paint.Camera, age float32) {
	c := ui.Paper.Fade(0.55)
	if byGuard(r.Kind) {
		c = ui.Caution.Fade(0.3)
	}
	distance := r.Reach * paint.Lerp(0.4, 1, paint.EaseOut(age*2))
	r.line(batch, cam, distance, lineWidth(cam), c.Fade(min(age*8, 2-2*age)))
}

// Earshot outlines where a noise would be heard. The zero value is ready, and
// measures again only when something has changed.
type Earshot struct {
	ripple ripple
	world  world.Reader
	field  *world.SoundField
	frames int
}

// Draw adds the edge of where a noise at a place carries to.
func (e *Earshot) Draw(batch *paint.Batch, cam paint.Camera, w world.Reader, place geom.Vec, reach float32, c ui.Color) {
	// Doors may swing while the place stays the same.
	const trustedFrames = 20
	if w != e.world {
		*e = Earshot{world: w, field: w.NewSoundField()}
	}
	if e.frames--; e.frames < 0 || place != e.ripple.Place || reach != e.ripple.Reach {
		e.ripple.Place, e.ripple.Reach, e.frames = place, reach, trustedFrames
		e.ripple.measure(e.field)
	}
	e.ripple.line(batch, cam, reach, lineWidth(cam), c)
}

func lineWidth(cam paint.Camera) float32 { return max(0.3*geom.Sqrt(cam.Zoom), 1.2) }
