// Package generate makes up what a level leaves out: patrols, and places to start.
package generate

import (
	"slices"

	"tiptoe/ai/dice"
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/levels/spec"
)

// The length of a generated leg in tiles. The shortest is measured as the crow
// flies and the longest by a known walk, so the best route lies between them.
const (
	shortestLeg = 8
	longestLeg  = 30
)

// PatrolGenerator makes up patrols. It reuses its memory from call to call, so
// one patrol costs the same on any map. The zero value is ready to use.
type PatrolGenerator struct {
	near  flood
	spots []reached
}

// Patrol returns a loop of 3 to 6 points that starts at the cell, with legs of
// 8 to 30 tiles where there is room, or nil if the cell is walled in. The same
// seed, ground and cell give the same patrol.
func (g *PatrolGenerator) Patrol(ground spec.Ground, at geom.Cell, seed uint64) []spec.Stop {
	roll := dice.New(seed, uint64(at.X), uint64(at.Y))
	if legSq := g.findSpots(ground, at); legSq > 0 {
		return g.loop(at, legSq, &roll)
	}
	return nil
}

// findSpots gathers the places to stop at, and returns the square of the
// shortest leg that there is room for.
func (g *PatrolGenerator) findSpots(ground spec.Ground, start geom.Cell) int32 {
	legSq := int32(shortestLeg * shortestLeg)
	g.near.start(start)
	// Any two places within half the longest leg are joined through the start.
	for _, steps := range [...]int{longestLeg / 2, longestLeg} {
		g.near.spread(ground, steps)
		if g.keepSpots(start, legSq, false) {
			return legSq
		}
	}
	var farthest int32
	for _, place := range g.near.places {
		farthest = max(farthest, spec.DistSq(start, place.at))
	}
	legSq = min(legSq, (farthest+1)/2)
	if !g.keepSpots(start, legSq, false) {
		g.keepSpots(start, legSq, true)
	}
	return legSq
}

// keepSpots keeps the places far enough from the start. A guard who waits in
// a gap blocks it, so gaps are a last resort.
func (g *PatrolGenerator) keepSpots(start geom.Cell, legSq int32, gapsToo bool) bool {
	g.spots = g.spots[:0]
	for _, place := range g.near.places {
		if (gapsToo || !place.gap) && spec.DistSq(start, place.at) >= legSq {
			g.spots = append(g.spots, place)
		}
	}
	return len(g.spots) > 0
}

// loop chains spots into a patrol. Every spot is a leg from the start, so the loop can close anywhere.
func (g *PatrolGenerator) loop(start geom.Cell, legSq int32, roll *dice.Source) []spec.Stop {
	const tries = 24
	want := roll.Between(3, 6)
	stops := append(make([]spec.Stop, 0, want), spec.Stop{At: start})
	last := reached{at: start}
	for try := 0; try < tries && len(stops) < want; try++ {
		next := g.spots[roll.Intn(len(g.spots))]
		if spec.DistSq(last.at, next.at) >= legSq && last.steps+next.steps <= longestLeg &&
			!slices.Contains(stops, spec.Stop{At: next.at}) {
			stops, last = append(stops, spec.Stop{At: next.at}), next
		}
	}
	if len(stops) < 3 { // All the spots lie one way: go there and back twice.
		stops = append(stops, spec.Stop{At: start}, spec.Stop{At: g.spots[roll.Intn(len(g.spots))].at})
	}
	if legSq == shortestLeg*shortestLeg {
		for i := range stops {
			stops[i].Wait = fact.Tick(roll.Intn(3)) * fact.Second / 2
		}
	}
	return stops
}
