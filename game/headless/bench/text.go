package bench

import (
	"fmt"
	"strings"
	"text/tabwriter"

	"tiptoe/ai"
	"tiptoe/ai/tree"
	"tiptoe/game/internal/wakes"
)

const causesShown = 10

// String returns the report for people to read.
func (r *Report) String() string {
	var out strings.Builder
	fmt.Fprintf(&out, "%s, %s: %d guards, %d ticks, seed %d, loaded in %.0f ms\n\n", r.Level, r.Scenario, r.Guards, r.Ticks, r.Seed, r.LoadMS)
	var stages, reasons []string
	for stage := range ai.Stages {
		stages = append(stages, fmt.Sprintf("%v %.1f", stage, r.StageUS[stage.String()]))
	}
	for reason := range tree.Reason(tree.Reasons) {
		reasons = append(reasons, fmt.Sprintf("%v %d", reason, r.Wakes[reason.String()]))
	}
	t, w := r.TickUS, r.Work
	table := tabwriter.NewWriter(&out, 0, 0, 2, ' ', 0)
	fmt.Fprintf(table, "tick, µs\tmean %.1f, p50 %.1f, p99 %.1f, max %.1f\n", t.Mean, t.P50, t.P99, t.Max)
	if r.Guards > 0 {
		fmt.Fprintf(table, "a guard\t%.0f ns a tick\n", t.Mean*1e3/float64(r.Guards))
	}
	fmt.Fprintf(table, "stages, µs\t%s\n", strings.Join(stages, ", "))
	fmt.Fprintf(table, "asleep\t%.2f%%\n", 100*r.AsleepShare)
	fmt.Fprintf(table, "wakes\t%s\n", strings.Join(reasons, ", "))
	fmt.Fprintf(table, "work\t%d passes, %d looks, %d rays, %d queries, %d routes, %d tiles walked\n", w.Passes, w.Looks, w.Rays, w.Queries, w.Paths, w.TilesWalked)
	fmt.Fprintf(table, "walking\t%d stuck, %d gave up, %d in walls, longest wait for a route %d ticks\n", r.Stuck, r.GaveUp, r.InWalls, r.RouteWaitMaxTicks)
	fmt.Fprintf(table, "memory\t%.1f MB, %.3f allocations a tick\n", r.HeapMB, r.AllocsPerTick)
	for _, e := range r.errors {
		fmt.Fprintf(table, "tree errors\t%d in %s, first for guard %d at tick %d: %q\n", e.Count, e.First.Name, e.First.Agent, e.First.Tick, e.First.Subject)
	}
	fmt.Fprintf(table, "hash\t%s\n", r.Hash)
	switch {
	case r.DivergedAt != nil:
		fmt.Fprintf(table, "replay\tdiffers from tick %d\n", *r.DivergedAt)
	case r.HashesChecked == nil:
	case *r.HashesChecked == 0:
		fmt.Fprintf(table, "replay\tnot checked: it holds no hash\n")
	default:
		fmt.Fprintf(table, "replay\tagrees with all %d recorded hashes\n", *r.HashesChecked)
	}
	if r.RecordedOutcome != nil {
		fmt.Fprintf(table, "recorded\t%v, by Tiptoe %s\n", r.RecordedOutcome, r.RecordedWith)
	} else if r.RecordedWith != "" {
		fmt.Fprintf(table, "recorded\tby Tiptoe %s\n", r.RecordedWith)
	}
	if r.Outcome != nil {
		fmt.Fprintf(table, "now\t%v\n", r.Outcome)
	}
	if len(r.causes) > 0 {
		fmt.Fprintf(table, "\nwhat woke trees\treason\twakes\twasted\thint\n")
	}
	for _, c := range r.causes[:min(causesShown, len(r.causes))] {
		fmt.Fprintf(table, "%s\t%v\t%d\t%.0f%%\t%s\n", c.Name, c.Reason, c.Wakes, 100*wakes.WastedShare(c), wakes.Hint(c, r.Ticks))
	}
	_ = table.Flush() // A strings.Builder cannot fail.
	return out.String()
}
