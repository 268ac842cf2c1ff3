package timeline

import (
	"slices"

	"tiptoe/ai/fact"
	"tiptoe/game/record/replay"
	"tiptoe/game/record/track"
	"tiptoe/game/sim"
)

// Mark is a saved present, with the past that led to it.
type Mark struct {
	moment moment
	tape   []*replay.Entry
	modes  modes
	track  track.Track
}

// DisableSnapshots is for a new timeline that will never go back. After it, only Step, Edit, Advance and recording may be used.
func (t *Timeline) DisableSnapshots() { t.snapshots.disabled = true }

// Seek moves to a tick from 0 to End. The future stays until Step or Edit replaces it.
func (t *Timeline) Seek(tick fact.Tick) {
	tick = max(0, min(tick, t.end))
	defer t.match.Events.MuteListeners()()
	if from := tick - t.Rerun(tick); from != t.match.Now {
		t.restore(t.snapshots.Before(from))
	}
	t.runTo(tick)
}

// Rerun returns how many ticks seeking a tick from 0 to End would re-simulate.
func (t *Timeline) Rerun(tick fact.Tick) fact.Tick {
	t.playCommands()
	return t.snapshots.Rerun(t.match.Now, tick)
}

// Restart starts the run again on the level as it is now edited.
func (t *Timeline) Restart() {
	t.playCommands()
	t.Return(Mark{moment: t.snapshots.Before(0), modes: t.modes.until(0)})
}

// Mark saves the present.
func (t *Timeline) Mark() Mark {
	t.playCommands()
	return Mark{t.present(), slices.Clone(t.tape[:t.head.next]), t.modes.until(t.match.Now), t.recorder.saved()}
}

// Return makes a mark of this timeline the present, and drops everything else
// but the edits to the level and the choice between sleeping and polling.
func (t *Timeline) Return(mark Mark) {
	polling := t.Polling()
	shared := commonPrefix(t.tape, mark.tape)
	forkTick := min(t.end, mark.moment.Tick)
	for _, tape := range [][]*replay.Entry{t.tape, mark.tape} {
		if shared < len(tape) {
			forkTick = min(forkTick, tape[shared].Tick)
		}
	}
	sameModes := commonPrefix(t.modes, mark.modes)
	for _, m := range []modes{t.modes, mark.modes} {
		if sameModes < len(m) {
			t.snapshots.dropAfter(m[sameModes].from, len(t.tape))
		}
	}
	t.cut(shared, forkTick)
	for _, e := range mark.tape[shared:] {
		t.recorder.entry(len(t.tape), e)
		t.tape = append(t.tape, e)
	}
	t.restore(mark.moment)
	t.end, t.modes = t.match.Now, mark.modes
	t.recorder.resume(mark.track, forkTick, t.match)
	t.SetPolling(polling)
	t.applyDocument()
}

func commonPrefix[T comparable](a, b []T) (length int) {
	for length < min(len(a), len(b)) && a[length] == b[length] {
		length++
	}
	return length
}

// History returns a guard's events of at least the last span of ticks, oldest
// first. It re-simulates them, so nobody pays for a history until it is asked for.
func (t *Timeline) History(guard int, span fact.Tick) []sim.Event {
	t.playCommands()
	now := t.match.Now
	return t.match.Events.Capture(guard, func() {
		t.restore(t.snapshots.Before(now - span))
		t.runTo(now)
	})
}

func (t *Timeline) runTo(tick fact.Tick) {
	for t.playCommands(); t.match.Now < tick; {
		t.Advance()
	}
	t.match.Trees.SetPolling(t.Polling())
}

func (t *Timeline) present() moment {
	head := t.head
	head.cues = slices.Clip(head.cues)
	return moment{Tick: t.match.Now, Head: head, State: t.match.Snapshot()}
}

func (t *Timeline) restore(m moment) {
	t.document.remember()
	m.State.Restore()
	t.head = m.Head
}
