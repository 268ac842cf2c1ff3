package sense

import (
	"tiptoe/ai/column"
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
)

// BandChange is an agent passing from one band to another.
type BandChange struct {
	Agent    fact.ID
	From, To Band
}

// awareness works only the gauges that are filling or not yet empty.
type awareness struct {
	Meter
	bands   *fact.Key[Band]
	gauges  []gauge
	slots   column.Column[int32] // by agent: its gauge, counting from 1
	changes eventLog[BandChange]
}

type gauge struct {
	agent fact.ID
	level float32
	fill  float32 // a tick
	band  Band
}

// Bands returns the fact named awareness. It is absent, and so reads as [Calm],
// for a calm agent. A level that moves within its band wakes nobody. Do not write it.
func (p *System) Bands() *fact.Key[Band] { return p.awareness.bands }

// BandChanges is to bands what [System.Events] is to percepts.
func (p *System) BandChanges() []BandChange { return p.awareness.changes.published }

// Awareness returns an agent's level, from 0 to 1.
func (p *System) Awareness(agent fact.ID) float32 {
	a := &p.awareness
	if slot := a.slots.At(agent.Index()); slot != 0 && a.gauges[slot-1].agent == agent {
		return a.gauges[slot-1].level
	}
	return 0
}

// Raise lifts an agent's awareness to at least a level, as a bump or a shout
// does. It does nothing to a disabled agent.
func (p *System) Raise(agent fact.ID, level float32) {
	if p.IsEnabled(agent) && level > p.Awareness(agent) {
		p.SetAwareness(agent, level)
	}
}

// SetAwareness sets an agent's level, and its band with it, at once.
func (p *System) SetAwareness(agent fact.ID, level float32) {
	if level = geom.Clamp(level, 0, 1); p.facts.Alive(agent) && level != p.Awareness(agent) {
		g := p.awareness.gaugeOf(agent)
		g.level = level
		p.awareness.setBand(g, p.awareness.bandAt(level, g.band))
	}
}

// updateRate sets how fast an agent's gauge fills, after its sightings changed.
func (s *Sense) updateRate(agent fact.ID) {
	if s != s.system.Sight {
		return
	}
	var rate float32
	for index := range s.sensorsOf(agent) {
		for _, seen := range s.sightings.At(index) {
			rate = max(rate, seen.rate)
		}
	}
	if a := &s.system.awareness; rate > 0 || a.slots.At(agent.Index()) != 0 {
		a.gaugeOf(agent).fill = rate / float32(fact.Second)
	}
}

// gaugeOf returns an agent's gauge, starting one if need be.
func (a *awareness) gaugeOf(agent fact.ID) *gauge {
	if a.slots.At(agent.Index()) == 0 {
		a.gauges = append(a.gauges, gauge{agent: agent})
		*a.slots.Ensure(agent.Index()) = int32(len(a.gauges))
	}
	return &a.gauges[a.slots.At(agent.Index())-1]
}

// advance moves every gauge by a tick. It goes backwards, so that the gauge
// that takes an empty one's slot has had its turn.
func (a *awareness) advance() {
	drain := a.Drain / float32(fact.Second)
	for i := len(a.gauges) - 1; i >= 0; i-- {
		g := &a.gauges[i]
		if g.fill > 0 {
			g.level = min(g.level+g.fill, 1)
		} else {
			g.level = geom.Positive(g.level - drain)
		}
		if band := a.bandAt(g.level, g.band); band != g.band {
			a.setBand(g, band)
		}
		if g.level == 0 {
			a.remove(g.agent)
		}
	}
}

func (a *awareness) setBand(g *gauge, band Band) {
	if band == g.band {
		return
	}
	a.changes.add(BandChange{g.agent, g.band, band})
	if g.band = band; band == Calm {
		a.bands.Remove(g.agent)
	} else {
		a.bands.Set(g.agent, band)
	}
}

func (a *awareness) remove(agent fact.ID) {
	slot := a.slots.At(agent.Index())
	if slot == 0 {
		return
	}
	last := a.gauges[len(a.gauges)-1]
	a.gauges[slot-1] = last
	*a.slots.Ensure(last.agent.Index()) = slot
	a.slots.Zero(agent.Index())
	a.gauges = a.gauges[:len(a.gauges)-1]
}
