// Package timeline steps a match while remembering its input, which is all it
// takes to rewind, quicksave, record, replay, and look into the recent past:
// each is a snapshot plus re-simulation.
//
// A tick has one state, however it is reached: the match after that many steps
// and after every command that was given then.
package timeline

import (
	"runtime"

	"tiptoe/ai/fact"
	"tiptoe/game/record/replay"
	"tiptoe/game/sim"
	"tiptoe/levels"
)

// checkEvery is how often the match's hash is recorded.
const checkEvery = fact.Second

const hugeMatch = 20_000

// Timeline is a match with its past and, after a rewind or in a replay, its future.
type Timeline struct {
	// Scenario names a bench run in its recording.
	Scenario string

	match *sim.Match
	// tape is every entry of the past and the future. Entries are never changed.
	tape []*replay.Entry
	end  fact.Tick
	head head
	// tentative counts the entries at the end of the tape that have not been played since the past was amended.
	tentative int

	document  Document
	modes     modes
	snapshots snapshots
	recorder  *recorder // Nil unless recording.
	verifier  verifier
}

// head is the place on the tape that matches the match's state.
type head struct {
	next     int
	controls sim.Controls
	// edits is how many of the document's edits the match has had.
	edits int
	cues  recentCues
}

// New starts a match, which may use every core.
func New(level *levels.Level, options sim.Options) (*Timeline, error) {
	match, err := sim.New(level, options)
	if err != nil {
		return nil, err
	}
	t := &Timeline{match: match, modes: modes{{0, options.Poll}}, verifier: verifier{diverged: fact.Never}}
	t.document.timeline = t
	match.Pool.SetWorkers(runtime.GOMAXPROCS(0))
	return t, nil
}

// Match returns the match, which is the same one for the timeline's life. Only read it.
func (t *Timeline) Match() *sim.Match { return t.match }

// Document returns the level that is being edited.
func (t *Timeline) Document() *Document { return &t.document }

// End is the last tick that Seek and Advance can reach.
func (t *Timeline) End() fact.Tick { return t.end }

// Step drops any future and runs one tick.
func (t *Timeline) Step(controls sim.Controls) {
	t.Branch()
	kept := t.recorder != nil || !t.snapshots.disabled // Otherwise nobody will read the tape.
	if controls != t.head.controls && kept {
		t.append(&replay.Entry{Controls: new(controls)})
	}
	t.head.controls = controls
	t.tick()
	// In a huge match a hash and a snapshot together would not fit in a frame.
	crowded := t.snapshots.due(t.match.Now) && t.match.Guards.Count() > hugeMatch
	if t.end = t.match.Now; t.end%checkEvery == 0 && kept && !crowded {
		t.append(&replay.Entry{Hash: t.match.Hash()})
	}
	t.snapshots.take(t)
}

// Advance runs the next recorded tick, and reports false if there is none.
func (t *Timeline) Advance() bool {
	t.playCommands()
	if t.match.Now >= t.end {
		return false
	}
	t.playWhile(func(*replay.Entry) bool { return true })
	t.tick()
	t.verifier.compare(t.match)
	// A snapshot comes before the tick's commands, as it does in Step.
	t.playWhile(func(e *replay.Entry) bool { return e.Hash != "" })
	t.snapshots.take(t)
	t.playCommands()
	return true
}

func (t *Timeline) tick() {
	t.match.Trees.SetPolling(t.modes.at(t.match.Now))
	t.match.Step(t.head.controls)
	if !t.snapshots.disabled {
		t.head.cues = t.head.cues.with(t.match.Now-1, t.match.Cues.Last())
	}
	t.recorder.capture(t.match)
}

// Edit drops any future and applies commands at once, between ticks. It returns
// the commands that undo them. If one is refused, those before it stand.
// A command that edits the level joins the document.
func (t *Timeline) Edit(commands ...sim.Command) (undo []sim.Command, err error) {
	t.CatchUp()
	for _, command := range commands {
		inverse, err := t.match.Apply(command)
		if err != nil {
			return undo, err
		}
		undo = append(inverse, undo...)
		t.Branch()
		if t.append(&replay.Entry{Command: &command}); command.EditsLevel() {
			t.document.add(command)
		}
	}
	return undo, nil
}

// CatchUp is Branch for a match that lacks some of the document's edits, and otherwise does nothing.
func (t *Timeline) CatchUp() {
	if t.playCommands(); t.document.ahead() {
		t.Branch()
	}
}

// Branch makes the present the end of the timeline. The edits to the level that lay in the future are made now.
func (t *Timeline) Branch() {
	t.playCommands()
	if t.head.next < len(t.tape) || t.match.Now < t.end {
		t.cut(t.head.next, t.match.Now)
	}
	t.applyDocument()
}

// applyDocument gives the match the edits that it lacks.
func (t *Timeline) applyDocument() {
	for _, edit := range t.document.edits[t.head.edits:] {
		edit = edit.Forced()
		_, _ = t.match.Apply(edit) // The level is as it was when the edit was first accepted.
		t.append(&replay.Entry{Command: &edit})
		t.head.edits++
	}
}

// playCommands plays what is left of the present tick's commands.
func (t *Timeline) playCommands() {
	if t.snapshots.Empty() {
		t.snapshots.take(t)
	}
	t.playWhile(func(e *replay.Entry) bool { return e.Controls == nil })
}

// playWhile plays the entries that are due, up to the first that is not wanted.
func (t *Timeline) playWhile(wanted func(*replay.Entry) bool) {
	for t.head.next < len(t.tape) {
		e := t.tape[t.head.next]
		if e.Tick > t.match.Now || !wanted(e) {
			return
		}
		if t.head.next >= len(t.tape)-t.tentative {
			t.settle()
			continue
		}
		if e.Hash != "" {
			hash := t.match.Hash()
			t.verifier.check(e, hash)
			e = &replay.Entry{Tick: e.Tick, Hash: hash}
		}
		if e.Controls != nil {
			t.head.controls = *e.Controls
		}
		if e.Command != nil {
			if _, err := t.match.Apply(*e.Command); err != nil {
				t.verifier.divergeAt(e.Tick)
			}
			if e.Command.EditsLevel() {
				t.head.edits++
			}
		}
		t.recorder.entry(t.head.next, e)
		t.head.next++
	}
}

// cut keeps the first entries of the tape and makes tick its end.
func (t *Timeline) cut(keep int, tick fact.Tick) {
	t.tape, t.end, t.tentative = t.tape[:keep], tick, 0
	t.snapshots.dropAfter(tick, keep)
	t.modes = t.modes.until(tick)
	t.verifier.cut(tick)
	t.recorder.rewind(tick, keep)
}

func (t *Timeline) append(e *replay.Entry) {
	e.Tick = t.match.Now
	t.tape = append(t.tape, e)
	t.recorder.entry(t.head.next, e)
	t.head.next++
}
