package plan

import (
	"tiptoe/ai/fact"
	"tiptoe/game/sim"
	"tiptoe/game/sim/core"
	"tiptoe/game/sim/tool"
	"tiptoe/game/sim/view"
	"tiptoe/levels"
)

// notFooled is the scrutiny of a guard who sees through a guise at any distance.
const notFooled = -1

// manner is how a watcher bears on the player's guise.
type manner struct {
	// scrutiny is, for each guise that could fool it, the distance within which that does not.
	scrutiny [view.InCrowd + 1]float32
	// alike is set if it wears what the player does.
	alike, civilian bool
}

func mannerOf(m *sim.Match, id fact.ID) (of manner) {
	for guise := range of.scrutiny {
		of.scrutiny[guise] = notFooled
		if view.Guise(guise) == view.InCrowd {
			of.scrutiny[guise] = of.scrutiny[view.InColumn]
		} else if tiles, fooled := m.Guards.Disguises.Scrutiny(id, core.Stance{Guise: view.Guise(guise), Uniform: m.Thief.Uniform}); fooled {
			of.scrutiny[guise] = tiles
		}
	}
	kind, up := m.Guards.Type(id), m.Guards.IsUp(id)
	of.alike, of.civilian = up && m.Thief.Wears(kind), up && kind.Side == levels.Civilians
	return of
}

// fooled reports whether a watcher would take the player for somebody who belongs, and if so the distance within which it would not.
func (p *Planner) fooled(now *frame, w *Watcher, me *presence) (scrutiny float32, fooled bool) {
	if me.stance.Gait != view.Walk || me.tick < p.conspicuousUntil || w.scrutiny[view.InCrowd] == notFooled {
		return 0, false
	}
	if !me.guiseKnown {
		me.stance.Guise, me.guiseKnown = p.guise(now, me), true
	}
	if me.stance.Guise == view.Trespassing {
		return 0, false
	}
	scrutiny = w.scrutiny[me.stance.Guise]
	return scrutiny, scrutiny != notFooled
}

// guise is what a player who behaves would look like.
func (p *Planner) guise(now *frame, me *presence) view.Guise {
	const reach = tool.CompanyReach - 0.1
	if p.match.Props.IsOffLimits(me.place.Cell(), p.match.Thief) {
		return view.Trespassing
	}
	alike, civilians := 0, 0
	for _, i := range p.Forecast.around(now, me.place) {
		w := &now.watchers[i]
		if !w.alike && !w.civilian || w.Place.DistSq(me.place) > reach*reach || !p.ground.shut.Clear(w.Place, me.place) {
			continue
		}
		if w.alike {
			alike++
		}
		if w.civilian {
			civilians++
		}
	}
	if guise := tool.Company(alike, civilians); guise.Passes() || p.match.Thief.Uniform == "" {
		return guise
	}
	return view.Disguised
}
