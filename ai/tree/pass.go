package tree

import "tiptoe/ai/fact"

// wakeTimer is an agent's earliest deadline. Later ones need no timer, since the
// pass at the first declares them again.
type wakeTimer struct {
	deadline fact.Tick
	cause    Cause // zero if there is none
}

func noTimer() wakeTimer { return wakeTimer{deadline: fact.Never} }

func (s *Scheduler) timerOf(index int) (a wakeTimer) {
	a.deadline, a.cause = s.timers.Get(index)
	return a
}

// maxReruns is how often all the loops of a tree together may go round in one pass.
const maxReruns = 64

// pass is the evaluation under way. Nodes work through it.
type pass struct {
	memory
	frame
	agent     fact.ID
	passAgent fact.ID // whose pass it is; agent differs while game code cancels another's tree
	wokenBy   reasons
	wakeTimer wakeTimer // the earliest deadline so far
	passState
	now        fact.Tick
	watcher    *fact.Watcher
	scheduler  *Scheduler
	inspection *inspection  // nil unless the agent is inspected
	sockets    []*SocketKey // those being stepped, outermost first
	probing    bool         // it is a Probe's, and wakes nobody
}

// passState is reset at the start of each pass.
type passState struct {
	reruns       uint8
	stopping     bool  // a soft stop is being asked for
	expired      bool  // a Timeout has run out and is reading its tasks' last reports, so nothing may start
	aborted      bool  // the tree was removed during this pass
	changed      bool  // a node started or ended
	declared     bool  // the custom code being run said what it waits on
	looping      bool  // a loop must wait for the next tick, or a task that failed at once was started again
	startedTask  bool  // some other task was started, and has not failed yet
	failedAtOnce int32 // what last failed at once: a task's kind plus one, or otherWork
}

// otherWork is anything that fails at once and is no job.
const otherWork = -1

// wasted reports whether the pass did nothing, or only went round work that fails at once.
func (p *passState) wasted() bool {
	return !p.aborted && (!p.changed || p.looping && p.failedAtOnce != 0 && !p.startedTask)
}

// enter moves to another copy of a tree and returns the one it left.
func (p *pass) enter(f frame) (left frame) {
	left, p.frame = p.frame, f
	return left
}

func (p *pass) tree() *Tree { return p.scheduler.programs[p.program].tree }

// state is a running node's own words. Like word, it is good only until another
// node or game code runs.
func (p *pass) state(n *node) []int32 { return p.words.EditRange(int(p.base+n.slot)+1, n.words) }

// read is word for reading only.
func (p *pass) read(n *node, i int) int32 { return p.words.Rows()[int(p.base+n.slot)+1+i] }

func (p *pass) word(n *node, i int) *int32 { return p.words.Edit(int(p.base+n.slot) + 1 + i) }

// flag reads a bit from the set that begins at a node's word first.
func (p *pass) flag(n *node, first, bit int) bool { return p.read(n, first+bit>>5)>>(bit&31)&1 != 0 }

func (p *pass) flip(n *node, first, bit int) { *p.word(n, first+bit>>5) ^= 1 << (bit & 31) }

// flagWords is the size of a set of bits.
func flagWords(bits int) int { return (bits + 31) / 32 }

// wakeAt asks for a pass at a deadline, on behalf of a label.
func (p *pass) wakeAt(deadline fact.Tick, name int32) {
	if deadline <= p.now {
		p.wakeNext(ReasonTimer, name)
		return
	}
	if p.inspection != nil {
		p.inspection.waitUntil(p.tree().labels[name], deadline)
	}
	if deadline < p.wakeTimer.deadline {
		p.wakeTimer = wakeTimer{deadline, p.scheduler.labelCause(p.program, ReasonTimer, name)}
	}
}

// wakeNext asks for a pass in the next tick, on behalf of a label.
func (p *pass) wakeNext(reason Reason, name int32) {
	if !p.aborted && !p.probing {
		if reason == ReasonPoll {
			p.inspection.notePoll()
		}
		p.scheduler.wake(p.agent.Index(), p.scheduler.labelCause(p.program, reason, name))
	}
}

// poll asks for a pass in the next tick, on behalf of something that a condition read.
func (p *pass) poll(name string) {
	if !p.aborted && !p.passAgent.IsZero() {
		p.inspection.notePoll()
		p.scheduler.wake(p.passAgent.Index(), p.scheduler.causes.intern(ReasonPoll, name))
	}
}

// rerun reports whether a loop may go round again now. If not, it will next tick.
func (p *pass) rerun(loop *node) bool {
	if p.reruns == maxReruns {
		p.wakeNext(ReasonTimer, loop.name)
		return false
	}
	p.reruns++
	return true
}

// reportError passes on an error from game code, and returns whether there was one.
func (p *pass) reportError(label string, err error) bool {
	if err == nil {
		return false
	}
	for _, hook := range p.scheduler.onError {
		hook(p.agent, label, err)
	}
	return true
}
