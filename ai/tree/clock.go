package tree

import (
	"fmt"
	"math"
	"strconv"

	"tiptoe/ai/fact"
)

// Span gives a span for an agent, or false if it has none. A negative span is 0.
type Span = func(fact.ID) (fact.Tick, bool)

// noDeadline is the deadline of a node whose Span gave nothing.
const noDeadline = math.MinInt32

// Wait succeeds once a span has passed; at once for 0, and never for [fact.Never].
func Wait(span fact.Tick) Node { return timed(composite("wait", stepWait, nil), span) }

// WaitFrom is a [Wait] that asks for its span when it starts, and fails if there
// is none. name says where the span comes from.
func WaitFrom(name string, span Span) Node {
	return timedFrom(composite("wait", stepWait, nil), name, span)
}

func stepWait(p *pass, n *node) Status {
	switch deadline := p.deadline(n); {
	case p.now < deadline:
		p.wakeAt(deadline, n.name)
		return Running
	case deadline == noDeadline:
		return Failure
	}
	return Success
}

// Timeout cancels its child, holds or not, and fails once a span has passed. A
// report made before then still counts if it finishes the child, but nothing
// starts at the deadline; so a span of 0 starts nothing at all.
func Timeout(span fact.Tick, children ...Node) Node {
	return timed(modifier("timeout", stepTimeout, children), span)
}

// TimeoutFrom is to [Timeout] as [WaitFrom] is to [Wait].
func TimeoutFrom(name string, span Span, children ...Node) Node {
	return timedFrom(modifier("timeout", stepTimeout, children), name, span)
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
	n.label += " " + SpanText(span)
	n.words = 1
	n.start = func(p *pass, n *node) { *p.word(n, 0) = int32(p.now.Plus(span)) }
	n.timed = true
	return n
}

func timedFrom(n Node, name string, span Span) Node {
	n.label += " " + name
	n.words, n.timed = 1, true
	n.start = func(p *pass, n *node) {
		span, ok := span(p.agent)
		if *p.word(n, 0) = int32(p.now.Plus(max(span, 0))); !ok {
			*p.word(n, 0) = noDeadline
		}
	}
	return n
}

func (p *pass) deadline(n *node) fact.Tick { return fact.Tick(p.read(n, 0)) }

// SpanText formats a span for a label: in seconds if it is a whole number of twentieths.
func SpanText(span fact.Tick) string {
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
