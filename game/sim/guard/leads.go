package guard

import (
	"cmp"
	"slices"
	"strings"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/tree"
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
	// A lead lapses after this many seconds, not counting the walk there: soon if the tree could never drop it.
	ignoredLeadLasts, leadLasts = 8, 120
)

// leads chooses who looks into a noise, and lets a lead lapse that no tree deals with.
type leads struct {
	sys    *core.Systems
	facts  *facts
	roster *Roster
	// curious lists who is looking into a noise, and heard the noises of this tick.
	curious       []fact.ID
	heard         []sense.Event
	investigating func(fact.ID) bool
}

// leadAge is how many seconds a guard has left its lead alone.
type leadAge struct {
	seconds int16
	listed  bool
}

func newLeads(v *Vocabulary, f *facts) *leads {
	l := &leads{sys: v.Sys, facts: f, roster: v.Roster}
	core.KeepSlice(v.Sys, &l.curious)
	core.KeepSlice(v.Sys, &f.leadHolders)
	core.KeepColumn(v.Sys, &f.leadAges)
	v.Flag("has_lead", "It has a noise, a glimpse, a bump or a body to look into.", func(r fact.Reader) bool { return f.lead.Get(r) != noLead })
	v.Flag("heard_noise", "Its lead is a noise.", func(r fact.Reader) bool { return f.lead.Get(r) == noiseLead })
	v.Flag("was_bumped", "Its lead is a bump.", func(r fact.Reader) bool { return f.lead.Get(r) == bumpLead })
	v.Flag("at_lead", "It has got to its lead.", f.leadReached.Get)
	v.Value("lead", "The place that it has to look into. A tree may set it.",
		value.Settable(value.Point(f.leadPlace), func(id fact.ID, at value.Place) { f.giveLead(id, toldLead, at.At) }, f.dropLead))
	v.Act("drop_lead", "Forgets its lead.", f.dropLead)
	v.Timed(TimedTask{Name: "turn", About: "Turns toward the lead.", Span: 7 * tenth, Faces: f.leadPlace.Value})
	v.Timed(TimedTask{Name: "look_around", About: "Looks to both sides.", Activity: view.LookingAround, Span: 20 * tenth, Scans: true})
	l.investigating = v.Walk(Walk{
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

// dropsLeads reports whether a tree has an act that may drop a lead.
func dropsLeads(names tree.Names) bool {
	return slices.ContainsFunc(names.Acts, func(act string) bool { return act == "drop_lead" || strings.HasPrefix(act, "clear") })
}

// lapse ages the leads once a second, and drops those that are too old.
func (l *leads) lapse() {
	if l.sys.Now%fact.Second != 0 {
		return
	}
	f := l.facts
	f.leadHolders = slices.DeleteFunc(f.leadHolders, func(id fact.ID) bool {
		if !l.sys.Facts.Alive(id) {
			return true
		}
		age := f.leadAges.Edit(id.Index())
		if !l.investigating(id) {
			age.seconds++
		}
		if age.seconds > leadLasts || age.seconds > ignoredLeadLasts && !l.roster.record(id).dropsLeads {
			f.dropLead(id)
		}
		age.listed = f.lead.Peek(id) != noLead
		return !age.listed
	})
}
