package core

import (
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/sim/view"
	"tiptoe/sense"
)

const (
	// alarmReach is how far from where it is raised, or from a sighting while it rings, the alarm calls guards.
	alarmReach = 24
	// relayEvery is how often a ringing alarm passes a sighting on.
	relayEvery = 3 * fact.Second
)

// Alarm is the bell, and the news that it spreads.
type Alarm struct {
	// Ringing is the shared fact that it is on.
	Ringing *fact.Shared[bool]

	sys    *Systems
	nearby []fact.ID
	state  struct {
		until, relayed fact.Tick
		raised         int
	}
}

func newAlarm(sys *Systems) *Alarm {
	a := &Alarm{Ringing: fact.NewShared[bool](sys.Facts, "alarm"), sys: sys}
	a.Ringing.SetPace(Wave)
	Keep(sys, &a.state)
	return a
}

// Until is when it dies down, or 0 while all is quiet.
func (a *Alarm) Until() fact.Tick { return a.state.until }

// TimesRaised counts how often it has started.
func (a *Alarm) TimesRaised() int { return a.state.raised }

// Ring starts it, or keeps it going until a later tick.
func (a *Alarm) Ring(until fact.Tick, place geom.Vec, by fact.ID) {
	if a.state.until == 0 {
		a.state.raised++
		a.Ringing.Set(true)
		a.sys.Cues.Add(view.Cue{Kind: view.AlarmRaised, Place: place, Who: by})
	}
	a.state.until = max(a.state.until, until)
}

// Raise rings it from a place, and gives the guards around there some news.
func (a *Alarm) Raise(place geom.Vec, by fact.ID, news sense.Trace) {
	a.Ring(a.sys.Now+view.AlarmSpan, place, by)
	a.nearby = a.sys.Nav.Near(place, alarmReach, a.nearby[:0])
	a.sys.Senses.Shared.Tell(a.nearby, news)
}

// Relay keeps a ringing alarm going for a sighting, and now and then passes that on.
func (a *Alarm) Relay(seen sense.Trace) {
	if a.state.until == 0 {
		return
	}
	if a.Ring(a.sys.Now+view.AlarmSpan, seen.Place, fact.ID{}); a.sys.Now >= a.state.relayed+relayEvery {
		a.state.relayed = a.sys.Now
		a.Raise(seen.Place, fact.ID{}, seen)
	}
}

// Update takes the news of it further, and ends it if its time is up.
func (a *Alarm) Update() {
	a.Ringing.Spread()
	if a.state.until != 0 && a.sys.Now >= a.state.until {
		a.state.until = 0
		a.Ringing.Set(false)
		a.sys.Cues.Add(view.Cue{Kind: view.AlarmEnded})
	}
}
