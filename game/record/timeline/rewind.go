package timeline

import (
	"slices"

	"tiptoe/ai/fact"
	"tiptoe/game/record/replay"
	"tiptoe/game/sim"
)

const (
	snapshotEvery = 5 * fact.Second
	// guardsKept bounds memory: the snapshots together hold about this many guards.
	guardsKept                     = 150_000
	fewestSnapshots, mostSnapshots = 4, 64
)

// moment is a state that the timeline can return to.
type moment struct {
	tick     fact.Tick
	head     head
	snapshot *sim.Snapshot
}

// Mark is a saved present, with the past that led to it.
type Mark struct {
	moment moment
	tape   []*replay.Entry
}

// Forgo stops a new timeline from taking snapshots, for a run that never goes
// back. After it, only Step, Edit, Advance and recording may be used.
func (t *Timeline) Forgo() { t.forgetful = true }

// Seek moves to a tick from 0 to End, with the edits that were made at that
// tick. The future stays until Step or Edit replaces it.
func (t *Timeline) Seek(tick fact.Tick) {
	t.begin()
	tick = max(0, min(tick, t.end))
	if from := tick - t.Rerun(tick); from != t.match.Now {
		t.restore(t.before(from))
	}
	defer t.match.Hush()()
	t.runTo(tick)
	t.playEntries(func(e *replay.Entry) bool { return e.Controls == nil })
}

// Rerun returns how many ticks seeking a tick from 0 to End would re-simulate.
func (t *Timeline) Rerun(tick fact.Tick) fact.Tick {
	t.begin()
	from := t.before(tick).tick
	if t.match.Now <= tick {
		from = max(from, t.match.Now)
	}
	return tick - from
}

// Restart goes back to the start and drops everything since, except the edits
// to the level itself. It reports whether there were any.
func (t *Timeline) Restart() (edited bool) {
	t.begin()
	var edits []sim.Command
	if slices.ContainsFunc(t.tape[:t.head.next], func(e *replay.Entry) bool { return e.Command != nil }) {
		edits = t.match.LevelEdits()
	}
	t.restore(t.moments[0])
	t.branch()
	for _, edit := range edits {
		_, _ = t.Edit(edit) // They describe a level that stood, so only needless ones are refused.
	}
	return len(edits) > 0
}

// Mark saves the present.
func (t *Timeline) Mark() Mark {
	t.begin()
	return Mark{t.present(), slices.Clone(t.tape[:t.head.next])}
}

// Return makes a mark of this timeline the present, and drops everything else.
func (t *Timeline) Return(mark Mark) {
	shared := 0
	for shared < min(len(t.tape), len(mark.tape)) && t.tape[shared] == mark.tape[shared] {
		shared++
	}
	parting := min(t.end, mark.moment.tick)
	for _, tape := range [][]*replay.Entry{t.tape, mark.tape} {
		if shared < len(tape) {
			parting = min(parting, tape[shared].Tick)
		}
	}
	t.cut(shared, parting)
	for _, e := range mark.tape[shared:] {
		t.tape = append(t.tape, e)
		t.write(e)
	}
	t.restore(mark.moment)
	t.end = t.match.Now
}

// History returns a guard's notes of at least the last span of ticks, oldest
// first. It re-simulates them, so nobody pays for a history until it is asked for.
func (t *Timeline) History(guard int, span fact.Tick) []sim.Note {
	t.begin()
	present := t.present()
	defer t.match.Hush()()
	var notes []sim.Note
	defer t.match.Listen(func(n sim.Note) {
		if n.Guard == guard {
			notes = append(notes, n)
		}
	})()
	t.restore(t.before(max(0, present.tick-span)))
	t.runTo(present.tick)
	// Edits made since the last tick belong to the present too.
	t.playEntries(func(*replay.Entry) bool { return t.head.next < present.head.next })
	return notes
}

func (t *Timeline) runTo(tick fact.Tick) {
	for t.match.Now < tick {
		t.Advance()
	}
}

func (t *Timeline) present() moment { return moment{t.match.Now, t.head, t.match.Snapshot()} }

func (t *Timeline) restore(m moment) {
	t.match.Restore(m.snapshot)
	t.head = m.head
}

// before returns the latest moment that is not after tick.
func (t *Timeline) before(tick fact.Tick) moment {
	at, found := t.search(tick)
	if !found {
		at--
	}
	return t.moments[at]
}

func (t *Timeline) search(tick fact.Tick) (int, bool) {
	return slices.BinarySearchFunc(t.moments, tick, func(m moment, tick fact.Tick) int { return int(m.tick - tick) })
}

// begin keeps the starting state, before anything changes it.
func (t *Timeline) begin() {
	if len(t.moments) == 0 {
		t.remember()
	}
}

func (t *Timeline) remember() {
	if t.forgetful || t.match.Now%snapshotEvery != 0 {
		return
	}
	if at, found := t.search(t.match.Now); !found {
		t.moments = slices.Insert(t.moments, at, t.present())
		t.thin()
	}
}

// thin drops the moment that is missed least once there are too many, so that
// they stay dense around the present and sparse far from it.
func (t *Timeline) thin() {
	if len(t.moments) <= min(mostSnapshots, max(fewestSnapshots, guardsKept/(t.match.GuardCount()+1))) {
		return
	}
	drop, least := 0, 0.0
	for i := 1; i < len(t.moments)-1; i++ {
		gap := t.moments[i+1].tick - t.moments[i-1].tick
		away := t.match.Now - t.moments[i].tick
		if missed := float64(gap) / float64(max(away, -away, 1)); drop == 0 || missed < least {
			drop, least = i, missed
		}
	}
	t.moments = slices.Delete(t.moments, drop, drop+1)
}
