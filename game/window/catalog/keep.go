package catalog

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"tiptoe/game/internal/userfiles"
)

// Keep stores a level that was dropped on a browser and has been read, and returns where it now is. A level of several
// files becomes one archive. It replaces nothing: another level of the same name makes this one take a number.
// Any other source is returned as it is.
func (s Source) Keep(store userfiles.Store) (Source, error) {
	dropped, ok := s.Files.(*droppedLevel)
	if !ok {
		return s, nil
	}
	name, data, err := dropped.asOneFile()
	if err == nil {
		name, err = storeUnderFreeName(store, name, data)
	}
	var stored fs.FS
	if err == nil {
		stored, err = store.Files()
	}
	if err != nil {
		return s, fmt.Errorf("this level is not kept for your next visit: %w", err)
	}
	return Source{Name: name, Files: stored}, nil
}

func (l *droppedLevel) asOneFile() (name string, data []byte, err error) {
	files, name := l.read(), path.Base(l.name)
	if len(files) == 1 {
		return name, files[l.name], nil
	}
	// Files from above the top folder move down together with the rest, so that their paths still hold.
	var folder string
	for file := range files {
		for strings.HasPrefix(path.Join(folder, file), "../") {
			folder = path.Join(folder, "level")
		}
	}
	moved := map[string][]byte{}
	for file, data := range files {
		moved[path.Join(folder, file)] = data
	}
	data, err = pack(moved)
	return strings.TrimSuffix(name, path.Ext(name)) + ".zip", data, err
}

func storeUnderFreeName(store userfiles.Store, name string, data []byte) (string, error) {
	stem, extension := strings.TrimSuffix(name, path.Ext(name)), path.Ext(name)
	for n := 2; ; n++ {
		if old, err := store.Read(name); err == nil && slices.Equal(old, data) {
			return name, nil
		}
		if err := store.Create(name, data); !errors.Is(err, fs.ErrExist) {
			return name, err
		}
		name = fmt.Sprintf("%s-%d%s", stem, n, extension)
	}
}
