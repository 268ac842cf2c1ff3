package editor

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"

	"tiptoe/game/record/timeline"
	"tiptoe/game/sim"
	"tiptoe/levels"
)

// Draft knows whether the user's edits to one match's level are saved. The zero value has seen no edit.
type Draft struct {
	touched bool
	// saved is the text of the level when it was last saved.
	saved []byte
}

// Touch notes that the user has used a tool. Edits that came with a replay are not theirs to lose.
func (d *Draft) Touch() { d.touched = true }

// Save delivers the edited level under a name that the user gave, and says where it went.
// The error is a [TakenError] if that would replace files which are not listed in mayReplace.
func (d *Draft) Save(m *sim.Match, folder, name string, mayReplace []string) (where string, err error) {
	level := m.Level()
	files, err := Files(level, name)
	if err != nil {
		return "", err
	}
	if where, err = deliver(folder, files, mayReplace); err == nil {
		d.saved = levels.Marshal(level)
	}
	return where, err
}

// Rescue delivers unsaved edits as a new level, and says where it went, or returns "" if there are none.
// It replaces no file. It may move the timeline to its end, since edits can lie ahead of a rewound match.
func (d *Draft) Rescue(t *timeline.Timeline, folder string) (where string, err error) {
	if !d.touched {
		return "", nil
	}
	t.Seek(t.End())
	level := t.Match().Level()
	text := levels.Marshal(level)
	// Swapped trees come from files, which still hold them.
	edited := slices.ContainsFunc(t.Match().LevelEdits(), func(c sim.Command) bool { return c.Trees == nil })
	if !edited || bytes.Equal(text, d.saved) {
		return "", nil
	}
	const mark = " (unsaved edits)"
	level.Name = strings.TrimSuffix(level.Name, mark) + mark
	if where, err = deliverAnew(folder, level); err != nil {
		return "", fmt.Errorf("your edits to the level could not be kept: %w", err)
	}
	d.saved = text
	return where, nil
}

// deliverAnew takes the first free name. Tree files get a folder of their own if their names are taken.
func deliverAnew(folder string, level *levels.Level) (where string, err error) {
	const mostNames = 1000
	for n := range mostNames {
		name := fmt.Sprint("unsaved-edits-", n+1)
		for _, treeFolder := range []string{"", name} {
			files, refusal := filesUnder(treeFolder, level, name+".yaml")
			if refusal != nil { // The trees stay where they are, and the level goes on naming them.
				files = []File{{name + ".yaml", levels.Marshal(level)}}
			}
			where, err = deliver(folder, files, nil)
			if _, taken := errors.AsType[TakenError](err); !taken {
				return where, err
			}
		}
	}
	return "", err
}
