package guard

import (
	"cmp"
	"slices"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/tree/value"
	"tiptoe/game/sim/core"
	"tiptoe/game/sim/view"
	"tiptoe/levels"
	"tiptoe/sense"
)

const (
	// investigators is how many go to a noise. The rest leave it to them.
	investigators = 2
	// sameNoise is how near two noises must be, in tiles, to count as one matter.
	sameNoise = 6
	// rightBeside is how near a footstep is too near to leave to others.
	rightBeside = 2.5
)

// leads chooses who looks into a noise.
type leads struct {
	sys    *core.Systems
	facts  *facts
	roster *Roster
	// curious lists who is looking into a noise, and heard the noises of this tick.
	curious []fact.ID
	heard   []sense.Event
}

func newLeads(v *Vocabulary, f *facts) *leads {
	l := &leads{sys: v.Sys, facts: f, roster: v.Roster}
	core.KeepSlice(v.Sys, &l.curious)
	v.Flag("has_lead", "It has a noise, a glimpse, a bump or a body to look into.", func(r fact.Reader) bool { return f.lead.Get(r) != noLead })
	v.Flag("heard_noise", "Its lead is a noise.", func(r fact.Reader) bool { return f.lead.Get(r) == noiseLead })
	v.Flag("was_bumped", "Its lead is a bump.", func(r fact.Reader) bool { return f.lead.Get(r) == bumpLead })
	v.Flag("at_lead", "It has got to its lead.", f.leadReached.Get)
	v.Value("lead", "The place that it has to look into. A tree may set it.",
		value.Settable(value.Point(f.leadPlace), func(id fact.ID, at value.Place) { f.giveLead(id, toldLead, at.At) }, f.dropLead))
	v.Act("drop_lead", "Forgets its lead.", f.dropLead)
	v.Timed(TimedTask{Name: "turn", About: "Turns toward the lead.", Span: 7 * tenth, Faces: f.leadPlace.Value})
	v.Timed(TimedTask{Name: "look_around", About: "Looks to both sides.", Activity: view.LookingAround, Span: 20 * tenth, Scans: true})
	v.Walk(Walk{
		Name: "investigate", About: "Walks to the lead, and so makes at_lead true.", Speed: 2.1, Tolerance: 0.8,
		Goal: f.leadPlace.Value, Spreads: true, Ended: func(id fact.ID) { f.leadReached.Set(id, true) },
	})
	return l
}

// assign sends the nearest of those who heard each noise of this tick.
func (l *leads) assign() {
	if len(l.heard) == 0 {
		return
	}
	distanceSq := func(e sense.Event) float32 { return l.sys.Place(e.Agent).DistSq(e.Place) }
	l.curious = slices.DeleteFunc(l.curious, func(id fact.ID) bool { return l.facts.lead.Peek(id) != noiseLead })
	slices.SortStableFunc(l.heard, func(a, b sense.Event) int { return cmp.Compare(distanceSq(a), distanceSq(b)) })
	for _, e := range l.heard {
		switch {
		case slices.Contains(l.curious, e.Agent), l.roster.Type(e.Agent).Side != levels.Garrison: // Only the garrison shares the work out.
		case l.lookingInto(e.Place) < investigators, l.sys.Targets.Of(e.Thing) != nil && distanceSq(e) <= rightBeside*rightBeside:
			l.curious = append(l.curious, e.Agent)
		default:
			continue
		}
		l.facts.giveLead(e.Agent, noiseLead, e.Place)
	}
	l.heard = l.heard[:0]
}

// lookingInto counts the guards already on their way to a noise near a place.
func (l *leads) lookingInto(place geom.Vec) (count int) {
	for _, id := range l.curious {
		if l.facts.leadPlace.Peek(id).DistSq(place) <= sameNoise*sameNoise {
			count++
		}
	}
	return count
}
