package main

import (
	"bytes"
	"cmp"
	"os"
	"path/filepath"

	"tiptoe/ai/nav/maze"
	"tiptoe/game/headless/bench"
)

// mazes times the alarm where near places are a long walk apart.
func (t *table) mazes() {
	for _, level := range []struct {
		name string
		maze.Map
	}{
		{"maze of 511", maze.New(1, 511, 511, 1)},
		{"maze of 1023", maze.New(1, 1023, 1023, 1)},
		{"maze of 2047", maze.New(1, 2047, 2047, 1)},
		{"maze of 2047 with loops", maze.New(1, 2047, 2047, 1).WithLoops(1, 0.02)},
		{"spiral of 2047", maze.Spiral(2047)},
	} {
		level.Map[1][1] = 'P'
		file := filepath.Join(filepath.Dir(t.game), "maze.yaml")
		t.err = cmp.Or(t.err, os.WriteFile(file, append([]byte("map: |\n  "), bytes.Join(level.Map, []byte("\n  "))...), 0o600))
		r := play(t, func(r bench.Report) float64 { return r.TickUS.Max }, "-level", file, "-guards", "10000", "-scenario", "alarm")
		t.row("Alarm, 10000 guards, "+level.name,
			text("p99 %.1f ms, max %.1f ms, %d stuck, wait %d ticks, %.0f MB", r.TickUS.P99/1e3, r.TickUS.Max/1e3, r.Stuck, r.RouteWaitMaxTicks, r.HeapMB), "")
	}
}
