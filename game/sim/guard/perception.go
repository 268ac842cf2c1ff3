package guard

import (
	"tiptoe/ai/fact"
	"tiptoe/game/sim/core"
	"tiptoe/game/sim/view"
	"tiptoe/levels"
	"tiptoe/sense"
)

// bumpAwareness is where a bump puts the meter: suspicious, with a moment left to slip away.
const bumpAwareness = 0.6

// freshNews is how long what a hunter has seen or been told is worth more than the place of a shot.
const freshNews = 5 * fact.Second

// perception hands each event of the senses to the part that it concerns.
type perception struct {
	sys       *core.Systems
	facts     *facts
	roster    *Roster
	leads     *leads
	combat    *combat
	hunts     *Hunts
	sightings *Sightings
	anomalies *anomalies
}

func (p *perception) update() {
	for _, e := range p.sys.Senses.Events() {
		switch {
		case !p.sys.Facts.Alive(e.Agent) || p.roster.IsDown(e.Agent):
		case e.Kind == sense.Noticed || e.Kind == sense.Refreshed:
			p.noticed(e)
		case e.Kind == sense.Lost:
			p.sightings.lost(e)
		}
	}
	p.leads.assign()
	for _, change := range p.sys.Senses.BandChanges() {
		if change.To > change.From && p.sys.Facts.Alive(change.Agent) {
			kind := [...]view.CueKind{sense.Suspicious: view.Puzzled, sense.Alert: view.Spotted}[change.To]
			p.sys.Cues.Add(view.Cue{Kind: kind, Place: p.sys.Place(change.Agent), Who: change.Agent})
		}
	}
	p.sightings.update()
}

func (p *perception) noticed(e sense.Event) {
	senses, hunting := p.sys.Senses, p.facts.hunting.Peek(e.Agent)
	if e.Sense != senses.Sight && senses.Team(e.Thing) == senses.Team(e.Agent) {
		return // One of its own side is no cause for alarm.
	}
	switch e.Sense {
	case senses.Sight:
		p.anomalies.saw(e)
	case senses.Shared:
		p.hunts.learn(e.Agent, e.Trace)
	case senses.Hearing:
		switch {
		case e.Thing == p.sys.Roles.GunfireSource:
			p.heardGunfire(e, hunting)
		case !hunting:
			p.leads.heard = append(p.leads.heard, e)
		case targetInSight(p.sys, e.Agent) == nil:
			p.hunts.learn(e.Agent, e.Trace)
		}
	case senses.Touch:
		if senses.Raise(e.Agent, bumpAwareness); hunting {
			p.hunts.learn(e.Agent, e.Trace)
		} else {
			p.facts.giveLead(e.Agent, bumpLead, e.Place)
		}
	}
}

// heardGunfire calls a guard to where a shot was fired. A shot at nobody is
// a mere noise, or two guards could keep each other hunting for ever.
func (p *perception) heardGunfire(e sense.Event, hunting bool) {
	fight := e.Time <= p.combat.aimedAt+1 && p.roster.Type(e.Agent).Side != levels.Civilians
	switch {
	case !hunting && !fight:
		p.leads.heard = append(p.leads.heard, e)
	case fight && (!hunting || e.Time > p.facts.lastKnownAt.Peek(e.Agent)+freshNews):
		p.hunts.learn(e.Agent, e.Trace)
	}
}
