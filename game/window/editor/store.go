package editor

import (
	"errors"
	"io/fs"
	"slices"

	"tiptoe/game/internal/userfiles"
	"tiptoe/game/overlay/treeview"
)

// Write puts files in a store. If any is there with other content and not
// among those that it may replace, it writes nothing and returns a [treeview.ConflictError].
func Write(store userfiles.Store, files []File, mayReplace []string) error {
	var taken []string
	var due []File
	for _, file := range files {
		if holds(store, file) {
			continue
		}
		if store.Has(file.Name) {
			taken = append(taken, file.Name)
		}
		due = append(due, file)
	}
	if err := treeview.Conflict(taken, mayReplace); err != nil {
		return err
	}
	for _, file := range due {
		write := store.Create
		if slices.Contains(taken, file.Name) {
			write = store.Write
		}
		if err := write(file.Name, file.Text); errors.Is(err, fs.ErrExist) {
			return treeview.ConflictError{Names: []string{file.Name}}
		} else if err != nil {
			return err
		}
	}
	return nil
}

func holds(store userfiles.Store, file File) bool {
	text, err := store.Read(file.Name)
	return err == nil && slices.Equal(text, file.Text)
}
