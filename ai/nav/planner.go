package nav

import (
	"tiptoe/ai/geom"
	"tiptoe/ai/internal/fifo"
	"tiptoe/ai/nav/route"
)

const (
	// The work of looking at a request, and of storing one corner of its route.
	requestWork, cornerWork = 40, 1
	// A straight line is tried before a search up to this many tiles.
	straightTiles = 64
)

// planner holds those who wait for a route. Requests pass through two queues,
// so that one which needs no search does not wait behind those that do.
type planner struct {
	incoming, needSearch fifo.Queue[int]
	plannerState
}

type plannerState struct {
	searching bool      // The grid is searching for the front of needSearch.
	from      geom.Cell // Where that search began.
	guessing  bool      // The searches have fallen behind since the last edit, and a guess has served.
	guessed   bool      // Some routes are guesses, to be replaced when the tables are whole.
}

// request asks for a route. The agent walks its old one meanwhile, and one who
// changes its mind while it waits keeps its place in the queue.
func (s *System) request(i int) {
	t := s.trips.Edit(i)
	t.waiting = true
	if !t.queued {
		t.queued, t.requestedAt = true, s.now
		s.planner.incoming.Push(i)
	}
}

// cancelRequest takes back a request, and stops the search for it if that has begun.
func (s *System) cancelRequest(i int) {
	s.trips.Edit(i).waiting = false
	if p := &s.planner; p.searching && p.needSearch.Front() == i {
		s.dequeue(&p.needSearch)
		p.searching = false
	}
}

func (s *System) dequeue(q *fifo.Queue[int]) {
	t := s.trips.Edit(q.Front())
	s.monitor.waited(s.now - t.requestedAt)
	t.queued = false
	q.Pop()
}

// plan serves requests until the budget is spent, and returns the work done.
func (s *System) plan(budget int) (work int) {
	p := &s.planner
	for p.incoming.Len() > 0 && work <= budget/2 {
		work += s.serveIncoming()
	}
	for p.needSearch.Len() > 0 && work < budget {
		work += s.search(budget - work)
	}
	for p.incoming.Len() > 0 && work < budget {
		work += s.serveIncoming()
	}
	for _, q := range [...]*fifo.Queue[int]{&p.incoming, &p.needSearch} {
		if q.Len() > 0 {
			s.monitor.waited(s.now - s.trips.Rows()[q.Front()].requestedAt)
		}
	}
	return work
}

// serveIncoming answers the first incoming request, or queues it for a search.
func (s *System) serveIncoming() (work int) {
	p := &s.planner
	i := p.incoming.Front()
	if work = s.routeWithoutSearch(i); s.trips.Rows()[i].waiting {
		if t := &s.trips.Rows()[i]; !t.confined {
			s.noteDemand(s.place(i), t.goal)
		}
		p.incoming.Pop()
		p.needSearch.Push(i)
	} else {
		s.dequeue(&p.incoming)
	}
	return work
}

// routeWithoutSearch serves a request if that takes no search.
func (s *System) routeWithoutSearch(i int) (work int) {
	t, place := s.trips.Edit(i), s.place(i)
	if !t.waiting {
		return 1
	}
	found, looked := s.resolveGoal(i)
	switch {
	case !found:
		s.finish(i, Unreachable)
	case place.Dist(t.goal) <= t.slack && s.gridOf(t).Straight(place, t.goal, 0):
		s.finish(i, Arrived)
	case place.DistSq(t.goal) <= straightTiles*straightTiles && s.crowd.Fits(i, place, t.goal):
		work = s.setRoute(i, append(s.cells[:0], t.goal.Cell()))
	case !t.confined:
		if stretch := s.sharedStretch(place.Cell(), t.goal.Cell()); stretch != nil {
			work = stretchWork + s.setRoute(i, stretch)
		}
	}
	return work + looked + requestWork
}

// search works on the first request that needs one.
func (s *System) search(budget int) (work int) {
	p := &s.planner
	i := p.needSearch.Front()
	t := s.trips.Edit(i)
	if !p.searching {
		if work = s.routeWithoutSearch(i); !t.waiting {
			s.dequeue(&p.needSearch)
			return work
		}
		if t.confined {
			work += s.searchGated(i)
			s.dequeue(&p.needSearch)
			return work
		}
		if grown := s.growField(s.place(i), t.goal, budget); grown > 0 {
			return work + grown
		}
		p.searching, p.from = true, s.place(i).Cell()
		s.grid.BeginStretch(p.from, t.goal.Cell())
	}
	if p.guessing || s.behind() {
		if work += s.guess(i); !t.waiting {
			return work
		}
	}
	searched, state := s.grid.Advance(budget)
	work += max(searched, 1)
	if from, to := s.grid.Ends(); state == route.Found && from == p.from && to == t.goal.Cell() {
		work += s.setRoute(i, s.grid.Waypoints(s.cells[:0]))
		if t.partial {
			t.beyond = s.grid.Distance() - float32(route.Length(s.cells))
		}
		return work
	}
	// If it has ended, the map was edited or the game made a search of its own. Start afresh.
	p.searching = state == route.Searching
	return work
}

// setRoute gives an agent its route, which may start with the cell it set out from.
func (s *System) setRoute(i int, cells []geom.Cell) (work int) {
	t := s.trips.Edit(i)
	s.cells = cells
	s.cancelRequest(i)
	t.partial, t.beyond, t.guessed = cells[len(cells)-1] != t.goal.Cell(), 0, false
	s.corners.store(&t.route, cells[min(1, len(cells)-1):])
	s.monitor.stats.Paths++
	s.startLeg(i)
	return requestWork + cornerWork*len(cells)
}
