package tree

// DropWakes takes out the wakes that are pending for the next tick and that drop
// picks, as if they had never been raised. An agent that loses a start loses the
// rest too, since it is the resume that makes them count after a pause.
func DropWakes(s *Scheduler, drop func(Reason, string) bool) {
	s.timers.Advance(s.Now()+1, s.wake)
	for index := range s.agents.Len() {
		var kept []Cause
		for next := (extraCause{s.agents.Rows()[index].first, s.agents.Rows()[index].more}); next.cause != 0; next = s.extra.At(int(next.next)) {
			if row := s.causes.rows[next.cause]; !drop(row.Reason, row.Name) {
				kept = append(kept, next.cause)
			} else if row.Reason == ReasonStart {
				kept = nil
				break
			}
		}
		s.agents.Edit(index).reasons = reasons{}
		s.due.Remove(index)
		for _, cause := range kept {
			s.wake(index, cause)
		}
	}
}
