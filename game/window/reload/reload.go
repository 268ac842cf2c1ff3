// Package reload loads something again whenever a file it came from is saved.
//
// [Watch] does the loading on a goroutine of its own. A game loop reads
// [Watcher.Results] without blocking.
package reload

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"time"

	"github.com/fsnotify/fsnotify"
)

const (
	// debounce is how long a save may pause between its steps: a truncation and a write, or two renames.
	debounce = 60 * time.Millisecond
	// retryDelay is the least time between attempts while loading fails. The fix
	// may lie in a file that no good version has named, so nothing watches it.
	retryDelay = 300 * time.Millisecond
	// renewEvery is how often to look for a folder that was replaced, which raises no event if one above it was moved.
	renewEvery = 400 * time.Millisecond
)

// Load loads a value and lists every file that it read.
type Load[T any] func() (value T, files []string, err error)

// Result is the outcome of a save.
type Result[T any] struct {
	Value T
	// Changed lists the files whose content differs from the last good
	// version's, by absolute path. It is empty when a broken save was undone.
	Changed []string
	Err     error
}

// Watcher follows a set of files.
type Watcher[T any] struct {
	load    Load[T]
	events  *fsnotify.Watcher
	folders folders
	results chan Result[T]
	closed  chan struct{}

	good    checksums
	watched map[string]bool // Absolute paths.
	failure string          // The error last reported, while loading fails.
}

// Watch follows the files that a value was just loaded from. It watches their
// folders, so it also sees an editor that saves by renaming a new file into place,
// and goes on when a folder is replaced.
func Watch[T any](files []string, load Load[T]) (*Watcher[T], error) {
	events, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, fmt.Errorf("cannot watch for changes: %w", err)
	}
	w := &Watcher[T]{load: load, events: events, results: make(chan Result[T]), closed: make(chan struct{}), good: checksumsOf(files)}
	w.folders = folders{events, map[string]fs.FileInfo{}}
	w.follow(files)
	go w.run()
	return w, nil
}

// Results delivers each outcome in order. A save that changes nothing, or that fails just as the last did, has none.
func (w *Watcher[T]) Results() <-chan Result[T] { return w.results }

// Close stops watching. It does not wait for a load that is under way.
func (w *Watcher[T]) Close() {
	close(w.closed)
	_ = w.events.Close()
}

func (w *Watcher[T]) follow(files []string) {
	w.watched = map[string]bool{}
	var folders []string
	for _, file := range files {
		for _, path := range aliases(file) {
			w.watched[path], folders = true, append(folders, filepath.Dir(path))
		}
	}
	w.folders.watch(folders)
}

func (w *Watcher[T]) run() {
	var due <-chan time.Time
	renewals := time.Tick(renewEvery)
	for {
		select {
		case <-w.closed:
			return
		case event := <-w.events.Events:
			if w.watched[filepath.Clean(event.Name)] {
				due = time.After(debounce)
			}
		case err := <-w.events.Errors:
			if errors.Is(err, fsnotify.ErrEventOverflow) { // Anything may have changed.
				due = time.After(debounce)
			}
		case <-renewals:
			if w.folders.renew() {
				w.follow(w.good.files()) // A link may lead elsewhere now.
				due = time.After(debounce)
			}
		case <-due:
			began := time.Now()
			if due = nil; !w.reload() {
				due = time.After(max(retryDelay, 10*time.Since(began)))
			}
		}
	}
}

func (w *Watcher[T]) reload() (ok bool) {
	// Checksums come first: a save that lands during the load must still count as a change afterwards.
	now := checksumsOf(w.good.files())
	if w.failure == "" && len(now.changedSince(w.good)) == 0 {
		return true
	}
	value, files, err := w.load()
	if err != nil {
		if err.Error() != w.failure {
			w.failure = err.Error()
			w.deliver(Result[T]{Err: err})
		}
		return false
	}
	w.follow(files)
	now = now.only(files)
	changed := now.changedSince(w.good)
	w.good, w.failure = now, ""
	w.deliver(Result[T]{Value: value, Changed: changed})
	return true
}

func (w *Watcher[T]) deliver(result Result[T]) {
	select {
	case w.results <- result:
	case <-w.closed:
	}
}
