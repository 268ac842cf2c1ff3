package tree

import (
	"math/bits"

	"tiptoe/ai/fact"
)

// Update is the tree stage of a tick: it gives each due tree one pass, in agent
// order. A wake raised meanwhile reaches a later agent in this tick, and the
// same or an earlier one in the next. now should grow from call to call.
func (s *Scheduler) Update(now fact.Tick) {
	s.mustNotBeUpdating("Update")
	s.updating = true
	s.pass.now = now
	s.timers.Advance(now, s.wake)
	if s.polling {
		for index := 0; index < s.agents.Len(); index++ { //nolint:intrange // A pass may add agents.
			s.run(index)
		}
	} else {
		s.runDue()
	}
	s.updating = false
}

func (s *Scheduler) mustNotBeUpdating(method string) {
	if s.updating {
		panic("tree: " + method + " was called during Update; call it between ticks")
	}
}

func (s *Scheduler) runDue() {
	for word := s.due.NextWord(0); word >= 0; word = s.due.NextWord(word + 1) {
		for ahead := ^uint64(0); s.due.Word(word)&ahead != 0; {
			bit := bits.TrailingZeros64(s.due.Word(word) & ahead)
			ahead = ^uint64(1) << (bit & 63)
			s.run(word<<6 + bit)
		}
	}
}

// run gives one agent its pass, which rebuilds what the agent waits on.
func (s *Scheduler) run(index int) {
	a, p := s.agents.Edit(index), &s.pass
	if a.first != 0 {
		s.due.Remove(index)
	}
	if a.paused || !a.active() {
		return
	}
	id, body := s.facts.At(index), s.programs[a.program].body
	resumes := p.load(a.base+body.slot) == body.id
	p.wokenBy, a.reasons = a.reasons, reasons{}
	p.agent, p.passAgent, p.frame, p.wakeTimer, p.passState = id, id, a.frame, noTimer(), passState{}
	p.watcher.Begin(id)
	if s.inspector.agents != nil {
		p.inspection = s.inspector.begin(p)
	}
	s.passes++

	var status Status
	if !resumes {
		status = p.step(p.tree().root())
	} else if status = body.step(p, body); status != Running {
		if status = p.finish(body, status); body != p.tree().root() {
			status = loopAgain(p, p.tree().root(), status)
		}
	}
	p.passAgent, p.inspection = fact.ID{}, nil
	p.watcher.End()

	// Most passes change nothing, have one reason and have no wake hook to call.
	if status == Running && !p.changed && !p.aborted && p.wakeTimer == s.timerOf(index) && p.wokenBy.more == 0 && len(s.onWake) == 0 {
		s.causes.count(p.wokenBy.cause(), true)
		return
	}
	s.finishPass(status)
}

// finishPass sets the timer that a pass asked for, and tells the hooks.
func (s *Scheduler) finishPass(status Status) {
	p := &s.pass
	id := p.agent
	switch {
	case p.aborted:
		status = Running
		s.release(p.frame)
	case status != Running:
		s.agents.Edit(id.Index()).outcome = Outcome(status)
		s.clearWakes(id)
	case p.wakeTimer != s.timerOf(id.Index()):
		s.timers.Set(id.Index(), p.wakeTimer.deadline, p.wakeTimer.cause)
	}
	s.countWakes(id, p.wokenBy, p.wasted())
	if status != Running {
		for _, hook := range s.onFinish {
			hook(id, Outcome(status))
		}
	}
}

// clearWakes drops everything that an agent waits on or was woken by.
func (s *Scheduler) clearWakes(id fact.ID) {
	a := s.agents.Edit(id.Index())
	for at := a.more; at != 0; {
		at = s.extra.Take(at).next
	}
	a.reasons = reasons{}
	s.due.Remove(id.Index())
	s.timers.Cancel(id.Index())
	s.pass.watcher.Forget(id)
}
