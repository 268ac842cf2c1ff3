package tree

import (
	"fmt"
	"math"

	"tiptoe/ai/fact"
)

// Forever runs its child again whenever it ends, however it ends. The child runs
// at most twice in a tick; if it has ended both times, the next run is next tick.
func Forever(children ...Node) Node {
	n := modifier("forever", func(p *pass, n *node) Status { return loopAgain(p, n, p.step(n.children[0])) }, children)
	n.forever = true
	return n
}

// loopAgain is the rest of a Forever's step, after its child's first.
func loopAgain(p *pass, n *node, status Status) Status {
	if status == Running || status == interrupted {
		return status
	}
	if !p.rerun(n) {
		return Running
	}
	if status = p.step(n.children[0]); status == Running || status == interrupted {
		return status
	}
	if p.looping = true; status == Failure {
		p.failedAtOnce = otherWork
	}
	p.wakeNext(ReasonTimer, n.name)
	return Running
}

// Repeat succeeds once its child has succeeded a number of times, and fails with
// its first failure. Rounds follow within a pass, but the loops of one tree go
// round at most 64 times a tick between them.
func Repeat(times int, children ...Node) Node {
	n := repeat(fmt.Sprintf("repeat %d", times), func(p *pass, n *node) Status { return stepRepeat(p, n, times) }, children)
	if times < 0 || int64(times) > math.MaxInt32 {
		n.err = fmt.Errorf("a Repeat has the count %d; give one from 0 to %d", times, math.MaxInt32)
	}
	return n
}

// RepeatFrom is a [Repeat] that asks for its count when it starts, and fails if
// there is none. name says where the count comes from.
func RepeatFrom(name string, times func(fact.ID) (int32, bool), children ...Node) Node {
	const count, none = cursor + 1, -1
	n := repeat("repeat "+name, func(p *pass, n *node) Status {
		if p.read(n, count) == none {
			return Failure
		}
		return stepRepeat(p, n, int(p.read(n, count)))
	}, children)
	n.words++
	n.start = func(p *pass, n *node) {
		wanted, ok := times(p.agent)
		if *p.word(n, count) = max(wanted, 0); !ok {
			*p.word(n, count) = none
		}
	}
	return n
}

func repeat(label string, step func(*pass, *node) Status, children []Node) Node {
	n := modifier(label, step, children)
	n.words = 1
	n.note = func(p *pass, n *node) string { return fmt.Sprintf("%d done", p.read(n, cursor)) }
	return n
}

func stepRepeat(p *pass, n *node, times int) Status {
	for int(p.read(n, cursor)) < times {
		if status := p.step(n.children[0]); status != Success {
			return status
		}
		*p.word(n, cursor)++
		if int(p.read(n, cursor)) < times && !p.rerun(n) {
			return Running
		}
	}
	return Success
}

// RepeatWhile runs its child, a round a tick at most, for as long as d is open.
// When d closes it stops the child and succeeds; but if the child holds and then
// ends, that result is the loop's. A failed round fails it. To the decorator
// the whole loop is one branch, with one start and one end.
func RepeatWhile(d Decorator, children ...Node) Node {
	rounds := modifier("rounds", stepRounds, children)
	n := composite("repeat while", stepWhile, []Node{rounds})
	n.guard = &d
	return n
}

func stepWhile(p *pass, n *node) Status {
	rounds := n.children[0]
	if p.stopping {
		if status := p.step(rounds); status != Success {
			return status
		}
		return interrupted
	}
	if p.open(rounds) {
		fresh := !p.running(rounds)
		status := p.step(rounds)
		p.recheckIfStarted(rounds, fresh && status == Running)
		return status
	}
	if !p.holding(rounds) {
		return Success
	}
	if status := p.softStop(rounds); status != interrupted {
		return status
	}
	return Failure
}

// stepRounds succeeds only when its child does so under a request to stop.
func stepRounds(p *pass, n *node) Status {
	status := p.step(n.children[0])
	if status == Success && !p.stopping {
		p.looping = true
		p.wakeNext(ReasonTimer, n.name)
		return Running
	}
	return status
}
