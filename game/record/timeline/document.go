package timeline

import (
	"slices"
	"tiptoe/game/sim"
	"tiptoe/levels"
)

// Document is the level that is being edited. It stands outside time: going back
// shows the level as it was, but takes no edit away. A match that goes on from
// an earlier moment is first given the edits that it lacks, and an undo is one more edit.
type Document struct {
	timeline *Timeline
	// edits only grows, so a match has always had some first part of it.
	edits []sim.Command
	// level is the level after the first levelEdits of the edits, kept for while the match is in the past.
	level      *levels.Level
	levelEdits int
}

// Revision changes with every edit.
func (d *Document) Revision() int { return len(d.edits) }

// Edits returns the commands that make a new match on the timeline's first level the same as one that is restarted.
func (d *Document) Edits() []sim.Command {
	edits := slices.Clone(d.edits)
	for i := range edits {
		edits[i] = edits[i].Forced()
	}
	return edits
}

// Level returns the level with all its edits, wherever in time the match is. Of a replay
// that has not yet played all of its own, it returns the level so far. Only read it.
func (d *Document) Level() *levels.Level {
	if d.remember(); d.level == nil || d.levelEdits != len(d.edits) {
		return d.timeline.match.Level()
	}
	return d.level
}

// Trees returns the tree files of [Document.Level], without the cost of the rest.
func (d *Document) Trees() []levels.TreeFile {
	if d.ahead() && d.level != nil && d.levelEdits == len(d.edits) {
		return d.level.Trees
	}
	return d.timeline.match.Guards.Library().Files()
}

// remember keeps the level while the match has all the edits. Call it before the match goes back.
func (d *Document) remember() {
	if !d.ahead() && d.levelEdits != len(d.edits) {
		d.level, d.levelEdits = d.timeline.match.Level(), len(d.edits)
	}
}

// ahead reports whether there are edits that the match lacks.
func (d *Document) ahead() bool { return d.timeline.head.edits < len(d.edits) }

func (d *Document) add(edit sim.Command) {
	d.edits = append(d.edits, edit)
	d.timeline.head.edits++
}
