package sense

import (
	"slices"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
)

// Share is one agent telling others what it knows.
type Share struct {
	Teller fact.ID
	// Subject is the one thing to tell of. Zero means all that any sense has.
	Subject fact.ID
	// Range, if positive, reaches the teller's teammates within it.
	Range float32
	// Aloud measures Range along the way sound travels, as for a shout.
	Aloud bool
	// To lists listeners of any team at any distance.
	To []fact.ID
}

// Share queues a share for the next [System.Update], where it follows the looks,
// noises and touches. Listeners with the shared sense are told the teller's
// [System.Recall] of each thing, as by [Sense.Tell]. A disabled teller says nothing.
func (p *System) Share(share Share) {
	// Growing in place keeps the list buffer of the share that was here before.
	p.shares = slices.Grow(p.shares, 1)[:len(p.shares)+1]
	queued := &p.shares[len(p.shares)-1]
	*queued = Share{share.Teller, share.Subject, share.Range, share.Aloud, append(queued.To[:0], share.To...)}
}

func (p *System) deliverShares() {
	for _, share := range p.shares {
		if news := p.sharedTraces(share); len(news) > 0 {
			p.tellListeners(share.Teller, news, p.teammates(share))
			p.tellListeners(share.Teller, news, share.To)
		}
	}
	p.shares = p.shares[:0]
}

// sharedTraces returns what a share carries, valid until the next call.
func (p *System) sharedTraces(share Share) []Trace {
	if !p.IsEnabled(share.Teller) {
		return nil
	}
	p.scratch.news = p.Known(share.Teller, Filter{}, p.scratch.news[:0])
	return slices.DeleteFunc(p.scratch.news, func(t Trace) bool {
		return !share.Subject.IsZero() && t.Thing != share.Subject
	})
}

func (p *System) teammates(share Share) []fact.ID {
	team := p.Team(share.Teller)
	if geom.Positive(share.Range) == 0 || team == 0 {
		return nil
	}
	return p.listenersInRange(p.poses.Of(share.Teller).Place, share.Range, share.Aloud, func(agent fact.ID) float32 {
		if agent == share.Teller || p.Team(agent) != team || !p.Shared.canPerceive(agent) {
			return 0
		}
		return share.Range
	})
}

func (p *System) tellListeners(teller fact.ID, news []Trace, listeners []fact.ID) {
	for _, listener := range listeners {
		if listener == teller {
			continue
		}
		for _, trace := range news {
			p.Shared.receive(listener, trace)
		}
	}
}
