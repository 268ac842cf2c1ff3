// Package editor edits the level of a running match, with undo, and saves it.
//
// Every edit joins the timeline's document, so it is recorded, works while time
// is paused, and outlasts any jump in time. Call [Editor.Begin] at the start of
// each gesture: all that follows is undone as one. A [Draft] saves the level,
// and keeps edits that are not saved yet. [Tab] puts both in the overlay.
package editor

import (
	"errors"
	"slices"

	"tiptoe/game/record/timeline"
	"tiptoe/game/sim"
	"tiptoe/levels"
)

// Editor edits one level. It is a [Source].
type Editor struct {
	timeline *timeline.Timeline
	match    *sim.Match
	patrols  levels.PatrolGenerator

	undo, redo []step
	// joined is set while edits join the newest step.
	joined bool
	// round is the patrol that is being drawn.
	round round
}

// step is the commands that take back one gesture, the last to run first.
type step []sim.Command

// New returns an editor with nothing to undo.
func New(t *timeline.Timeline) *Editor { return &Editor{timeline: t, match: t.Match()} }

// Level implements [Source].
func (e *Editor) Level() *levels.Level { return new(*e.timeline.Document().Level()) }

// Revision implements [Source].
func (e *Editor) Revision() int { return e.timeline.Document().Revision() }

// Edited implements [Source]. Edits that came with a replay are not the user's to lose.
func (e *Editor) Edited() bool { return e.CanUndo() }

// Begin starts a new step of undo.
func (e *Editor) Begin() { e.joined, e.round = false, round{} }

// Do carries out commands up to the first that is refused, and returns the reason for that.
// What only disturbs the run, such as a noise, is no step of undo.
func (e *Editor) Do(commands ...sim.Command) error {
	undo, err := e.timeline.Edit(commands...)
	if !slices.ContainsFunc(undo, sim.Command.EditsLevel) {
		return err
	}
	if !e.joined {
		e.undo = append(e.undo, nil)
	}
	slices.Reverse(undo)
	newest := &e.undo[len(e.undo)-1]
	*newest, e.redo, e.joined = append(*newest, undo...), nil, true
	return err
}

// hasStep reports whether any command that could be undone or redone matches.
func (e *Editor) hasStep(matches func(sim.Command) bool) bool {
	return slices.ContainsFunc(slices.Concat(slices.Concat(e.undo, e.redo)...), matches)
}

// CanUndo reports whether there is a step to undo.
func (e *Editor) CanUndo() bool { return len(e.undo) > 0 }

// CanRedo reports whether there is a step to redo.
func (e *Editor) CanRedo() bool { return len(e.redo) > 0 }

// Undo takes the newest step back. Anybody who now stands where a wall was steps aside.
func (e *Editor) Undo() error { return e.shift("undo", &e.undo, &e.redo) }

// Redo takes an undo back.
func (e *Editor) Redo() error { return e.shift("redo", &e.redo, &e.undo) }

// shift carries out the top step of one stack and puts its inverse on the other.
// If a command is refused, as for a guard whose tree file has gone since, the rest stays on top.
func (e *Editor) shift(verb string, from, to *[]step) (err error) {
	if len(*from) == 0 {
		return errors.New("there is nothing to " + verb)
	}
	e.joined = false
	top := &(*from)[len(*from)-1]
	var inverse step
	for ; len(*top) > 0; *top = (*top)[:len(*top)-1] {
		var undo []sim.Command
		if undo, err = e.timeline.Edit((*top)[len(*top)-1].Forced()); err != nil {
			break
		}
		slices.Reverse(undo)
		inverse = append(inverse, undo...)
	}
	if err == nil {
		*from = (*from)[:len(*from)-1]
	}
	if len(inverse) > 0 {
		*to = append(*to, inverse)
	}
	return err
}
