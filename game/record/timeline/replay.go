package timeline

import (
	"slices"

	"tiptoe/ai/fact"
	"tiptoe/game/record/replay"
	"tiptoe/game/sim"
	"tiptoe/game/sim/view"
)

// Play starts a recorded match, with the recording as its future. If this build
// cannot read the recorded trees, its own stand in and the match has diverged.
func Play(r *replay.Replay) (*Timeline, error) {
	level, options, err := r.Setup()
	if err != nil {
		return nil, err
	}
	t, err := New(level, options)
	if err != nil {
		plain := *level
		plain.Guards = slices.Clone(level.Guards)
		for i := range plain.Guards {
			plain.Guards[i].Tree = ""
		}
		options.Shipped = nil
		if t, err = New(&plain, options); err != nil {
			return nil, err
		}
		t.audit.differ(0)
	}
	t.Scenario, t.tape, t.end, t.audit.outcome = r.Header.Scenario, slices.Clone(r.Entries), r.End, r.Outcome
	for _, e := range t.tape {
		if e.Command != nil && e.Command.EditsLevel() {
			t.document.edits = append(t.document.edits, *e.Command)
		}
	}
	return t, nil
}

// audit compares a match with its recording.
type audit struct {
	// diverged is the first tick at which the two were found to differ, or Never.
	diverged fact.Tick
	// agreed is the last tick before that whose hash was right.
	agreed fact.Tick
	// outcome is the recording's, or nil if it has none or was taken over.
	outcome *view.Outcome
}

func (a *audit) differ(tick fact.Tick) { a.diverged = min(a.diverged, tick) }

func (a *audit) check(e *replay.Entry, hash string) {
	if hash != e.Hash {
		a.differ(e.Tick)
	} else if e.Tick < a.diverged {
		a.agreed = max(a.agreed, e.Tick)
	}
}

// compare catches another ending in the very tick that it would show, which no hash may be due in.
func (a *audit) compare(m *sim.Match) {
	if a.outcome == nil || m.Now > a.outcome.Ticks {
		return
	}
	if status := m.Status(); (status.Phase != view.Playing || m.Now == a.outcome.Ticks) && status.Outcome() != *a.outcome {
		a.differ(m.Now)
	}
}

func (a *audit) cut(tick fact.Tick) {
	if a.agreed, a.outcome = min(a.agreed, tick), nil; a.diverged > tick {
		a.diverged = fact.Never
	}
}

// Diverged returns the first tick at which the match was found to differ from its recording.
func (t *Timeline) Diverged() (fact.Tick, bool) {
	return t.audit.diverged, t.audit.diverged != fact.Never
}

// Agreed returns the last tick up to which the match is known to be as it was recorded.
func (t *Timeline) Agreed() fact.Tick { return t.audit.agreed }

// Checked counts the recorded hashes up to the present.
func (t *Timeline) Checked() (count int) {
	for _, e := range t.tape[:t.head.next] {
		if e.Hash != "" {
			count++
		}
	}
	return count
}
