package reload

import (
	"io/fs"
	"os"
	"slices"

	"github.com/fsnotify/fsnotify"
)

// folders keeps a watch on each of some paths. The system's watch stays with a
// folder that is moved and ends with one that is deleted, so it must be renewed.
type folders struct {
	events *fsnotify.Watcher
	// found holds what was at each path when its watch began, or nil.
	found map[string]fs.FileInfo
}

// watch replaces the set of paths.
func (f *folders) watch(paths []string) {
	for path := range f.found {
		if !slices.Contains(paths, path) {
			delete(f.found, path)
			_ = f.events.Remove(path) // It may have ended already.
		}
	}
	for _, path := range paths {
		if _, known := f.found[path]; !known {
			f.found[path] = nil
		}
	}
	f.renew()
}

// renew watches each folder that has come to be at one of the paths, and reports whether there was any.
func (f *folders) renew() (renewed bool) {
	watched := f.events.WatchList()
	for path, old := range f.found {
		// A new folder may get the number of a deleted one, and then only the lost watch shows it.
		// Two paths to one folder share a watch.
		now, err := os.Stat(path)
		covers := func(other string) bool { return os.SameFile(f.found[other], now) }
		if err != nil || os.SameFile(old, now) && slices.ContainsFunc(watched, covers) {
			continue
		}
		if _ = f.events.Remove(path); f.events.Add(path) == nil {
			f.found[path], renewed = now, true
		}
	}
	return renewed
}
