package test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"tiptoe/ai/event"
	"tiptoe/ai/fact"
	"tiptoe/game/record/replay"
	"tiptoe/game/record/timeline"
	"tiptoe/game/sim"
	"tiptoe/levels"
)

// DraftSpan is how far back a draft's expectations reach.
const DraftSpan = 5 * fact.Second

// Draft is a test that was made from a run.
type Draft struct {
	Text []byte
	// hash is that of the match at the end of the test.
	hash       string
	extensions sim.Extensions
}

// NewDraft writes a test that plays a run up to its present, and expects of a guard
// what it started in the last [DraftSpan], and its place and mood at the end.
func NewDraft(t *timeline.Timeline, guard int) (Draft, error) {
	m := t.Match()
	if _, present := m.Guards.ByNumber(guard); !present {
		return Draft{}, errors.New("a test needs a guard to expect something of")
	}
	if err := levels.CheckSavable(m.Origin()); err != nil {
		return Draft{}, err
	}
	var text bytes.Buffer
	a, from, input := actorOf(m, guard), max(0, m.Now-DraftSpan), t.Input()
	fmt.Fprintf(&text, "# What guard %d did from tick %d to tick %d of a recorded run.\n", guard, from, m.Now)
	fmt.Fprintf(&text, "# With \"level: FILE\", that level and its tree files are played in place of the recorded ones.\nsteps:\n")
	writeStarts(&text, startsIn(t.History(guard, DraftSpan), from), input, from, m.Now)
	at := m.Place(a.id).Cell()
	fmt.Fprintf(&text, "  - expect: {guard: %d, near: [%d, %d]", guard, at.X, at.Y)
	if mood := moodOf(m, a); slices.Contains(moods, mood) {
		fmt.Fprintf(&text, ", mood: %s", mood)
	}
	text.WriteString("}\nrecording: |\n")
	err := writeRecording(&text, replay.HeaderOf(m, t.Scenario), input, m.Now)
	return Draft{text.Bytes(), m.Hash(), m.Options().Extensions}, err
}

// startsIn keeps one start for each tick from some tick on: a task's if there is one, since that says most.
func startsIn(events []sim.Event, from fact.Tick) (starts []sim.Event) {
	const most = 12
	for _, e := range events {
		switch last := len(starts) - 1; {
		case e.Tick < from || !e.Begins() || e.Type == event.Message:
		case last < 0 || starts[last].Tick != e.Tick:
			starts = append(starts, e)
		case e.Type == event.Task || starts[last].Type != event.Task:
			starts[last] = e
		}
	}
	return starts[max(0, len(starts)-most):]
}

// writeStarts writes the steps that play up to now. Each start is expected some time after the one before.
func writeStarts(text *bytes.Buffer, starts []sim.Event, input []*replay.Entry, from, now fact.Tick) {
	played := fact.Tick(-1)
	play := func(tick fact.Tick) {
		if tick > played {
			fmt.Fprintf(text, "  - play: %d\n", tick)
			played = tick
		}
	}
	// An expectation is bound before the step ahead of it, by when an edit that adds its guard or its name must have been made.
	playEdits := func(until fact.Tick) {
		for _, e := range input {
			if e.Command != nil && e.Command.EditsLevel() && e.Tick <= until {
				from = max(from, e.Tick)
			}
		}
		play(from)
	}
	for _, start := range starts {
		playEdits(start.Tick)
		play(start.Tick + 1)
		fmt.Fprintf(text, "  - expect: {guard: %d, starts: %q}\n", start.Agent, start.Name)
	}
	playEdits(now)
	fmt.Fprintf(text, "  - play: %d\n", now)
}

// writeRecording writes a replay without its track, its hashes and the game's own tree files.
func writeRecording(text *bytes.Buffer, header replay.Header, input []*replay.Entry, end fact.Tick) error {
	const longestSilence = 30 * fact.Second // A replay with a longer one counts as damaged.
	lines := json.NewEncoder(text)
	header.Shipped = nil
	text.WriteString("  ")
	err, last := lines.Encode(header), fact.Tick(0)
	for _, e := range append(input, &replay.Entry{Tick: end}) {
		for last += longestSilence; last < e.Tick; last += longestSilence {
			fmt.Fprintf(text, "  {\"tick\":%d}\n", last)
		}
		text.WriteString("  ")
		err, last = errors.Join(err, lines.Encode(e)), e.Tick
	}
	return err
}

// Verify runs the test, and returns why it does not pass or does not end as the run did.
// It shares nothing with the run, so any goroutine may call it.
func (d Draft) Verify() error {
	f, err := parse("the test", d.Text)
	if err != nil {
		return err
	}
	r, err := Config{Extensions: d.extensions}.start(f, f.recording.Header.Seed, false)
	if err != nil {
		return err
	}
	if failed := r.play(); failed != nil {
		return fmt.Errorf("the test fails at tick %d: %w", r.match.Now, failed)
	}
	if r.match.Hash() != d.hash {
		return errors.New("with the game's present tree files the run goes otherwise")
	}
	return nil
}
