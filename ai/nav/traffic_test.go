package nav_test

import (
	"tiptoe/ai/dice"
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/nav"
	"tiptoe/ai/nav/route"
)

// town is square blocks of one-room houses with one-tile doors, between streets.
func town(side int) drawing {
	return hall(side, side, func(x, y int) bool {
		x, y = x%16, y%16
		inside := x >= 4 && y >= 4
		return inside && (x == 4 || x == 15 || y == 4 || y == 15 || x == 10) && y != 8 && x != 7
	})
}

// traffic keeps a scene's agents walking trips of 8 to 60 tiles as the crow flies.
type traffic struct {
	*scene
	dice    dice.Source
	longest int
	trips   int
}

// newTraffic spreads agents over the floor, numbered in reading order.
func newTraffic(m route.Map, agents int, config nav.Config) *traffic {
	s := &traffic{scene: newScene(m, config), dice: dice.New(1), longest: 60}
	var floor []geom.Cell
	width, height := m.Size()
	for i := range width * height {
		if c := geom.C(i%width, i/width); m.Walkable(c) {
			floor = append(floor, c)
		}
	}
	for i, c := range floor {
		if s.dice.Intn(len(floor)-i) < agents-len(s.agents) {
			s.agent(c.Center())
		}
	}
	s.work = func() {
		for _, e := range s.Finished() {
			s.trips++
			s.send(e.Agent)
		}
	}
	return s
}

func (s *traffic) send(id fact.ID) {
	if goal, ok := s.somewhere(id, s.place(id), 8, s.longest); ok {
		s.Go(id, nav.Destination{Place: goal, Speed: 1.6})
	}
}

func (s *traffic) sendAll() {
	for _, id := range s.agents {
		s.send(id)
	}
}

// gather sends everybody who can get there to somewhere within reach of a place.
func (s *traffic) gather(hub geom.Vec, reach int) {
	s.work = nil
	for _, id := range s.agents {
		if goal, ok := s.somewhere(id, hub, 0, reach); ok {
			s.Go(id, nav.Destination{Place: goal, Speed: 3.5})
		}
	}
}

func (s *traffic) somewhere(id fact.ID, near geom.Vec, least, most int) (geom.Vec, bool) {
	for range 50 {
		step := geom.C(s.dice.Between(-most, most), s.dice.Between(-most, most))
		goal, square := near.Cell().Add(step), int(step.X*step.X+step.Y*step.Y)
		if square >= least*least && square <= most*most && s.grid.Connected(s.place(id).Cell(), goal) {
			return goal.Center(), true
		}
	}
	return geom.Vec{}, false
}
