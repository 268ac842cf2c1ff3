package timeline

import (
	"slices"

	"tiptoe/ai/fact"
	"tiptoe/game/record/replay"
	"tiptoe/game/sim"
	"tiptoe/game/sim/view"
	"tiptoe/levels"
)

// Play starts a recorded match, with the recording as its future. If this build
// cannot read the recorded trees, its own stand in and the match has diverged.
func Play(r *replay.Replay, extensions ...sim.Extension) (*Timeline, error) {
	level, options, err := r.Setup(extensions...)
	if err != nil {
		return nil, err
	}
	t, err := New(level, options)
	if err != nil {
		options.Shipped = nil
		if t, err = New(withStockTrees(level), options); err != nil {
			return nil, err
		}
		t.verifier.divergeAt(0)
	}
	t.Scenario, t.tape, t.end, t.verifier.outcome = r.Header.Scenario, slices.Clone(r.Entries), r.End, r.Outcome
	for _, e := range t.tape {
		if e.Command != nil && e.Command.EditsLevel() {
			t.document.edits = append(t.document.edits, *e.Command)
		}
	}
	return t, nil
}

// withStockTrees returns a level whose guards need none of its tree files.
func withStockTrees(level *levels.Level) *levels.Level {
	plain := *level
	plain.Guards, plain.Kinds.Guards = slices.Clone(level.Guards), slices.Clone(level.Kinds.Guards)
	for i := range plain.Guards {
		plain.Guards[i].Tree, plain.Guards[i].With = "", nil
	}
	for i := range plain.Kinds.Guards {
		kind := &plain.Kinds.Guards[i]
		if kind.With = nil; kind.OwnTree {
			kind.Tree, kind.OwnTree = level.Kinds.Guard(levels.Sentry).Tree, false
		}
	}
	return &plain
}

// verifier compares a match with its recording.
type verifier struct {
	// diverged is the first tick at which the two were found to differ, or Never.
	diverged fact.Tick
	// agreed is the last tick before that whose hash was right.
	agreed fact.Tick
	// outcome is the recording's, or nil if it has none or was taken over.
	outcome *view.Outcome
}

func (v *verifier) divergeAt(tick fact.Tick) { v.diverged = min(v.diverged, tick) }

func (v *verifier) check(e *replay.Entry, hash string) {
	if hash != e.Hash {
		v.divergeAt(e.Tick)
	} else if e.Tick < v.diverged {
		v.agreed = max(v.agreed, e.Tick)
	}
}

// compare catches another ending in the very tick that it would show, which no hash may be due in.
func (v *verifier) compare(m *sim.Match) {
	if v.outcome == nil || m.Now > v.outcome.Ticks {
		return
	}
	if status := m.Status(); (status.Phase != view.Playing || m.Now == v.outcome.Ticks) && status.Outcome() != *v.outcome {
		v.divergeAt(m.Now)
	}
}

func (v *verifier) cut(tick fact.Tick) {
	if v.agreed, v.outcome = min(v.agreed, tick), nil; v.diverged > tick {
		v.diverged = fact.Never
	}
}

// Diverged returns the first tick at which the match was found to differ from its recording.
func (t *Timeline) Diverged() (fact.Tick, bool) {
	return t.verifier.diverged, t.verifier.diverged != fact.Never
}

// Agreed returns the last tick up to which the match is known to be as it was recorded.
func (t *Timeline) Agreed() fact.Tick { return t.verifier.agreed }

// Checked counts the recorded hashes up to the present.
func (t *Timeline) Checked() (count int) {
	for _, e := range t.tape[:t.head.next] {
		if e.Hash != "" {
			count++
		}
	}
	return count
}
