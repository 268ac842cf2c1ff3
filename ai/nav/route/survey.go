package route

import (
	"tiptoe/ai/dice"
	"tiptoe/ai/geom"
)

const (
	// A survey tries this many trips, to cells up to surveyReach away on each axis.
	surveyTrips, surveyReach = 2048, 10
	// It gives up on a trip after surveyWork. A map winds if the mean is over windingWork.
	surveyWork, windingWork = 20_000, 500
	surveyEnough            = 256
)

// survey tells whether a map winds as a maze does, so that places near each other
// are often a long search apart. Only such a map repays very large tables.
type survey struct {
	land               *terrain
	connected          func(a, b geom.Cell) bool
	search             jumpSearch
	dice               dice.Source
	tried, found, work int
}

func (s *survey) step() (work int, done bool) {
	from := geom.C(s.dice.Intn(int(s.land.width)), s.dice.Intn(int(s.land.height)))
	to := from.Add(geom.C(s.dice.Between(-surveyReach, surveyReach), s.dice.Between(-surveyReach, surveyReach)))
	if s.tried++; s.connected(from, to) {
		s.search.begin(s.land, from, to)
		for arrived := false; !arrived && work < surveyWork; {
			var more int
			more, arrived = s.search.step()
			work += more
		}
		s.found++
		s.work += work
	}
	return work + 10, s.tried == surveyTrips || s.found == surveyEnough
}

func (s *survey) winds() bool { return s.work > s.found*windingWork }
