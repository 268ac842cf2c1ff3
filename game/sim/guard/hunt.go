package guard

import (
	"slices"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/sim/actor"
	"tiptoe/sense"
)

const (
	// huntSpan is how long a guard searches after its latest news, unless the alarm rings.
	huntSpan = 20 * fact.Second
	// pursuitReach is how near, in tiles, a guard must be to run straight to the news.
	pursuitReach = 18
	// stalestNews keeps an alarm's news within what listeners will take in.
	stalestNews = 8 * fact.Second
	// alarmReach is how far from a panel, or from a sighting while it rings, the alarm calls guards.
	alarmReach = 24
)

// learn makes a guard hunt an intruder of whom it has news.
func (g *Garrison) learn(id fact.ID, news sense.Trace) {
	g.hunt(id, news, g.Place(id).DistSq(news.Place) <= pursuitReach*pursuitReach)
}

// witness is learn for what a guard saw itself, perhaps by camera, which is worth a run of any length.
func (g *Garrison) witness(id fact.ID, seen sense.Trace) { g.hunt(id, seen, true) }

func (g *Garrison) hunt(id fact.ID, news sense.Trace, fresh bool) {
	f, span := &g.facts, huntSpan
	if g.Ringing.Peek() {
		span = actor.AlarmSpan
	}
	f.huntUntil.Set(id, max(f.huntUntil.Peek(id), g.Now+span))
	if f.hunting.Peek(id) && news.Time < f.lastKnownAt.Peek(id) {
		return
	}
	f.lastKnown.Set(id, news.Place)
	f.lastKnownAt.Set(id, news.Time)
	if fresh {
		f.clue.Set(id, freshClue)
	} else {
		f.clue.Remove(id)
	}
	f.hunting.Set(id, true)
	g.dropLead(id)
	if r := g.record(id); !r.listed {
		r.listed = true
		g.hunters = append(g.hunters, id)
	}
}

func (g *Garrison) stopHunting(id fact.ID) {
	g.facts.hunting.Remove(id)
	g.facts.clue.Remove(id)
	g.facts.huntUntil.Remove(id)
	g.facts.dismissed.Remove(id)
}

// tireHunters ends the hunts whose time is up. It visits each hunter about once a second.
func (g *Garrison) tireHunters() {
	if g.endlessHunt {
		return
	}
	for range (len(g.hunters) + int(fact.Second) - 1) / int(fact.Second) {
		g.nextHunter = (g.nextHunter + 1) % len(g.hunters)
		id := g.hunters[g.nextHunter]
		if g.Now < g.facts.huntUntil.Peek(id) {
			continue
		}
		if g.Facts.Alive(id) {
			g.stopHunting(id)
			g.facts.wary.Set(id, true)
			g.record(id).listed = false
		}
		last := len(g.hunters) - 1
		g.hunters[g.nextHunter], g.hunters = g.hunters[last], g.hunters[:last]
	}
}

// raiseAlarm rings the bell and passes on what the guard knows.
func (g *Garrison) raiseAlarm(id fact.ID) bool {
	g.Ring(g.Now+actor.AlarmSpan, actor.Cue{Place: g.Place(id), Who: id})
	place, when := g.Place(id), g.Now
	if g.facts.hunting.Peek(id) {
		place, when = g.facts.lastKnown.Peek(id), max(g.facts.lastKnownAt.Peek(id), g.Now-stalestNews)
	}
	g.callOut(g.Place(id), place, when)
	return true
}

// callOut tells the guards whom the alarm reaches from a place where to look.
func (g *Garrison) callOut(from, place geom.Vec, when fact.Tick) {
	g.nearby = g.Nav.Near(from, alarmReach, g.nearby[:0])
	g.tell(g.nearby, place, when)
}

func (g *Garrison) tell(guards []fact.ID, place geom.Vec, when fact.Tick) {
	intruder := g.Player.ID
	if intruder.IsZero() {
		intruder = g.OtherSound
	}
	g.Senses.Shared.Tell(guards, sense.Trace{Thing: intruder, Time: when, Place: place})
}

// AlertEveryone rings the alarm and tells every guard of an intruder at a
// place. If endless, neither the alarm nor any hunt ends from then on.
func (g *Garrison) AlertEveryone(place geom.Vec, endless bool) {
	until := g.Now + actor.AlarmSpan
	if endless {
		until, g.endlessHunt = fact.Never, true
	}
	g.Ring(until, actor.Cue{Place: place})
	g.hunters = slices.Grow(g.hunters, len(g.numbered)-min(len(g.hunters), len(g.numbered)))
	g.tell(g.numbered, place, g.Now) // It passes over the gaps.
}
