package tree

import (
	"fmt"
	"strconv"

	"tiptoe/ai/fact"
)

// Wait succeeds once a span has passed; at once for 0, and never for [fact.Never].
func Wait(span fact.Tick) Node {
	return timed(composite("wait", func(p *pass, n *node) Status {
		if p.now >= p.deadline(n) {
			return Success
		}
		p.wakeAt(p.deadline(n), n.name)
		return Running
	}, nil), span)
}

// Timeout cancels its child, holds or not, and fails once a span has passed. A
// report made before then still counts if it finishes the child, but nothing
// starts at the deadline; so a span of 0 starts nothing at all.
func Timeout(span fact.Tick, children ...Node) Node {
	return timed(modifier("timeout", stepTimeout, children), span)
}

func stepTimeout(p *pass, n *node) Status {
	child, deadline := n.children[0], p.deadline(n)
	if p.now < deadline {
		status := p.step(child)
		if status == Running {
			p.wakeAt(deadline, n.name)
		}
		return status
	}
	inTime := func(n *node) bool { return n.reportedAt != nil && n.reportedAt(p, n) < deadline }
	if !p.anyRunning(child, inTime) {
		return Failure
	}
	was, before := p.expired, p.wakeTimer
	p.expired = true
	status := p.step(child)
	p.expired, p.wakeTimer = was, before
	if status == Success {
		return Success
	}
	return Failure
}

// timed gives a node a deadline, a span after its start.
func timed(n Node, span fact.Tick) Node {
	if span < 0 {
		n.err = fmt.Errorf("a %s of %d ticks is negative; give 0 or more", n.label, span)
	}
	n.label += " " + spanText(span)
	n.words = 1
	n.start = func(p *pass, n *node) { *p.word(n, 0) = int32(p.now.Plus(span)) }
	n.timed = true
	return n
}

func (p *pass) deadline(n *node) fact.Tick { return fact.Tick(p.read(n, 0)) }

// spanText formats a span for a label: in seconds if it is a whole number of twentieths.
func spanText(span fact.Tick) string {
	switch {
	case span == fact.Never:
		return "forever"
	case span == 1:
		return "1 tick"
	case span%(fact.Second/20) != 0:
		return strconv.Itoa(int(span)) + " ticks"
	}
	return strconv.FormatFloat(float64(span)/float64(fact.Second), 'f', -1, 64) + "s"
}
