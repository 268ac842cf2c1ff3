package test

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"

	"tiptoe/game/sim"
)

// suffix ends the name of a test that is found in a folder.
const suffix = ".test.yaml"

// ErrTraceOfMany is the error for a [Config.Listen] with more than one run to listen to.
var ErrTraceOfMany = errors.New("-trace follows one test with one seed; name one file, and add -seeds 1")

// Config says which tests to run, and how.
type Config struct {
	// Paths are test files, and folders to search for them.
	Paths []string
	// Seed is the first seed. Seeds, unless 0, stands in for each file's own number.
	Seed  uint64
	Seeds int
	// Poll gives every tree a pass every tick.
	Poll bool
	// CompareModes runs each seed both sleeping and polling, and fails it unless the two end alike.
	CompareModes bool
	Extensions   sim.Extensions
	// Listen, if set, gets every event.
	Listen func(sim.Event)
	// Replays is the folder for the replays of failures. By default it is in the user's cache folder.
	Replays string
	// Program is the game's name in the command that opens a replay.
	Program string
}

// Run runs tests on all cores. The report is the same for any number of them.
// It comes with an error only if there was nothing to run.
func Run(c Config) (*Report, error) {
	report := &Report{Tests: []Result{}}
	paths, err := find(c.Paths)
	if err != nil {
		return report, err
	}
	suite := make([]entry, len(paths))
	var trials []*trial
	for i, path := range paths {
		suite[i] = c.enter(path)
		trials = append(trials, suite[i].trials...)
	}
	if c.Listen != nil && len(trials) > 1 {
		return nil, ErrTraceOfMany
	}
	// The first seed of each file goes ahead, so that a mistake in the file is found once.
	sideBySide(suite, func(e entry) { e.try(c, 0) })
	sideBySide(trials, func(t *trial) {
		if t.first != t && t.first.err == nil {
			c.try(t)
		}
	})
	report.Tests = make([]Result, len(suite))
	for i := range suite {
		suite[i].result = &report.Tests[i]
	}
	sideBySide(suite, c.conclude)
	for _, result := range report.Tests {
		if result.Passed {
			report.Passed++
		} else {
			report.Failed++
		}
	}
	return report, nil
}

// entry is a file of the suite.
type entry struct {
	path   string
	err    error
	trials []*trial
	result *Result
}

// trial is one seed of a file.
type trial struct {
	file    *file
	seed    uint64
	first   *trial
	err     error
	failure *Failure
}

func (c Config) enter(path string) entry {
	f, err := load(path)
	e := entry{path: path, err: err}
	if err != nil {
		return e
	}
	if c.Seeds > 0 {
		f.seeds = c.Seeds
	}
	for i := range f.seeds {
		e.trials = append(e.trials, &trial{file: f, seed: c.Seed + uint64(i)})
		e.trials[i].first = e.trials[0]
	}
	return e
}

func (e entry) try(c Config, i int) {
	if i < len(e.trials) {
		c.try(e.trials[i])
	}
}

func (c Config) try(t *trial) {
	var r *run
	if r, t.err = c.start(t.file, t.seed, c.Poll); t.err != nil {
		return
	}
	if c.Listen != nil {
		r.match.Events.Listen(c.Listen)
	}
	f := r.play()
	if f == nil && c.CompareModes {
		var other *run
		if other, t.err = c.start(t.file, t.seed, !c.Poll); t.err == nil && (other.play() != nil || other.match.Hash() != r.match.Hash()) {
			f = &failure{line: t.file.steps[len(t.file.steps)-1].line, text: "sleeping and polling end differently, so some condition reads what it does not watch"}
		}
	}
	if f != nil {
		t.failure = &Failure{Line: f.line, Seed: t.seed, Tick: r.match.Now, Message: f.text}
		if f.guard != nil {
			t.failure.Guard = new(f.guard.number)
		}
	}
}

func (c Config) conclude(e entry) {
	result := Result{File: e.path, Seeds: len(e.trials)}
	for _, t := range e.trials {
		if e.err == nil {
			e.err = t.err
		}
		if t.failure == nil {
			continue
		}
		if result.FailedSeeds = append(result.FailedSeeds, t.seed); result.Failure == nil {
			result.Failure = t.failure
			c.explain(t.file, t.failure)
		}
	}
	if e.err != nil {
		result.Error = e.err.Error()
	}
	result.Passed = e.err == nil && result.Failure == nil
	*e.result = result
}

func sideBySide[T any](items []T, work func(T)) {
	queue := make(chan T)
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for item := range queue {
				work(item)
			}
		})
	}
	for _, item := range items {
		queue <- item
	}
	close(queue)
	workers.Wait()
}

// find lists the tests in the order given, each once. A path that is no folder is taken for a test.
func find(paths []string) (found []string, err error) {
	for _, root := range paths {
		before := len(found)
		if info, statErr := os.Stat(root); statErr != nil || !info.IsDir() {
			found = append(found, filepath.Clean(root))
			continue
		}
		// The separator makes the walk follow a root that is a link.
		err = filepath.WalkDir(root+string(filepath.Separator), func(path string, d fs.DirEntry, err error) error {
			if err == nil && !d.IsDir() && strings.HasSuffix(strings.ToLower(path), suffix) {
				found = append(found, path)
			}
			return err
		})
		if err != nil {
			return nil, err
		}
		if len(found) == before {
			return nil, fmt.Errorf("%s holds no tests; the name of one ends in %s", root, suffix)
		}
	}
	seen := map[string]bool{}
	return slices.DeleteFunc(found, func(path string) (repeated bool) {
		whole, _ := filepath.Abs(path) // It fails only without a working folder, and then so does the test.
		repeated, seen[whole] = seen[whole], true
		return repeated
	}), nil
}
