package timeline

import (
	"slices"

	"tiptoe/game/record/replay"
)

// Amend calls a function that edits the match, and keeps the future that Edit would drop: playing on
// repeats the player's input and the disturbances, so that only the edit makes a difference.
func (t *Timeline) Amend(change func() error) error {
	t.playCommands()
	future, end := slices.Clone(t.tape[t.head.next:]), t.end
	err := change()
	if t.end < end {
		// The edits to the level have been made by now.
		future = slices.DeleteFunc(future, func(e *replay.Entry) bool { return e.Command != nil && e.Command.EditsLevel() })
		t.tape, t.end, t.tentative = append(t.tape, future...), end, len(future)
	}
	return err
}

// settle plays the next entry, which was kept from another future. A hash is
// taken afresh, and a command that no longer fits is dropped.
func (t *Timeline) settle() {
	e := *t.tape[t.head.next]
	t.tentative--
	switch {
	case e.Hash != "":
		e.Hash = t.match.Hash()
	case e.Controls != nil:
		t.head.controls = *e.Controls
	case e.Command != nil:
		if _, err := t.match.Apply(*e.Command); err != nil {
			t.tape = slices.Delete(t.tape, t.head.next, t.head.next+1)
			return
		}
	}
	t.tape[t.head.next] = &e
	t.recorder.entry(t.head.next, &e)
	t.head.next++
}

// Input returns the controls and commands that have led to the present, oldest first. Only read them.
func (t *Timeline) Input() []*replay.Entry {
	t.playCommands()
	return slices.DeleteFunc(slices.Clone(t.tape[:t.head.next]), func(e *replay.Entry) bool { return e.Controls == nil && e.Command == nil })
}
