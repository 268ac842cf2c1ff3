package route

// witness looks for a way of one or two arcs between two corners that avoids a
// third. Missing a longer one only costs a needless shortcut.
type witness struct {
	sightings []sighting // by corner number
	round     int32
}

type sighting struct {
	cost  cost
	round int32
}

// standAt notes the cost from a corner to itself and its neighbours.
func (w *witness) standAt(corner int32, arcs []arc, avoid int32) {
	w.round++
	w.sightings[corner] = sighting{0, w.round}
	for _, a := range arcs {
		w.sightings[a.to] = sighting{a.cost(), w.round}
	}
	w.sightings[avoid].round = 0
}

// sees reports whether a corner with these arcs is at most limit away, and how
// many of the arcs it looked at.
func (w *witness) sees(corner int32, arcs []arc, limit cost) (seen bool, looks int) {
	if s := w.sightings[corner]; s.round == w.round && s.cost <= limit {
		return true, 0
	}
	for i, a := range arcs {
		if s := w.sightings[a.to]; s.round == w.round && s.cost+a.cost() <= limit {
			return true, i
		}
	}
	return false, len(arcs)
}
