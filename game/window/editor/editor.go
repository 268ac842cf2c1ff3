// Package editor edits a running match, with undo, and saves it as a level.
//
// Every edit goes through the timeline, so it is recorded, can be rewound, and
// works while time is paused. Call [Editor.Begin] at the start of each gesture:
// all that follows is undone as one. A [Draft] saves the level, and rescues it
// if the match ends with edits unsaved.
package editor

import (
	"errors"
	"slices"

	"tiptoe/ai/fact"
	"tiptoe/game/record/timeline"
	"tiptoe/game/sim"
	"tiptoe/levels"
)

// Editor edits one match.
type Editor struct {
	timeline  *timeline.Timeline
	match     *sim.Match
	recruiter levels.Recruiter
	stacks
	// log holds the stacks as they stood before each tick's edits, to go back to when time does.
	log []logEntry
	// joined is set while edits join the newest step.
	joined bool
}

type stacks struct{ undo, redo *step }

// step is the commands that take back one gesture. It is never changed, so stacks can share it.
type step struct {
	commands []sim.Command
	below    *step
}

type logEntry struct {
	tick   fact.Tick
	before stacks
}

// New returns an editor with nothing to undo.
func New(t *timeline.Timeline) *Editor { return &Editor{timeline: t, match: t.Match()} }

// Begin starts a new step of undo.
func (e *Editor) Begin() { e.joined = false }

// Do carries out commands up to the first that is refused, and returns the reason for that.
func (e *Editor) Do(commands ...sim.Command) error {
	undo, err := e.timeline.Edit(commands...)
	if len(undo) == 0 {
		return err
	}
	e.note()
	below := e.undo
	if e.joined {
		undo, below = append(undo, e.undo.commands...), e.undo.below
	}
	e.undo, e.redo, e.joined = &step{undo, below}, nil, true
	return err
}

// CanUndo reports whether there is a step to undo.
func (e *Editor) CanUndo() bool { return e.undo != nil }

// CanRedo reports whether there is a step to redo.
func (e *Editor) CanRedo() bool { return e.redo != nil }

// Undo takes the newest step back. If part of that is refused, as when somebody
// now stands where a wall was, the rest stays to be undone later.
func (e *Editor) Undo() error {
	if !e.CanUndo() {
		return errors.New("there is nothing to undo")
	}
	return e.shift(&e.undo, &e.redo)
}

// Redo takes an undo back.
func (e *Editor) Redo() error {
	if !e.CanRedo() {
		return errors.New("there is nothing to redo")
	}
	return e.shift(&e.redo, &e.undo)
}

// shift carries out the top step of one stack and puts its inverse on the other.
func (e *Editor) shift(from, to **step) (err error) {
	e.note()
	e.joined = false
	var inverse []sim.Command
	left := (*from).commands
	for ; len(left) > 0; left = left[1:] {
		var undo []sim.Command
		if undo, err = e.timeline.Edit(left[0]); err != nil {
			break
		}
		slices.Reverse(undo)
		inverse = append(inverse, undo...)
	}
	if *from = (*from).below; len(left) > 0 {
		*from = &step{left, *from}
	}
	if slices.Reverse(inverse); len(inverse) > 0 {
		*to = &step{inverse, *to}
	}
	return err
}

func (e *Editor) note() {
	if len(e.log) == 0 || e.log[len(e.log)-1].tick != e.match.Now {
		e.log = append(e.log, logEntry{e.match.Now, e.stacks})
	}
}

// Jumped tells the editor that time has jumped. Edits that lie ahead of the
// match now are no longer its to undo.
func (e *Editor) Jumped() {
	e.joined = false
	if at := slices.IndexFunc(e.log, func(entry logEntry) bool { return entry.tick > e.match.Now }); at >= 0 {
		e.stacks, e.log = e.log[at].before, e.log[:at]
	}
}
