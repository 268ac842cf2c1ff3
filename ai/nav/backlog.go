package nav

import "tiptoe/ai/fact"

// The searches are behind once a request has waited this long for one.
const behindAfter = fact.Second / 4

// planRoutes shares a tick's budget between the requests and the grid's tables. The tables get
// what is left, or half when the searches are behind for want of them.
func (s *System) planRoutes(budget int) {
	p, reserved := &s.planner, 0
	if s.behind() && !p.guessing && !s.grid.Prepare(0) {
		reserved = budget / 2
	}
	budget -= s.plan(budget - reserved)
	if s.grid.Prepare(budget) && p.guessed {
		p.guessing, p.guessed, s.edits.pending.tablesRebuilt = false, false, true
	}
}

func (s *System) behind() bool {
	q := &s.planner.needSearch
	return q.Len() > 0 && s.now-s.trips.Rows()[q.Front()].requestedAt >= behindAfter
}

// guess serves a request from the tables of the map before its latest edits, if it can.
func (s *System) guess(i int) (work int) {
	t := s.trips.Edit(i)
	if s.cells, work = s.grid.Guess(s.place(i).Cell(), t.goal.Cell(), s.cells[:0]); len(s.cells) > 0 {
		work += s.setRoute(i, s.cells)
		t.guessed, s.planner.guessing, s.planner.guessed = true, true, true
	}
	return work
}
