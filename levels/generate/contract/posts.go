package contract

import (
	"fmt"
	"slices"
)

// postSentries stands guards by the vault, the ways in and the doors on the route. Some are relieved during the night.
func (s *staff) postSentries(count int) {
	var doors []way
	for _, w := range s.targets[0].ways {
		doors = append(doors, way{at: w.at, in: w.in.Mul(-1)})
	}
	doors = append(doors, s.entrances...)
	for _, a := range shuffled(s.random, s.areasOf(yard, hall)) {
		doors = append(doors, filter(a.ways, func(w way) bool { return w.to.class == hall || slices.Contains(s.targets, w.to) })...)
	}
	var posts []way
	for _, w := range doors {
		aside := across(w.in).Mul(s.sign())
		at, facing := w.at.Add(w.in.Mul(2)).Add(aside.Mul(2)), pick(s.random, []point{w.in, aside.Mul(-1)})
		if len(posts) == count || gap(at, posts, far) < 10 || !s.canStop(at) || !s.watch(at, facing) {
			continue
		}
		posts = append(posts, way{at: at})
		s.post(at, compass[slices.Index(sides[:], facing)], s.difficulty > 1 && len(posts)%3 == 1)
	}
}

func (s *staff) post(at point, facing string, inShifts bool) {
	rest, found := s.anchor()
	for tries := 200; tries > 0 && (!found || !within(rest, at, 20)); tries-- {
		rest, found = s.anchor()
	}
	if !inShifts || !found || !within(rest, at, 20) {
		s.hire(at, "kind: lookout, facing: %s", facing)
		return
	}
	n, change := len(s.guards), s.Between(60, 200)
	s.add(at, fmt.Sprintf("kind: spot, name: post%d, facing: %s", n, facing))
	offWatch := s.patrol(s.roundFrom(rest))
	s.hire(at, "kind: watchman, name: Watch%d, facing: %s, %s, with: {station: post%d, watch_from: %s}", n, facing, offWatch, n, clock(change-240))
	s.hire(rest, "kind: watchman, %s, with: {station: post%d, relief: Watch%d, watch_from: %s}", offWatch, n, n, clock(change))
}

// watch marks what somebody who never moves would see, unless that leaves no unwatched way to some stop.
func (s *staff) watch(at, facing point) bool {
	sight := s.grade.sight
	before := slices.Clone(s.watched)
	for p := range points(square(at, sight).Intersect(s.bounds)) {
		to := p.Sub(at)
		if within(p, at, 1) || within(p, at, sight) && dot(to, facing) >= abs(dot(to, across(facing)))-1 && s.sees(at, p) {
			s.watched[s.index(p)] = true
		}
	}
	if !s.canSlipThrough() {
		s.watched = before
		return false
	}
	return true
}

// canSlipThrough reports whether each stop can be reached unwatched, with the keys found before it.
func (s *staff) canSlipThrough() bool {
	for i, stop := range s.stops {
		d := s.distances(func(p point) bool {
			if !s.walkable(p) || s.watched[s.index(p)] {
				return false
			}
			return !s.at(p).locked || i >= s.grade.keys || slices.ContainsFunc(s.at(stop).area.ways, func(w way) bool { return w.at == p })
		}, s.start)
		if d.to(stop) == far {
			return false
		}
		if i == s.grade.keys {
			return !slices.ContainsFunc(s.stops[i:], func(p point) bool { return d.to(p) == far })
		}
	}
	return true
}
