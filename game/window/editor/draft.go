package editor

import (
	"bytes"
	"fmt"
	"slices"

	"tiptoe/game/internal/browser"
	"tiptoe/game/internal/userfiles"
	"tiptoe/levels"
)

// Source is the level that is being edited.
type Source interface {
	// Level returns a fresh copy of the level as edited.
	Level() *levels.Level
	// Revision changes with every edit or undo.
	Revision() int
	// Edited reports whether the level differs from the one that was loaded, other than by a reload of its trees.
	Edited() bool
}

// When a draft is written, in updates.
const (
	// quietUpdates without an edit end a gesture.
	quietUpdates = 10
	// longestWait applies while edits keep coming.
	longestWait = 120
	// retryUpdates pass between attempts while writing fails.
	retryUpdates = 300
)

// Draft saves a level, and keeps its unsaved edits in a store as they are made, so that they outlast the process.
type Draft struct {
	source Source
	// files and saved belong to the background write while there is one.
	files draftFiles
	// saved is the [content] of the level when the user last saved it, and onSave, if set, hears of each [Draft.Save].
	saved  []byte
	onSave func()
	// writing brings the result of the background write. It is nil while there is none.
	writing chan error
	where   string

	// seen is the latest revision. While it is not yet being written, due counts the updates until it will be.
	seen, due int
	// waited counts the updates since the oldest edit that is not being written.
	waited       int
	stopWatching func()
}

// NewDraft starts an editing session. It writes nothing until the source's revision changes.
func NewDraft(source Source, store userfiles.Store) *Draft {
	d := &Draft{source: source, files: draftFiles{store: store}, seen: source.Revision()}
	// If the page comes back after a failure, Update tries again and reports it.
	d.stopWatching = browser.OnHide(func() { _ = d.Flush() })
	return d
}

// Update writes new edits in the background. Call it on every update, also under a menu.
// While writing fails, it returns the reason every few seconds.
func (d *Draft) Update() error {
	d.pollEdits()
	if d.writing != nil {
		if len(d.writing) == 0 {
			return nil
		}
		return d.wait()
	}
	if d.due > 0 {
		if d.waited++; d.due == 1 || d.due <= quietUpdates && d.waited >= longestWait {
			d.startWrite()
		} else {
			d.due--
		}
	}
	return nil
}

// Flush returns once every edit is written.
func (d *Draft) Flush() error {
	_ = d.wait() // A failure makes another write due.
	if d.pollEdits(); d.due > 0 {
		d.startWrite()
	}
	return d.wait()
}

// Where says where the unsaved edits are kept, or returns "" if none are.
func (d *Draft) Where() string { return d.where }

// Close ends the session and leaves its draft in the store. Call [Draft.Flush] first.
func (d *Draft) Close() { d.stopWatching() }

// Save delivers the level under a name that the user gave, removes the draft, and says where the level went.
// The error is a [treeview.ConflictError] if that would replace files which are not listed in mayReplace.
func (d *Draft) Save(name string, mayReplace []string) (where string, err error) {
	_ = d.wait() // A failure makes another write due.
	level := d.source.Level()
	files, err := Files(level, name)
	if err != nil {
		return "", err
	}
	if where, err = deliver(d.files.store, files, mayReplace); err != nil {
		return "", err
	}
	if slices.ContainsFunc(files, func(file File) bool { return d.files.written[file.Name] != nil }) {
		d.files.forget() // The user saved under the draft's own name.
	}
	if d.MarkSaved(); d.onSave != nil {
		d.onSave()
	}
	return where, nil
}

// MarkSaved removes the draft, once all the edits are saved.
func (d *Draft) MarkSaved() {
	_ = d.wait()
	_ = d.files.remove() // A draft that stays does no harm.
	d.saved, d.where, d.seen, d.due, d.waited = content(d.source.Level()), "", d.source.Revision(), 0, 0
}

// isSaved reports whether the level is as the user last saved it.
func (d *Draft) isSaved() bool {
	return d.saved != nil && bytes.Equal(content(d.source.Level()), d.saved)
}

// content is the text of a level and of its tree files.
func content(level *levels.Level) []byte {
	text := levels.Marshal(level)
	for _, tree := range level.Trees {
		text = fmt.Appendf(text, "\x00%s\x00%s", tree.Name, tree.Text)
	}
	return text
}

func (d *Draft) pollEdits() {
	if revision := d.source.Revision(); revision != d.seen {
		d.seen, d.due = revision, quietUpdates
	}
}

// startWrite copies the level, and leaves the rest of the work to another goroutine.
func (d *Draft) startWrite() {
	var level *levels.Level
	if d.source.Edited() || d.saved != nil { // After a save, undoing everything is an edit too.
		level = d.source.Level()
	}
	done := make(chan error, 1)
	d.writing, d.due, d.waited = done, 0, 0
	go func() {
		if level == nil || d.saved != nil && bytes.Equal(content(level), d.saved) {
			_ = d.files.remove() // Nothing is unsaved, and a draft that stays does no harm.
			done <- nil
		} else {
			done <- d.files.write(level)
		}
	}()
}

// wait waits for the background write, if there is one.
func (d *Draft) wait() error {
	if d.writing == nil {
		return nil
	}
	err := <-d.writing
	d.writing, d.where = nil, d.files.where()
	if err == nil {
		return nil
	}
	if d.due == 0 {
		d.due = retryUpdates
	}
	return fmt.Errorf("your unsaved edits to the level could not be kept: %w", err)
}
