package contract

import (
	"fmt"
	"slices"
	"strings"
)

// round is the points of a patrol.
type round []point

// canStop reports whether a round may pause on a tile.
func (s *staff) canStop(p point) bool {
	t := s.at(p)
	return s.vacant(p) && !s.isCalm(p) && t.area.class != outside
}

// roundFrom makes up a round that starts on a tile: a look into the rooms next door, or a beat up and down.
func (s *staff) roundFrom(from point) round {
	if a := s.at(from).area; a.class >= room {
		return s.inspection(from, a)
	}
	return s.beat(from)
}

// inspection leads out of a room and through one or two more, so that no room is watched all the time.
func (s *staff) inspection(from point, a *area) round {
	r := round{from}
	for visited := []*area{a}; len(r) < 3; visited = append(visited, a) {
		ways := filter(a.ways, func(w way) bool { return w.to.class != outside && w.to.key == "" && !slices.Contains(visited, w.to) })
		if len(ways) == 0 {
			break
		}
		w := pick(s.random, ways)
		a = w.to
		beyond := w.at.Sub(w.in.Mul(s.Between(3, 5))).Add(across(w.in).Mul(s.sign() * s.Between(2, 7)))
		if at, found := s.nearest(a, beyond); found && s.canStop(at) {
			r = append(r, at)
		}
	}
	return r
}

// beat goes straight along the longest view, and then perhaps round a corner.
func (s *staff) beat(from point) round {
	r := round{from}
	var last point
	for range s.Between(1, 3) {
		here, limit := r[len(r)-1], s.Between(9, 18)
		ends := map[point]point{}
		for _, step := range sides {
			ends[step] = s.stride(here, step, limit*one(step != last.Mul(-1) && step != last))
		}
		last = least(shuffled(s.random, sides[:]), func(step point) int { return -dot(step, ends[step].Sub(here)) })
		if !within(ends[last], here, 3) {
			r = append(r, ends[last])
		}
	}
	return r
}

// stride returns the last place to stop within so many steps. It goes round furniture, but through no wall or door.
func (s *staff) stride(from, step point, limit int) point {
	end := from
	for p := from.Add(step); limit > 0; p, limit = p.Add(step), limit-1 {
		if t := s.at(p); t.area == nil && t.piece != bare || s.isCalm(p) {
			break
		}
		if s.canStop(p) {
			end = p
		}
	}
	return end
}

func tileText(p point) string { return fmt.Sprintf("[%d, %d]", p.X, p.Y) }

// patrol writes a round as a guard's key, with a pause at each point.
func (s *staff) patrol(r round) string {
	stops := make([]string, len(r))
	for i, p := range r {
		stops[i] = fmt.Sprintf("{at: %s, wait: %ds}", tileText(p), s.Between(1, 3))
	}
	return "patrol: [" + strings.Join(stops, ", ") + "]"
}
