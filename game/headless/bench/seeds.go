package bench

import (
	"fmt"
	"strings"
	"text/tabwriter"
)

// Summary is the reports of several seeds that ran side by side. They share one heap, so their figures for memory are of them all.
type Summary struct {
	Seeds int `json:"seeds"`
	// TickUS has the mean of the runs' means, and the worst of their other figures.
	TickUS      Spread    `json:"tick_us"`
	AsleepShare float64   `json:"asleep_share"`
	Stuck       int       `json:"stuck"`
	GaveUp      int       `json:"gave_up"`
	InWalls     int       `json:"in_walls"`
	TreeErrors  int       `json:"tree_errors"`
	Runs        []*Report `json:"runs"`
}

// Summarize sums up at least one report.
func Summarize(runs []*Report) *Summary {
	s, count := &Summary{Seeds: len(runs), Runs: runs}, float64(len(runs))
	for _, r := range runs {
		t := &s.TickUS
		t.Mean, t.P50, t.P99, t.Max = t.Mean+r.TickUS.Mean/count, max(t.P50, r.TickUS.P50), max(t.P99, r.TickUS.P99), max(t.Max, r.TickUS.Max)
		s.AsleepShare += r.AsleepShare / count
		s.Stuck, s.GaveUp, s.InWalls, s.TreeErrors = s.Stuck+r.Stuck, s.GaveUp+r.GaveUp, s.InWalls+r.InWalls, s.TreeErrors+r.TreeErrors
	}
	s.TickUS.Mean = rounded(s.TickUS.Mean)
	return s
}

// String returns the summary for people to read.
func (s *Summary) String() string {
	var out strings.Builder
	fmt.Fprintf(&out, "%s, %s: %d seeds\n\n", s.Runs[0].Level, s.Runs[0].Scenario, s.Seeds)
	table := tabwriter.NewWriter(&out, 0, 0, 2, ' ', 0)
	const row = "%v\t%.1f\t%.1f\t%.1f\t%.2f%%\t%d\t%d\t%d\t%d\t%s\n"
	fmt.Fprintln(table, "seed\tmean µs\tp99\tmax\tasleep\tstuck\tgave up\tin walls\ttree errors\thash")
	for _, r := range s.Runs {
		fmt.Fprintf(table, row, r.Seed, r.TickUS.Mean, r.TickUS.P99, r.TickUS.Max, 100*r.AsleepShare, r.Stuck, r.GaveUp, r.InWalls, r.TreeErrors, r.Hash)
	}
	fmt.Fprintf(table, row, "all", s.TickUS.Mean, s.TickUS.P99, s.TickUS.Max, 100*s.AsleepShare, s.Stuck, s.GaveUp, s.InWalls, s.TreeErrors, "")
	_ = table.Flush() // A strings.Builder takes everything.
	return out.String()
}
