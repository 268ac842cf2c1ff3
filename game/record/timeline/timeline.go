// Package timeline steps a match while remembering its input, which is all it
// takes to rewind, quicksave, record, replay, and look into the recent past:
// each is a snapshot plus re-simulation.
package timeline

import (
	"slices"

	"tiptoe/ai/fact"
	"tiptoe/game/record/replay"
	"tiptoe/game/sim"
	"tiptoe/levels"
)

// checkEvery is how often the match's hash is noted.
const checkEvery = fact.Second

// Timeline is a match with its past and, after a rewind or in a replay, its future.
type Timeline struct {
	match *sim.Match
	// tape is every entry of the past and the future. Entries are never changed.
	tape []*replay.Entry
	end  fact.Tick
	head head

	moments   []moment
	forgetful bool
	file      *replay.Writer
	// diverged is the first tick whose hash differed from the recorded one, or Never.
	diverged fact.Tick
}

// head is the place on the tape that matches the match's state.
type head struct {
	next     int
	controls sim.Controls
}

// New starts a match.
func New(level *levels.Level, options sim.Options) (*Timeline, error) {
	match, err := sim.New(level, options)
	if err != nil {
		return nil, err
	}
	return &Timeline{match: match, diverged: fact.Never}, nil
}

// Play starts a recorded match, with the recording as its future. If this build
// cannot read the recorded trees, its own stand in and the match has diverged.
func Play(r *replay.Replay) (*Timeline, error) {
	level, options, err := r.Setup()
	if err != nil {
		return nil, err
	}
	t, err := New(level, options)
	if err != nil {
		for i := range level.Guards {
			level.Guards[i].Tree = ""
		}
		options.Shipped = nil
		if t, err = New(level, options); err != nil {
			return nil, err
		}
		t.diverged = 0
	}
	t.tape, t.end = slices.Clone(r.Entries), r.End
	return t, nil
}

// Match returns the match, which is the same one for the timeline's life. Only read it.
func (t *Timeline) Match() *sim.Match { return t.match }

// End is the last tick that Seek and Advance can reach.
func (t *Timeline) End() fact.Tick { return t.end }

// Diverged returns the first checked tick at which the match differed from its recording.
func (t *Timeline) Diverged() (fact.Tick, bool) { return t.diverged, t.diverged != fact.Never }

// Checked counts the recorded hashes up to the present.
func (t *Timeline) Checked() (count int) {
	for _, e := range t.tape[:t.head.next] {
		if e.Hash != "" {
			count++
		}
	}
	return count
}

// Step drops any future and runs one tick.
func (t *Timeline) Step(controls sim.Controls) {
	t.branch()
	if controls != t.head.controls {
		changed := controls
		t.head.controls = changed
		t.append(&replay.Entry{Controls: &changed})
	}
	t.match.Step(controls)
	t.end = t.match.Now
	if t.match.Now%checkEvery == 0 {
		t.append(&replay.Entry{Hash: t.match.Hash()})
	}
	t.remember()
}

// Edit drops any future and applies commands at once, between ticks. It returns
// the commands that undo them. If one is refused, those before it stand.
func (t *Timeline) Edit(commands ...sim.Command) (undo []sim.Command, err error) {
	t.begin()
	for _, command := range commands {
		inverse, err := t.match.Apply(command)
		if err != nil {
			return undo, err
		}
		undo = append(inverse, undo...)
		t.branch()
		t.append(&replay.Entry{Command: &command})
	}
	return undo, nil
}

// Advance runs the next recorded tick, and reports false if there is none.
func (t *Timeline) Advance() bool {
	t.begin()
	t.playEntries(func(*replay.Entry) bool { return true })
	if t.match.Now >= t.end {
		return false
	}
	t.match.Step(t.head.controls)
	t.playEntries(func(e *replay.Entry) bool { return e.Hash != "" })
	t.remember()
	return true
}

// playEntries plays the entries that are due, up to the first that is not wanted.
func (t *Timeline) playEntries(wanted func(*replay.Entry) bool) {
	for ; t.head.next < len(t.tape); t.head.next++ {
		e := t.tape[t.head.next]
		if e.Tick > t.match.Now || !wanted(e) {
			return
		}
		agrees := e.Hash == "" || e.Hash == t.match.Hash()
		if e.Controls != nil {
			t.head.controls = *e.Controls
		}
		if e.Command != nil {
			_, err := t.match.Apply(*e.Command)
			agrees = agrees && err == nil
		}
		if !agrees {
			t.diverged = min(t.diverged, e.Tick)
		}
	}
}

// branch makes the present the end of the timeline.
func (t *Timeline) branch() {
	t.begin()
	if t.head.next < len(t.tape) || t.match.Now < t.end {
		t.cut(t.head.next, t.match.Now)
	}
}

// cut keeps the first entries of the tape and makes tick its end.
func (t *Timeline) cut(keep int, tick fact.Tick) {
	t.tape, t.end = t.tape[:keep], tick
	t.moments = slices.DeleteFunc(t.moments, func(m moment) bool { return m.tick > tick || m.head.next > keep })
	if t.diverged > tick {
		t.diverged = fact.Never
	}
	t.write(&replay.Entry{Tick: tick, Keep: &keep})
}

func (t *Timeline) append(e *replay.Entry) {
	e.Tick = t.match.Now
	t.tape = append(t.tape, e)
	t.head.next++
	t.write(e)
}
