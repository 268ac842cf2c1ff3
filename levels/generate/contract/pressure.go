package contract

import "slices"

// pressure estimates, for each tile of the player's route, in how many of a hundred moments somebody has it in view.
// Holding that below a limit for each difficulty leaves gaps to slip through, however many guards there are elsewhere.
type pressure struct {
	*heist
	shares []int
	total  int
}

// glanceReach is the near half of a cone, and a step more.
const glanceReach = 5

// admit adds somebody who spends equal time on each of some tiles, and has the share of those around it in view.
// It reports false, and adds nothing, if that would go over the limit or disturb the start.
func (p *pressure) admit(walk []point, share int) bool {
	if slices.ContainsFunc(walk, p.isCalm) {
		return false
	}
	added, total := make([]int, len(p.route)), p.total
	for i, at := range p.route {
		for _, eye := range walk {
			added[i] += one(within(eye, at, glanceReach) && p.sees(eye, at))
		}
		if added[i] = added[i] * share / len(walk); added[i] > 0 && p.shares[i]+added[i] > p.grade.pressure*p.width(at)/100 {
			return false
		}
		total += added[i]
	}
	if total > p.grade.meanPressure*len(p.route)/10 {
		return false
	}
	p.total = total
	for i, more := range added {
		p.shares[i] += more
	}
	return true
}

// width is 100 for a tile with room to step aside, and less in a narrow place.
func (p *pressure) width(at point) int {
	open := 0
	for near := range points(square(at, 3)) {
		open += one(p.walkable(near))
	}
	return min(100, 30+2*open)
}

// admitRound is admit for somebody who walks a round, and pauses at its points.
func (p *pressure) admitRound(r round, share int) bool {
	var walk []point
	for i, from := range r {
		to := r[(i+1)%len(r)]
		detours := square(from, 10).Union(square(to, 10))
		d := p.distances(func(at point) bool { return at.In(detours) && p.walkable(at) }, to)
		if d.to(from) == far {
			return false
		}
		walk = append(append(walk, from, from), d.path(from)...)
	}
	return p.admit(walk, share)
}
