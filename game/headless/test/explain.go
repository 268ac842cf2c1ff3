package test

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"tiptoe/ai/fact"
	"tiptoe/game/overlay/inspect"
	"tiptoe/game/sim"
)

const (
	// lastEntries is how much of a guard's history a failure shows.
	lastEntries = 6
	// aftermath is how long a replay goes on after the failure.
	aftermath = 5 * fact.Second
)

// explain runs a seed that failed again, recording it and looking into the guard concerned.
func (c Config) explain(f *file, first *Failure) {
	r, err := c.start(f, first.Seed, c.Poll)
	if err != nil {
		first.ReplayError = err.Error()
		return
	}
	path, err := c.replayPath(f, first.Seed)
	if err == nil {
		err = r.timeline.Record(path)
	}
	var history inspect.History
	if first.Guard != nil {
		r.match.Trees.Inspect(actorOf(r.match, *first.Guard).id, true)
		r.match.Events.Listen(func(e sim.Event) {
			if e.Agent == *first.Guard && e.Type != sim.SubtreeEvent {
				history.Add(e)
			}
		})
	}
	if again := r.play(); again != nil && again.guard != nil {
		first.describe(r.match, *again.guard, history.Entries())
		first.Why = again.why
	}
	for range aftermath {
		r.timeline.Step(sim.Controls{Gait: r.stance})
	}
	if err = errors.Join(err, r.timeline.Close()); err != nil {
		first.ReplayError = err.Error()
		return
	}
	first.Replay, first.Command = path, fmt.Sprintf("%s -replay %s -at %d", quoted(cmp.Or(c.Program, "tiptoe")), quoted(path), first.Tick)
	if first.Guard != nil {
		first.Command += fmt.Sprint(" -inspect ", *first.Guard)
	}
}

func (f *Failure) describe(m *sim.Match, a actor, history []inspect.Entry) {
	f.State = fmt.Sprintf("%v is %s at %v", a, moodOf(m, a), m.Place(a.id))
	f.Running = runningPaths(m.Trees.Trace(a.id))
	for _, entry := range history[max(0, len(history)-lastEntries):] {
		f.History = append(f.History, entry.String())
	}
}

// replayPath gives each test and seed a file of its own, which the next failure replaces.
func (c Config) replayPath(f *file, seed uint64) (string, error) {
	folder := c.Replays
	if folder == "" {
		cache, err := os.UserCacheDir()
		if err != nil {
			return "", fmt.Errorf("there is no cache folder for it: %w", err)
		}
		folder = filepath.Join(cache, "tiptoe", "failed-tests")
	}
	whole, err := filepath.Abs(f.path)
	sum, stem := sha256.Sum256([]byte(whole)), strings.TrimSuffix(filepath.Base(f.path), suffix)
	return filepath.Join(folder, fmt.Sprintf("%s-%x-seed%d.replay", stem, sum[:4], seed)), errors.Join(err, os.MkdirAll(folder, 0o700))
}

var plainWord = regexp.MustCompile(`^[\w./\\:-]+$`)

// quoted makes a path one word of a command line.
func quoted(path string) string {
	if plainWord.MatchString(path) {
		return path
	}
	return "'" + strings.ReplaceAll(path, "'", `'\''`) + "'"
}
