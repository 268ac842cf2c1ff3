// Package bench runs a match without a window and reports what it cost.
package bench

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"runtime"
	"time"

	"tiptoe/ai"
	"tiptoe/game/headless/contract"
	"tiptoe/game/record/replay"
	"tiptoe/game/record/timeline"
	"tiptoe/game/sim"
	"tiptoe/levels"
)

// MostTicks is the longest run: a simulated day.
const MostTicks = 24 * 60 * 60 * 60

// Config says what to run.
type Config struct {
	// Level is a built-in level, a contract's code or a file, and Guards as in [levels.Options].
	Level    string
	Guards   int
	Seed     uint64
	Scenario Scenario
	Ticks    int
	Poll     bool
	// Workers is how many cores the match may use.
	Workers int
	// Extensions are those of the program.
	Extensions sim.Extensions
	// Replay, if set, is a recording to verify in place of all the above but Poll and Extensions.
	Replay string
	// Record, if set, is where to save the run.
	Record string
	// CheckLevel, if set, may refuse the level before anything is written.
	CheckLevel func(*levels.Level) error
	// Listen and Progress may be nil.
	Listen   func(sim.Event)
	Progress io.Writer
}

// Run runs a match until its end or until ctx is done. If it got to run at all
// there is a report, even with an error.
func Run(ctx context.Context, c Config) (*Report, error) {
	started := time.Now()
	line, recording, err := c.open(ctx)
	if err != nil {
		return nil, err
	}
	m := line.Match()
	line.DisableSnapshots()
	line.SetPolling(c.Poll)
	m.Pool.SetWorkers(c.Workers)
	loadTime := time.Since(started)
	if c.Listen != nil {
		m.Events.Listen(c.Listen)
	}
	if c.Record != "" {
		if err := line.Record(c.Record); err != nil {
			return nil, err
		}
	}
	step := func() { line.Advance() }
	if recording != nil {
		c.Ticks = int(line.End())
	} else {
		step = c.Scenario.Driver(line)
	}
	report := c.measure(ctx, m, step)
	report.Scenario = cmp.Or(line.Scenario, "played")
	report.LoadMS = rounded(loadTime.Seconds() * 1e3)
	if recording != nil {
		if err = report.verify(line, recording, c.Extensions); err != nil && c.Record != "" {
			line.DiscardRecording()
			err = fmt.Errorf("%w. %s was not written", err, c.Record)
		}
	}
	return report, errors.Join(err, line.Close())
}

// open returns the timeline to run, and the replay that it plays, if any.
func (c *Config) open(ctx context.Context) (*timeline.Timeline, *replay.Replay, error) {
	if c.Replay != "" {
		recording, err := replay.Open(c.Replay)
		if err != nil {
			return nil, nil, err
		}
		line, err := timeline.Play(recording, c.Extensions...)
		return line, recording, err
	}
	level, err := contract.Open(ctx, c.Level, c.Extensions.LevelOptions(c.Seed, c.Guards))
	if err == nil && c.CheckLevel != nil {
		err = c.CheckLevel(level)
	}
	if err != nil {
		return nil, nil, err
	}
	line, err := c.Scenario.Start(level, c.Seed, c.Extensions...)
	return line, nil, err
}

func (c *Config) measure(ctx context.Context, m *sim.Match, step func()) *Report {
	ticks := make([]time.Duration, 0, min(c.Ticks, MostTicks))
	var stages ai.Timings
	var before, after runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&before)
	shown := time.Now()
	for len(ticks) < c.Ticks && ctx.Err() == nil {
		step()
		timings := m.Timings()
		ticks = append(ticks, timings.Total())
		for stage, spent := range timings {
			stages[stage] += spent
		}
		if c.Progress != nil && time.Since(shown) > time.Second/4 {
			shown = time.Now()
			fmt.Fprintf(c.Progress, "\rtick %d of %d", len(ticks), c.Ticks)
		}
	}
	if c.Progress != nil {
		fmt.Fprintf(c.Progress, "\r%30s\r", "")
	}
	runtime.ReadMemStats(&after)
	allocations := after.Mallocs - before.Mallocs
	runtime.GC()
	runtime.ReadMemStats(&after)

	report := newReport(m, ticks, stages)
	report.AllocsPerTick = rounded(float64(allocations) / float64(max(1, len(ticks))))
	report.HeapMB = rounded(float64(after.HeapAlloc) / (1 << 20))
	if report.Level = c.Level; c.Replay != "" {
		report.Level = m.Origin().Name
	}
	return report
}
