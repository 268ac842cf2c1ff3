package guard

import (
	"cmp"

	"tiptoe/ai/column"
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/tree/treefile"
	"tiptoe/ai/tree/value"
	"tiptoe/game/sim/core"
	"tiptoe/game/sim/view"
	"tiptoe/sense"
)

const (
	// huntSpan is how long a guard searches after its latest news, unless the alarm rings.
	huntSpan = 20 * fact.Second
	// pursuitReach is how near, in tiles, a guard must be to run straight to the news.
	pursuitReach = 18
	// stalestNews keeps an alarm's news within what listeners will take in.
	stalestNews = 8 * fact.Second
)

// Hunts starts, feeds and ends each guard's hunt for an intruder.
type Hunts struct {
	sys    *core.Systems
	facts  *facts
	roster *Roster
	until  *fact.Key[fact.Tick]
	// hunters lists those whose hunt is yet to expire, and listed marks them.
	hunters []fact.ID
	listed  column.Column[bool]
	state   struct {
		next    int
		endless bool
		// untold is the number of the first guard who has yet to hear of an intruder at rumoured, or 0 for none.
		untold   int
		rumoured geom.Vec
		toldAt   fact.Tick
	}
}

func newHunts(v *Vocabulary, f *facts) *Hunts {
	sys := v.Sys
	h := &Hunts{sys: sys, facts: f, roster: v.Roster, until: fact.New[fact.Tick](sys.Facts, "hunt_until")}
	core.KeepSlice(sys, &h.hunters)
	core.KeepColumn(sys, &h.listed)
	core.Keep(sys, &h.state)
	v.Flag("hunting", "It has seen or been told of an intruder, and has not given up.", f.hunting.Get)
	v.Flag("fresh_clue", "The last known place is near, and it has not been there yet.", func(r fact.Reader) bool { return f.clue.Get(r) == freshClue })
	v.Flag("at_last_known", "It has been to the last known place.", func(r fact.Reader) bool { return f.clue.Get(r) == reachedClue })
	v.Value("wary", "It has hunted, seen a body or relit a lamp, and so notices faster, as all do once alert_level is 1. A tree may set it.",
		value.Settable(value.Watched(func(r fact.Reader) (bool, bool) { return f.wary.Get(r), true }), func(id fact.ID, on bool) { f.wary.Set(id, on) }, f.wary.Remove))
	v.Value("last_known", "Where it last saw or heard of an intruder. Setting it starts a hunt, and clearing it ends one.",
		value.Settable(value.Point(f.lastKnown), func(id fact.ID, at value.Place) { h.witness(id, sense.Trace{Time: sys.Now, Place: at.At}) }, h.stop))
	v.Value("intruder", "Where it sees an intruder, or else last knew one to be.", value.Polled("intruder", func(id fact.ID) (value.Place, bool) {
		place, known := targetPlace(sys, f, id)
		return value.Place{At: place}, known
	}))
	v.ValueWith("ahead", "Where the intruder would be after that many more tiles: the way it saw them go, or else away from itself.", func(a treefile.Args) (value.Any, error) {
		tiles := a.NumberValue("tiles")
		return value.Polled(a.Label(), func(id fact.ID) (value.Place, bool) {
			from, known := f.lastKnown.Value(id)
			far, given := tiles.Peek(id)
			return value.Place{At: from.Add(cmp.Or(f.heading.Peek(id), sys.Toward(id, from)).Scale(far))}, known && given
		}), nil
	}, treefile.Number("tiles").Between(-64, 64))
	v.Value("alert_level", "The place's alert, from 0 to 3. A tree may set it, but it only rises.", value.Settable(
		value.Watched(func(r fact.Reader) (float32, bool) { return float32(sys.Alert.Level.Get(r)), true }),
		func(id fact.ID, level float32) {
			sys.Alert.Raise(view.AlertLevel(geom.Clamp(level, 0, float32(view.Lockdown))), id)
		}, func(fact.ID) {}))
	v.Flag("alarm_ringing", "The alarm is on.", sys.Alarm.Ringing.Get)
	v.Walk(Walk{
		Name: "pursue", About: "Runs to the last known place, and so makes at_last_known true.", Speed: 4.3, Tolerance: 0.6,
		Goal: f.lastKnown.Value, Spreads: true, Ended: func(id fact.ID) { f.clue.Set(id, reachedClue) },
	})
	v.Timed(TimedTask{Name: "raise_alarm", About: "Rings the alarm, which calls guards to the last known place, or else to its lead, or else to itself.", Activity: view.RaisingAlarm, Span: 12 * tenth, Done: h.raiseAlarm})
	return h
}

// learn makes a guard hunt an intruder of whom it has news.
func (h *Hunts) learn(id fact.ID, news sense.Trace) {
	h.hunt(id, news, h.sys.Place(id).DistSq(news.Place) <= pursuitReach*pursuitReach)
}

// witness is learn for what a guard saw itself, perhaps by camera, which is worth a run of any length.
func (h *Hunts) witness(id fact.ID, seen sense.Trace) { h.hunt(id, seen, true) }

func (h *Hunts) hunt(id fact.ID, news sense.Trace, fresh bool) {
	f, span := h.facts, huntSpan
	if h.sys.Alarm.Ringing.Peek() {
		span = view.AlarmSpan
	}
	h.until.Set(id, max(h.until.Peek(id), h.sys.Now+span))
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
	if f.dropLead(id); !h.listed.At(id.Index()) {
		*h.listed.Ensure(id.Index()), h.hunters = true, append(h.hunters, id)
	}
}

func (h *Hunts) stop(id fact.ID) {
	h.facts.hunting.Remove(id)
	h.facts.clue.Remove(id)
	h.until.Remove(id)
	h.facts.heading.Remove(id)
	h.facts.dismissed.Remove(id)
}

// expire ends the hunts whose time is up. It visits each hunter about once a second.
func (h *Hunts) expire() {
	if h.state.endless {
		return
	}
	for range (len(h.hunters) + int(fact.Second) - 1) / int(fact.Second) {
		h.state.next = (h.state.next + 1) % len(h.hunters)
		id := h.hunters[h.state.next]
		if h.sys.Now < h.until.Peek(id) {
			continue
		}
		if h.sys.Facts.Alive(id) {
			h.stop(id)
			h.facts.wary.Set(id, true)
			h.listed.Zero(id.Index())
		}
		last := len(h.hunters) - 1
		h.hunters[h.state.next], h.hunters = h.hunters[last], h.hunters[:last]
	}
}

// raiseAlarm rings the bell and passes on what the guard knows.
func (h *Hunts) raiseAlarm(id fact.ID) bool {
	news := sense.Trace{Thing: suspect(h.sys, id), Time: h.sys.Now, Place: h.sys.Place(id)}
	if h.facts.hunting.Peek(id) {
		news.Place, news.Time = h.facts.lastKnown.Peek(id), max(h.facts.lastKnownAt.Peek(id), h.sys.Now-stalestNews)
	} else if lead, has := h.facts.leadPlace.Value(id); has {
		news.Place = lead
	}
	h.sys.Alarm.Raise(h.sys.Place(id), id, news)
	return true
}

// AlertEveryone rings the alarm and tells every guard of an intruder at a
// place. If endless, neither the alarm nor any hunt ends from then on.
func (h *Hunts) AlertEveryone(place geom.Vec, endless bool) {
	until := h.sys.Now + view.AlarmSpan
	if endless {
		until, h.state.endless = fact.Never, true
	}
	h.sys.Alarm.Ring(until, place, fact.ID{})
	h.listed.Grow(h.roster.records.Len())
	h.state.rumoured = place
	h.tellFrom(0)
}

// tellFrom gives the news of AlertEveryone to a wave of guards, from a number on.
func (h *Hunts) tellFrom(first int) {
	end := min(first+core.Wave, h.roster.Count())
	news := sense.Trace{Thing: suspect(h.sys, fact.ID{}), Time: h.sys.Now, Place: h.state.rumoured}
	h.sys.Senses.Shared.Tell(h.roster.numbered[first:end], news) // It passes over the gaps.
	if h.state.untold, h.state.toldAt = end, h.sys.Now; end == h.roster.Count() {
		h.state.untold = 0
	}
}

// update takes news that is for everybody further, and ends hunts.
func (h *Hunts) update() {
	if h.state.untold > 0 && h.sys.Now > h.state.toldAt {
		h.tellFrom(h.state.untold)
	}
	h.expire()
}
