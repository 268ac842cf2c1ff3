package world

import "tiptoe/ai/geom"

// LampID names a lamp. Lamps count up from 0 in the order they were added, and
// a removed lamp's number is not used again.
type LampID int32

// Lamp is a source of light. It gives none from Radius on.
type Lamp struct {
	Place  geom.Vec
	Radius float32
	Lit    bool
}

// Falloff is a lamp's light at a distance: 1 at the lamp, easing to 0 at its radius.
func Falloff(distance, radius float32) float32 {
	if !(distance < radius) {
		return 0
	}
	share := distance / radius
	left := 1 - geom.Mul(share, share)
	return geom.Mul(left, left)
}

// SetAmbient sets the light that falls everywhere, from 0 to 1.
func (w *World) SetAmbient(light float32) { w.ambient = geom.Clamp(light, 0, 1) }

// Ambient returns the light that falls everywhere.
func (w *World) Ambient() float32 { return w.ambient }

// Light returns how lit a point is, from 0 to 1: the ambient light plus the
// [Falloff] of every lit lamp with a [World.Clear] ray to it.
func (w *World) Light(p geom.Vec) float32 {
	light := w.ambient
	for _, id := range w.lamps.around(p) {
		lamp := w.lamps.all.Rows()[id]
		if lamp.place.DistSq(p) < geom.Mul(lamp.radius, lamp.radius) && w.lamps.lit.Has(int(id)) {
			light += w.lightFrom(lamp.place, lamp.radius, p)
		}
	}
	for _, lamp := range w.carried {
		if lamp.Place.DistSq(p) < geom.Mul(lamp.Radius, lamp.Radius) && lamp.Lit {
			light += w.lightFrom(lamp.Place, lamp.Radius, p)
		}
	}
	return min(light, 1)
}

func (w *World) lightFrom(lamp geom.Vec, radius float32, p geom.Vec) float32 {
	if !w.Clear(lamp, p) {
		return 0
	}
	return Falloff(geom.Sqrt(lamp.DistSq(p)), radius)
}

// SetCarried replaces the lamps that move, and keeps the slice. They have no
// index, so each adds to the cost of [World.Light], and snapshots do not hold them.
func (w *World) SetCarried(lamps []Lamp) { w.carried = lamps }

// Carried returns the lamps that move. Do not change the slice.
func (w *World) Carried() []Lamp { return w.carried }

// AddLamp adds a lit lamp. One inside a wall lights nothing.
func (w *World) AddLamp(place geom.Vec, radius float32) LampID {
	return w.lamps.add(placedLamp{place: place, radius: radius, present: true})
}

// RemoveLamp takes a lamp away, if it is there.
func (w *World) RemoveLamp(id LampID) {
	if w.lamps.has(id) {
		w.lamps.remove(id)
	}
}

// SetLit switches a lamp on or off, if it is there.
func (w *World) SetLit(id LampID, lit bool) {
	if w.lamps.has(id) {
		w.lamps.lit.Put(int(id), lit)
	}
}

// Lamp returns a lamp, or the zero Lamp if it is not there.
func (w *World) Lamp(id LampID) Lamp {
	if !w.lamps.has(id) {
		return Lamp{}
	}
	lamp := w.lamps.all.Rows()[id]
	return Lamp{Place: lamp.place, Radius: lamp.radius, Lit: w.lamps.lit.Has(int(id))}
}

// LampsIn appends each lamp, lit or not, whose radius reaches an area. The
// order depends only on the lamps and the area.
func (w *World) LampsIn(area geom.Rect, dst []LampID) []LampID { return w.lamps.lampsIn(area, dst) }
