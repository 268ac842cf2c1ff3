package query

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"tiptoe/ai/fact"
)

// Trace explains an agent's latest run of one query. It is never changed once made.
type Trace struct {
	Query string
	Since fact.Tick    // The first run that came out like this.
	Tick  fact.Tick    // The latest run.
	Items []TracedItem // Every item, in the order generated.
}

// TracedItem is what became of one item.
type TracedItem struct {
	Item
	DroppedBy string        // The filter, or empty if the item passed them all.
	Scores    []TracedScore // Empty if it was dropped.
	Total     float32
	Picked    bool
}

// TracedScore is one test's part in an item's total.
type TracedScore struct {
	Test     string
	Answered bool
	Answer   float32
	Points   float32
}

// String lists the items a line each, with ">" on those picked.
func (t Trace) String() string {
	var text strings.Builder
	text.WriteString(t.Query + "\n")
	for _, item := range t.Items {
		fmt.Fprintln(&text, item)
	}
	return text.String()
}

// String says in one line how the item was dropped or scored.
func (it TracedItem) String() string {
	if it.DroppedBy != "" {
		return fmt.Sprintf("  %v dropped by %s", it.Item, it.DroppedBy)
	}
	mark := " "
	if it.Picked {
		mark = ">"
	}
	line := fmt.Sprintf("%s %v scores %.2f", mark, it.Item, it.Total)
	for _, score := range it.Scores {
		line += "; " + score.String()
	}
	return line
}

// String gives the answer and its points.
func (s TracedScore) String() string {
	if !s.Answered {
		return s.Test + " has no answer"
	}
	return fmt.Sprintf("%s %.2f gives %.2f", s.Test, s.Answer, s.Points)
}

// SetTracing starts or stops tracing an agent's runs. It never affects their
// outcome, and [System.Restore] leaves the choice as it is.
func (s *System) SetTracing(agent fact.ID, on bool) {
	if !on {
		delete(s.traces, agent)
	} else if _, traced := s.traces[agent]; !traced {
		s.traces[agent] = nil
	}
}

// Traces returns the latest traced run of each query, by name. The caller may
// keep the result but must not change it.
func (s *System) Traces(agent fact.ID) []Trace { return s.traces[agent] }

func (s *System) keepTrace(agent fact.ID, trace Trace) {
	traces := s.traces[agent]
	i, known := slices.BinarySearchFunc(traces, trace, func(a, b Trace) int { return cmp.Compare(a.Query, b.Query) })
	if !known {
		s.traces[agent] = slices.Insert(slices.Clone(traces), i, trace)
		return
	}
	if slices.EqualFunc(traces[i].Items, trace.Items, sameOutcome) {
		trace.Since = traces[i].Since
	}
	s.traces[agent] = slices.Replace(slices.Clone(traces), i, i+1, trace)
}

func sameOutcome(a, b TracedItem) bool {
	return a.Item == b.Item && a.DroppedBy == b.DroppedBy && a.Picked == b.Picked && slices.Equal(a.Scores, b.Scores)
}

// tracer follows a run. A nil tracer ignores it.
type tracer struct {
	items     []TracedItem
	remaining []int // For each of the runner's items, its place in items.
}

func (t *tracer) generated(items []Item) {
	if t == nil {
		return
	}
	for i, item := range items {
		t.items, t.remaining = append(t.items, TracedItem{Item: item}), append(t.remaining, i)
	}
}

func (t *tracer) filtered(f *filter, answers []float32) {
	if t == nil {
		return
	}
	kept := t.remaining[:0]
	for i, value := range answers {
		switch at := t.remaining[i]; {
		case f.keeps(value):
			kept = append(kept, at)
		case Answered(value):
			t.items[at].DroppedBy = f.label
		default:
			t.items[at].DroppedBy = f.label + " (no answer)"
		}
	}
	t.remaining = kept
}

func (t *tracer) scored(s *Score, answers []float32, span scale) {
	if t == nil {
		return
	}
	for i, value := range answers {
		score := TracedScore{Test: s.test.Name()}
		if Answered(value) {
			score.Answered, score.Answer, score.Points = true, value, s.points(value, span)
		}
		item := &t.items[t.remaining[i]]
		item.Scores, item.Total = append(item.Scores, score), item.Total+score.Points
	}
}

func (t *tracer) picked(i int) {
	if t != nil {
		t.items[t.remaining[i]].Picked = true
	}
}
