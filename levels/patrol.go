package levels

import (
	"slices"

	"tiptoe/ai/dice"
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
)

// Ground says where a guard can walk. Cells off the map are not walkable.
type Ground interface{ Walkable(geom.Cell) bool }

// The length of a generated leg in tiles. The shortest is measured as the crow
// flies and the longest by a known walk, so the best route lies between them.
const (
	shortestLeg = 8
	longestLeg  = 30
)

// Recruiter makes up patrols. It reuses its memory from guard to guard, so one
// guard costs the same on any map. The zero value is ready to use.
type Recruiter struct {
	near  nearby
	spots []reached
}

// Recruit returns a patroller who starts at the cell and walks a loop of 3 to
// 6 points, with legs of 8 to 30 tiles where there is room. A guard walled
// into one tile gets no patrol. The same seed, ground and cell give the same guard.
func (r *Recruiter) Recruit(ground Ground, at geom.Cell, seed uint64) Guard {
	guard := NewGuard(Patroller, at)
	roll := dice.New(seed, uint64(at.X), uint64(at.Y))
	if legSq := r.findSpots(ground, at); legSq > 0 {
		guard.Patrol = r.loop(at, legSq, &roll)
		guard.Facing, _ = guard.patrolFacing()
	}
	return guard
}

// findSpots gathers the places to stop at, and returns the square of the
// shortest leg that there is room for.
func (r *Recruiter) findSpots(ground Ground, start geom.Cell) int32 {
	legSq := int32(shortestLeg * shortestLeg)
	r.near.start(start)
	// Any two places within half the longest leg are joined through the start.
	for _, steps := range [...]int{longestLeg / 2, longestLeg} {
		r.near.spread(ground, steps)
		if r.keepSpots(start, legSq, false) {
			return legSq
		}
	}
	var farthest int32
	for _, place := range r.near.places {
		farthest = max(farthest, distSq(start, place.at))
	}
	legSq = min(legSq, (farthest+1)/2)
	if !r.keepSpots(start, legSq, false) {
		r.keepSpots(start, legSq, true)
	}
	return legSq
}

// keepSpots keeps the places far enough from the start. A guard who waits in
// a gap blocks it, so gaps are a last resort.
func (r *Recruiter) keepSpots(start geom.Cell, legSq int32, gapsToo bool) bool {
	r.spots = r.spots[:0]
	for _, place := range r.near.places {
		if (gapsToo || !place.gap) && distSq(start, place.at) >= legSq {
			r.spots = append(r.spots, place)
		}
	}
	return len(r.spots) > 0
}

// loop chains spots into a patrol. Every spot is a leg from the start, so the loop can close anywhere.
func (r *Recruiter) loop(start geom.Cell, legSq int32, roll *dice.Source) []Stop {
	const tries = 24
	want := roll.Between(3, 6)
	stops := append(make([]Stop, 0, want), Stop{At: start})
	last := reached{at: start}
	for try := 0; try < tries && len(stops) < want; try++ {
		next := r.spots[roll.Intn(len(r.spots))]
		if distSq(last.at, next.at) >= legSq && last.steps+next.steps <= longestLeg &&
			!slices.Contains(stops, Stop{At: next.at}) {
			stops, last = append(stops, Stop{At: next.at}), next
		}
	}
	if len(stops) < 3 { // All the spots lie one way: go there and back twice.
		stops = append(stops, Stop{At: start}, Stop{At: r.spots[roll.Intn(len(r.spots))].at})
	}
	if legSq == shortestLeg*shortestLeg {
		for i := range stops {
			stops[i].Wait = fact.Tick(roll.Intn(3)) * fact.Second / 2
		}
	}
	return stops
}
