package world

import "tiptoe/ai/geom"

// Muffling is how many tiles a closed door or a window adds to a sound's way.
const Muffling = 4

// SoundField measures how far one sound travels to the places around it. In
// the open that is the straight distance. Otherwise it is the shortest way
// round walls, to within a few percent and the grain of a tile, plus [Muffling]
// for each closed door or window on that way.
type SoundField struct {
	world   *World
	from    geom.Vec
	reach   float32
	flooded bool
	flood   flood
}

// NewSoundField returns a field that is independent of [World.Spread], so that
// drawing a noise does not disturb hearing one.
func (w *World) NewSoundField() *SoundField { return &SoundField{world: w} }

// Spread is [SoundField.Spread] on the world's own field.
func (w *World) Spread(from geom.Vec, reach float32) { w.sound.Spread(from, reach) }

// SoundDistance is [SoundField.SoundDistance] on the world's own field.
func (w *World) SoundDistance(p geom.Vec) (float32, bool) { return w.sound.SoundDistance(p) }

// Spread replaces the field's sound with one that carries for reach. Read it
// before tiles or doors change: the work is put off until a place within reach
// turns out to lie behind something, and costs at most the area that is reached.
func (f *SoundField) Spread(from geom.Vec, reach float32) {
	f.from, f.reach, f.flooded = from, reach, false
}

// SoundDistance returns how far the latest sound travels to p, and whether that
// is within its reach. Nothing is heard in a wall or from one.
func (f *SoundField) SoundDistance(p geom.Vec) (float32, bool) {
	w, straight := f.world, f.from.Dist(p)
	if !(straight <= f.reach) || !w.outsideWalls(p) || !w.outsideWalls(f.from) {
		return 0, false
	}
	if w.walk(w.blocksSound, f.from, p) == noHit {
		return straight, true
	}
	if !f.flooded {
		f.flood.begin(w, f.from, f.reach)
		f.flooded = true
	}
	if distance, ok := f.flood.distance(p); ok && distance <= f.reach {
		return max(distance, straight), true
	}
	return 0, false
}
