package bench

import (
	"math"
	"slices"
	"time"

	"tiptoe/ai"
	"tiptoe/ai/tree"
	"tiptoe/game/sim"
	"tiptoe/game/sim/view"
)

// Report is what a run did and cost. Its JSON form is a stable interface.
type Report struct {
	Level    string  `json:"level"`
	Scenario string  `json:"scenario"`
	Seed     uint64  `json:"seed"`
	Guards   int     `json:"guards"`
	Ticks    int     `json:"ticks"`
	LoadMS   float64 `json:"load_ms"`
	TickUS   Spread  `json:"tick_us"`
	// StageUS holds the mean time of each stage, and Wakes the total by reason.
	StageUS     map[string]float64 `json:"stage_us"`
	AsleepShare float64            `json:"asleep_share"`
	Wakes       map[string]int64   `json:"wakes"`
	Work        Work               `json:"work"`

	Stuck             int `json:"stuck"`
	GaveUp            int `json:"gave_up"`
	InWalls           int `json:"in_walls"`
	RouteWaitMaxTicks int `json:"route_wait_max_ticks"`
	// TreeErrors counts the errors that tasks, acts and conditions gave.
	TreeErrors    int     `json:"tree_errors"`
	AllocsPerTick float64 `json:"allocs_per_tick"`
	// HeapMB is the live heap at the end.
	HeapMB float64 `json:"heap_mb"`
	Hash   string  `json:"hash"`
	// HashesChecked counts a replay's checks, and DivergedAt is the first tick at which one failed.
	HashesChecked *int `json:"hashes_checked,omitempty"`
	DivergedAt    *int `json:"diverged_at,omitempty"`
	// RecordedWith is the release that made a replay. Outcome is how it ends now, and RecordedOutcome how it did then.
	RecordedWith    string        `json:"recorded_with,omitempty"`
	Outcome         *view.Outcome `json:"outcome,omitempty"`
	RecordedOutcome *view.Outcome `json:"recorded_outcome,omitempty"`

	causes []tree.CauseCount
	errors []sim.TreeError
}

// Spread sums up the times of all ticks.
type Spread struct {
	Mean float64 `json:"mean"`
	P50  float64 `json:"p50"`
	P99  float64 `json:"p99"`
	Max  float64 `json:"max"`
}

// Work holds totals that do not depend on the machine.
type Work struct {
	Passes      int64 `json:"passes"`
	Looks       int64 `json:"looks"`
	Rays        int64 `json:"rays"`
	Queries     int64 `json:"queries"`
	Paths       int64 `json:"paths"`
	TilesWalked int64 `json:"tiles_walked"`
}

func newReport(m *sim.Match, ticks []time.Duration, stages ai.Timings) *Report {
	trees, senses, routes := m.Trees.Stats(), m.Senses.Stats(), m.Nav.Stats()
	r := &Report{
		Seed: m.Seed, Guards: m.Guards.Count(), Ticks: len(ticks),
		StageUS: map[string]float64{}, Wakes: map[string]int64{}, AsleepShare: 1,
		Work: Work{
			Passes: trees.Passes, Looks: senses.Looks, Rays: senses.Rays, Queries: m.Queries.Stats().Runs,
			Paths: int64(routes.Paths), TilesWalked: int64(math.Round(routes.TilesWalked)),
		},
		Stuck: routes.Stuck, GaveUp: routes.GaveUp, InWalls: routes.InWalls, RouteWaitMaxTicks: int(routes.LongestWait),
		Hash: m.Hash(), causes: m.Trees.Profile(), errors: m.Events.Errors(),
	}
	for _, e := range r.errors {
		r.TreeErrors += e.Count
	}
	for reason, count := range trees.Wakes {
		r.Wakes[tree.Reason(reason).String()] = count
	}
	count := float64(max(1, len(ticks)))
	for stage, spent := range stages {
		r.StageUS[ai.Stage(stage).String()] = rounded(microseconds(spent) / count)
	}
	if len(ticks) == 0 {
		return r
	}
	if r.Guards > 0 {
		r.AsleepShare = 1 - float64(trees.Passes)/(float64(r.Guards)*count)
	}
	slices.Sort(ticks)
	percentile := func(share float64) float64 { return rounded(microseconds(ticks[int(math.Ceil(share*count))-1])) }
	r.TickUS = Spread{rounded(microseconds(stages.Total()) / count), percentile(0.5), percentile(0.99), percentile(1)}
	return r
}

func microseconds(d time.Duration) float64 { return float64(d) / float64(time.Microsecond) }

func rounded(x float64) float64 { return math.Round(x*1000) / 1000 }
