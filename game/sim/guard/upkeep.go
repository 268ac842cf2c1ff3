package guard

import (
	"tiptoe/game/sim/actor"
	"tiptoe/sense"
)

// bumpAwareness is where a bump puts the meter: suspicious, with a moment left to slip away.
const bumpAwareness = 0.6

// Upkeep is the fact stage of a tick.
func (g *Garrison) Upkeep() {
	g.leaveScent()
	g.tireHunters()
	g.clearBeliefs()
}

// Perceive turns what the senses have just found into the facts that trees watch.
func (g *Garrison) Perceive() {
	g.heard = g.heard[:0]
	for _, event := range g.Senses.Events() {
		if !g.Facts.Alive(event.Agent) || g.record(event.Agent).down {
			continue
		}
		switch event.Kind {
		case sense.Noticed, sense.Refreshed:
			g.perceived(event)
		case sense.Lost:
			g.lost(event)
		}
	}
	g.sendInvestigators()
	for _, change := range g.Senses.BandChanges() {
		if change.To > change.From && g.Facts.Alive(change.Agent) {
			kind := [...]actor.CueKind{sense.Suspicious: actor.Puzzled, sense.Alert: actor.Spotted}[change.To]
			g.Announce(actor.Cue{Kind: kind, Place: g.Place(change.Agent), Who: change.Agent})
		}
	}
	g.followSighting()
}

func (g *Garrison) perceived(event sense.Event) {
	id, hunting := event.Agent, g.facts.hunting.Peek(event.Agent)
	switch event.Sense {
	case g.Senses.Sight:
		g.sawSomething(event)
	case g.Senses.Shared:
		g.learn(id, event.Trace)
	case g.Senses.Hearing:
		if !hunting {
			g.heard = append(g.heard, event)
		} else if !g.Senses.Sight.IsActive(id, g.Player.ID) {
			g.learn(id, event.Trace)
		}
	case g.Senses.Touch:
		g.Senses.Raise(id, bumpAwareness)
		if hunting {
			g.learn(id, event.Trace)
		} else {
			g.giveLead(id, bumpLead, event.Place)
		}
	}
}

func (g *Garrison) lost(event sense.Event) {
	id := event.Agent
	if event.Thing != g.Player.ID || g.Senses.Sight.IsActive(id, event.Thing) {
		return
	}
	g.facts.distance.Remove(id)
	switch {
	case g.facts.hunting.Peek(id):
		// The last look that found the intruder stands, not the ticks since.
		g.facts.lastKnownAt.Remove(id)
		g.witness(id, event.Trace)
		g.sighting.ghost.Place = event.Place
	case g.Senses.Bands().Peek(id) >= sense.Suspicious:
		g.giveLead(id, glimpseLead, event.Place)
	}
}
