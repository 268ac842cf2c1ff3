package tree

import (
	"tiptoe/ai/column"
	"tiptoe/ai/fact"
)

// Reason is the sort of thing that woke a tree.
type Reason uint8

// The reasons for a pass. A resume is a start, and a loop's next round is a timer.
const (
	ReasonStart Reason = iota
	ReasonFact
	ReasonTask
	ReasonTimer
	ReasonPoll
	// Reasons is how many there are.
	Reasons = 5
)

// String is "start", "fact", "task", "timer" or "poll".
func (r Reason) String() string { return [Reasons]string{"start", "fact", "task", "timer", "poll"}[r] }

// EveryTick names the poll wake of a pass that only [Scheduler.SetPolling] caused.
const EveryTick = "every tick"

// Wake is one reason for one pass. A pass may have several.
type Wake struct {
	Agent  fact.ID
	Reason Reason
	// Name is the fact, the task, or the label of the node or decorator. For a
	// start it is "attached", "restarted" or "resumed".
	Name  string
	Cause Cause
	// Wasted is true if the pass started and ended nothing, or only went round
	// work that fails at once.
	Wasted bool
}

// OnWake adds a hook that hears each reason for a pass, just after the pass.
func (s *Scheduler) OnWake(hook func(Wake)) { s.onWake = append(s.onWake, hook) }

// reasons is why an agent is due. Few are ever due for more than one.
type reasons struct {
	first Cause
	more  int32
}

// cause is the first reason for a pass. Only polling gives one for no reason.
func (r reasons) cause() Cause {
	if r.first == 0 {
		return causeEveryTick
	}
	return r.first
}

type extraCause struct {
	cause Cause
	next  int32
}

// wake makes an agent due.
func (s *Scheduler) wake(index int, cause Cause) {
	a := s.agents.Edit(index)
	if !a.active() {
		return
	}
	s.due.Add(index)
	if a.first == 0 || a.first == cause {
		a.first = cause
		return
	}
	for at := a.more; at != 0; at = s.extra.At(int(at)).next {
		if s.extra.At(int(at)).cause == cause {
			return
		}
	}
	a.more = s.extra.Put(extraCause{cause, a.more})
}

func (s *Scheduler) factChanged(index, number int) {
	t := &s.causes
	if number >= len(t.ofFact) || t.ofFact[number] == 0 {
		*column.Ensure(&t.ofFact, number) = t.intern(ReasonFact, s.pass.watcher.FactName(number))
	}
	s.wake(index, t.ofFact[number])
}

// countWakes counts a pass against each of its reasons.
func (s *Scheduler) countWakes(id fact.ID, wokenBy reasons, wasted bool) {
	for cause := wokenBy.cause(); ; {
		row := s.causes.count(cause, wasted)
		for _, hook := range s.onWake {
			hook(Wake{id, row.Reason, row.Name, cause, wasted})
		}
		if wokenBy.more == 0 {
			return
		}
		extra := s.extra.Take(wokenBy.more)
		cause, wokenBy.more = extra.cause, extra.next
	}
}
