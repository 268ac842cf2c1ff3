package sense

import "tiptoe/ai/query"

// ActiveHostiles returns an anchor: the hostiles that some sense has now, each
// at its [System.Recall].
func (p *System) ActiveHostiles() query.Anchor {
	return p.anchor("active_hostiles", Filter{Who: Hostile, Active: true})
}

// RememberedHostiles returns an anchor: every hostile that the agent knows of
// by any sense, active or not, each at its [System.Recall].
func (p *System) RememberedHostiles() query.Anchor {
	return p.anchor("remembered_hostiles", Filter{Who: Hostile})
}

func (p *System) anchor(name string, filter Filter) query.Anchor {
	return query.NewAnchor(name, func(c *query.Context, dst []query.Item) []query.Item {
		p.scratch.news = p.Known(c.Agent, filter, p.scratch.news[:0])
		for _, trace := range p.scratch.news {
			dst = append(dst, trace.item())
		}
		return dst
	})
}

// Generator returns a generator of the things that pass a filter in this sense,
// each at its [Sense.Recall]. An item names its thing even if that is only
// remembered, so send an agent to the item's place unless it may know better.
func (s *Sense) Generator(filter Filter) query.Generator {
	return query.NewGenerator(s.Name()+"_percepts", func(c *query.Context, dst []query.Item) []query.Item {
		for at, percept := range s.percepts.Peek(c.Agent) {
			if filter.Passes(percept) {
				dst = append(dst, s.recall(c.Agent, at).item())
			}
		}
		return dst
	})
}

// Perceives returns a test: 1 for a thing that passes a filter in this sense,
// 0 for any other thing, and no answer for a point.
func (s *Sense) Perceives(filter Filter) query.Test {
	return query.NewTest("perceives_by_"+s.Name(), query.Low, func(c *query.Context, item query.Item) float32 {
		if item.Thing.IsZero() {
			return query.NoAnswer()
		}
		percepts := s.percepts.Peek(c.Agent)
		at := find(percepts, item.Thing)
		return query.YesNo(at >= 0 && filter.Passes(percepts[at]))
	})
}

func (t Trace) item() query.Item { return query.Item{Thing: t.Thing, Place: t.Place} }
