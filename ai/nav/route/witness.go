package route

// witness looks for a way of one or two arcs between two corners that avoids a
// third. Missing a longer one only costs a needless shortcut.
type witness struct {
	costs []witnessCost // by corner number
	round int32
}

type witnessCost struct {
	cost  cost
	round int32
}

// startFrom notes the cost from a corner to itself and its neighbours.
func (w *witness) startFrom(corner int32, arcs []arc, avoid int32) {
	w.round++
	w.costs[corner] = witnessCost{0, w.round}
	for _, a := range arcs {
		w.costs[a.to] = witnessCost{a.cost(), w.round}
	}
	w.costs[avoid].round = 0
}

// finds reports whether a corner with these arcs is at most limit away, and how
// many of the arcs it looked at.
func (w *witness) finds(corner int32, arcs []arc, limit cost) (seen bool, looks int) {
	if s := w.costs[corner]; s.round == w.round && s.cost <= limit {
		return true, 0
	}
	for i, a := range arcs {
		if s := w.costs[a.to]; s.round == w.round && s.cost+a.cost() <= limit {
			return true, i
		}
	}
	return false, len(arcs)
}
