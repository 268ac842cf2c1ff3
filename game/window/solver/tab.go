// Package solver is the overlay's Solve tab, which solves the level as it stands while the window runs on.
package solver

import (
	"context"
	"fmt"
	"runtime"
	"sync/atomic"

	"tiptoe/ai/geom"
	"tiptoe/game/headless/solve"
	"tiptoe/game/overlay/panel"
	"tiptoe/game/record/timeline"
	"tiptoe/game/ui"
)

// Tab runs one search at a time, and keeps its report for as long as the level is unchanged.
type Tab struct {
	timeline *timeline.Timeline
	watch    func(*solve.Report)
	// revision is that of the level that is or was being solved.
	revision int
	search   *search
	report   *solve.Report
	failure  error
}

// search is the solver at work on goroutines of its own.
type search struct {
	cancel   context.CancelFunc
	progress atomic.Pointer[solve.Progress]
	done     chan struct{}
	// from is where the player was when it began.
	from geom.Vec

	report *solve.Report
	err    error
}

// NewTab returns the tab of a timeline. watch is to play a report's run from the start.
func NewTab(line *timeline.Timeline, watch func(*solve.Report)) *Tab {
	return &Tab{timeline: line, watch: watch}
}

// Show moves to another level.
func (t *Tab) Show(line *timeline.Timeline) {
	t.Close()
	t.timeline = line
}

// Close stops any search, and drops what was found.
func (t *Tab) Close() {
	if t.search != nil {
		t.search.cancel()
	}
	t.search, t.report, t.failure = nil, nil, nil
}

// Toggle starts a search, or stops the one that is under way, which then says how far it got.
func (t *Tab) Toggle() {
	if t.search != nil {
		t.search.cancel()
		return
	}
	t.Close()
	m, document := t.timeline.Match(), t.timeline.Document()
	ctx, cancel := context.WithCancel(context.Background())
	s := &search{cancel: cancel, done: make(chan struct{}), from: m.Poses.Of(m.Thief.ID).Place}
	options := solve.Options{
		Match: m.Options(), Edits: document.Edits(), Workers: max(1, runtime.GOMAXPROCS(0)-1), // One core is the window's.
		Progress: func(p solve.Progress) { s.progress.Store(&p) },
	}
	t.search, t.revision = s, document.Revision()
	level := m.Origin()
	go func() {
		defer close(s.done)
		defer cancel()
		s.report, s.err = solve.Examine(ctx, level, options, "")
	}()
}

// Update takes in the answer once it is ready, and plays a win at once unless the player has moved meanwhile.
func (t *Tab) Update() {
	if t.timeline.Document().Revision() != t.revision {
		t.Close()
	}
	s, m := t.search, t.timeline.Match()
	if s == nil {
		return
	}
	select {
	case <-s.done:
	default:
		return
	}
	if t.search, t.report = nil, s.report; s.report == nil {
		t.failure = s.err
	} else if s.report.Solved && m.Poses.Of(m.Thief.ID).Place == s.from {
		t.watch(s.report)
	}
}

// Path returns where the run that was found is after each tick, or nil.
func (t *Tab) Path() []geom.Vec {
	if t.report == nil {
		return nil
	}
	return t.report.Path
}

// Name implements [overlay.Tab].
func (*Tab) Name() string { return "Solve" }

// Build implements [overlay.Tab].
func (t *Tab) Build(k *panel.Kit) ui.Widget {
	idle := func() bool { return t.search == nil }
	return k.Column(
		k.Grid(3,
			k.WithTip(k.Button("Find a way", t.Toggle).EnabledWhen(idle), "Look for a way through the level as it stands. Key: G"),
			k.Button("Stop", t.Toggle).EnabledWhen(func() bool { return !idle() }),
			k.WithTip(k.Button("Watch", func() { t.watch(t.report) }).EnabledWhen(func() bool { return len(t.Path()) > 1 }),
				"Play the run from the start. Move to take over, and its ghost goes on."),
		),
		k.List(22, t.rows),
	)
}

func (t *Tab) rows(rows []panel.Row) []panel.Row {
	switch {
	case t.search != nil:
		var p solve.Progress
		if latest := t.search.progress.Load(); latest != nil {
			p = *latest
		}
		return append(rows, panel.Row{Text: "Searching", Note: fmt.Sprintf("goals met %d, errands tried %d", p.Done, p.Errands), Bar: p.Spent, Tint: ui.Player.Fade(0.3)})
	case t.failure != nil:
		return append(rows, panel.Row{Text: ui.Capitalize(t.failure.Error()) + ".", Ink: ui.Caution, Wraps: true})
	case t.report == nil:
		return append(rows, panel.Remark("The solver looks for a win in which the player is never seen, and plays it. An edit drops the answer."))
	}
	headline := panel.Row{Text: t.report.Headline(), Ink: ui.Player, Wraps: true}
	if !t.report.Solved {
		headline.Ink, headline.Text = ui.Caution, headline.Text+" "+t.report.Reason
	}
	rows = append(rows, headline)
	for _, section := range t.report.Sections() {
		rows = append(rows, panel.Row{Text: ui.Capitalize(section.Name), Style: panel.Strong})
		for _, line := range section.Lines {
			rows = append(rows, panel.Row{Text: line, Indent: 1, Wraps: true})
		}
	}
	return rows
}
