package test

import (
	"cmp"
	"errors"
	"runtime"
	"sync"

	"tiptoe/game/sim"
)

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
	// The first seed of each file goes ahead, so that a mistake in the file is found once.
	var suite []*entry
	var firsts, others []*trial
	for _, path := range paths {
		e := c.enter(path)
		suite, firsts = append(suite, e), append(firsts, e.trials[0])
		if c.Listen != nil && len(paths)*len(e.trials) > 1 {
			return nil, ErrTraceOfMany
		}
	}
	sideBySide(firsts, c.try)
	for _, e := range suite {
		if e.trials[0].err == nil {
			others = append(others, e.trials[1:]...)
		}
	}
	sideBySide(others, c.try)
	sideBySide(suite, c.conclude)
	for _, e := range suite {
		if report.Tests = append(report.Tests, e.Result); e.Passed {
			report.Passed++
		} else {
			report.Failed++
		}
	}
	return report, nil
}

// entry is a file of the suite. One that does not load has one trial, which holds the error.
type entry struct {
	Result
	trials []*trial
}

// trial is one seed of a file.
type trial struct {
	file    *file
	seed    uint64
	err     error
	failure *Failure
}

func (c Config) enter(path string) *entry {
	e := &entry{Result: Result{File: path}}
	f, err := load(path)
	if err != nil {
		e.trials = []*trial{{err: err}}
		return e
	}
	if e.Seeds = cmp.Or(c.Seeds, f.seeds); f.recording != nil {
		e.Seeds, c.Seed = 1, f.recording.Header.Seed
	}
	for i := range e.Seeds {
		e.trials = append(e.trials, &trial{file: f, seed: c.Seed + uint64(i)})
	}
	return e
}

func (c Config) try(t *trial) {
	if t.err != nil {
		return
	}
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

func (c Config) conclude(e *entry) {
	for _, t := range e.trials {
		if t.err != nil && e.Error == "" {
			e.Error = t.err.Error()
		}
		if t.failure == nil {
			continue
		}
		if e.FailedSeeds = append(e.FailedSeeds, t.seed); e.Failure == nil {
			e.Failure = t.failure
			c.explain(t.file, t.failure)
		}
	}
	e.Passed = e.Error == "" && e.Failure == nil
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
