package timeline

import (
	"fmt"

	"tiptoe/ai/fact"
	"tiptoe/game/record/replay"
	"tiptoe/game/record/track"
	"tiptoe/game/sim"
	"tiptoe/game/sim/view"
	"tiptoe/levels"
)

// Record writes the run to a replay file until Close. Call it before anything
// else is done with the timeline. Of a replay it writes what is played.
func (t *Timeline) Record(path string) error {
	if err := levels.CheckSavable(t.match.Origin()); err != nil {
		return fmt.Errorf("%s cannot be recorded: %w", path, err)
	}
	file, err := replay.Create(path, replay.HeaderOf(t.match, t.Scenario))
	if err != nil {
		return err
	}
	t.recorder = &recorder{file: file, captured: -1}
	t.recorder.capture(t.match)
	return nil
}

// Close finishes the recording, if there is one, and reports whether all of it was saved.
func (t *Timeline) Close() error {
	r := t.recorder
	if r == nil {
		return nil
	}
	t.recorder = nil
	r.flush()
	last := &replay.Entry{Tick: r.captured}
	if t.match.Now == r.captured && t.head.next == r.entries {
		last.Hash = t.match.Hash()
	}
	if last.Hash == "" || *last != r.last {
		r.file.Entry(last)
	}
	return r.file.Close()
}

// DiscardRecording gives the recording up, if there is one, and leaves any older file as it was.
func (t *Timeline) DiscardRecording() {
	if t.recorder != nil {
		t.recorder.file.Discard()
		t.recorder = nil
	}
}

// recorder writes each entry and each tick's picture the first time that the
// timeline passes it. A nil recorder does nothing.
type recorder struct {
	file *replay.Writer
	// entries counts those written that still stand, and captured is the last tick that the track has.
	entries  int
	last     replay.Entry
	captured fact.Tick
	frames   track.Recorder
	// track is what the file holds, from which a quickload writes a dropped past again.
	track track.Track
}

func (r *recorder) entry(index int, e *replay.Entry) {
	if r != nil && index == r.entries {
		r.file.Entry(e)
		r.entries, r.last = r.entries+1, *e
	}
}

func (r *recorder) capture(m *sim.Match) {
	if r == nil || m.Now <= r.captured {
		return
	}
	r.captured = m.Now
	r.frames.Capture(m.Scene())
	status := m.Status()
	ended := status.Phase != view.Playing && status.Ticks == m.Now
	if ended || m.Now%checkEvery == 0 {
		r.flush()
	}
	if ended {
		r.file.Outcome(m.Now, status.Outcome())
	}
}

func (r *recorder) flush() {
	if chunk, made := r.frames.Flush(); made {
		r.write(chunk)
	}
}

func (r *recorder) write(chunk track.Chunk) {
	r.track.Add(chunk)
	r.file.Track(chunk)
}

func (r *recorder) rewind(tick fact.Tick, keep int) {
	if r != nil {
		r.flush()
		r.entries, r.last, r.captured = keep, replay.Entry{}, tick
		r.track.Cut(tick)
		r.file.Rewind(tick, keep)
	}
}

// saved returns the track so far, for resume.
func (r *recorder) saved() track.Track {
	if r == nil {
		return track.Track{}
	}
	r.flush()
	return r.track.Clone()
}

// resume writes again what a saved track has from a tick up to the match's present, and the outcome if it has one.
func (r *recorder) resume(saved track.Track, from fact.Tick, m *sim.Match) {
	if r == nil || from == m.Now {
		return
	}
	saved.Cut(m.Now)
	for _, chunk := range saved.Since(from + 1) {
		r.write(chunk)
	}
	if r.captured = m.Now; m.Status().Phase != view.Playing {
		r.file.Outcome(m.Now, m.Status().Outcome())
	}
}
