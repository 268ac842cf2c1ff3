package sense

import "tiptoe/ai/fact"

// Layers is a set of collision layers, one bit each. The game gives them meaning.
type Layers uint16

type touch struct{ agent, by fact.ID }

// Touched queues a touch for the next [System.Update]. An agent with the sense
// places it at the toucher, or at itself if the toucher is gone by then.
func (p *System) Touched(agent, by fact.ID) { p.touches = append(p.touches, touch{agent, by}) }

// SetLayers says which layers a thing is on, and which it feels in a collision.
// Both are empty at first.
func (p *System) SetLayers(thing fact.ID, on, feels Layers) {
	if p.facts.Alive(thing) {
		row := p.things.Ensure(thing.Index())
		row.layers, row.feels = on, feels
	}
}

// Collide reports a collision: each of the two is [System.Touched] by the
// other if it feels one of the other's layers.
func (p *System) Collide(a, b fact.ID) {
	for _, t := range [...]touch{{a, b}, {b, a}} {
		if p.stateOf(t.agent).feels&p.stateOf(t.by).layers != 0 {
			p.Touched(t.agent, t.by)
		}
	}
}

func (p *System) deliverTouches() {
	for _, t := range p.touches {
		at := t.by
		if !p.facts.Alive(at) {
			at = t.agent
		}
		p.Touch.receive(t.agent, Trace{t.by, p.now, p.poses.Of(at).Place})
	}
	p.touches = p.touches[:0]
}
