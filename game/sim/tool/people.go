package tool

import (
	"tiptoe/ai/fact"
	"tiptoe/game/sim/core"
	"tiptoe/game/sim/guard"
	"tiptoe/game/sim/thief"
)

// People finds the guards round the thief, for the tools that work on them.
type People struct {
	sys    *core.Systems
	thief  *thief.Thief
	guards *guard.Garrison
	nearby []fact.ID
}

// NewPeople returns a finder.
func NewPeople(sys *core.Systems, t *thief.Thief, guards *guard.Garrison) *People {
	return &People{sys: sys, thief: t, guards: guards}
}

// within returns those who walk, up or down, within some tiles. The slice stands until the next call.
func (p *People) within(reach float32) []fact.ID {
	p.nearby = p.sys.Nav.Near(p.thief.Place(), reach, p.nearby[:0])
	return p.nearby
}

// nearest returns the nearest wanted guard that the thief could lay hands on, or nobody.
func (p *People) nearest(reach float32, wanted func(fact.ID) bool) (best fact.ID) {
	here := p.thief.Place()
	for _, id := range p.within(reach) {
		nearer := best.IsZero() || p.sys.Place(id).DistSq(here) < p.sys.Place(best).DistSq(here)
		if nearer && !p.thief.Hiding && wanted(id) && p.sys.InReach(here, p.sys.Place(id)) {
			best = id
		}
	}
	return best
}
