package main

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"tiptoe/game/headless/bench"
)

var text = fmt.Sprintf

func (t *table) trees() {
	ours, peer := t.benchmark("ai/tree", "Load", "0.5s"), t.benchmark("tools/peers", "GoBehaviorTree", "0.5s")
	t.row("Trees asleep, 100000 agents", text("%.0f ns a tick", ours.median("Load/asleep/100000", "ns/op")), "")
	for _, agents := range []string{"2000", "100000"} {
		polled, theirs := ours.median("Load/polled/"+agents, "ns/agent"), peer.median("GoBehaviorTree/"+agents, "ns/agent")
		t.row("Trees polled, "+agents, text("%.1f ns an agent (%.1fx)", polled, theirs/polled), text("go-behaviortree %.1f ns", theirs))
		t.row("Trees with a tenth changing, "+agents, text("%.1f ns an agent", ours.median("Load/churn/"+agents, "ns/agent")), "")
	}
}

func (t *table) ticks() {
	r := play(t, meanTick)
	t.row("Tick, fortress, intruder", text("%.0f µs, %.1f%% asleep, loads in %.0f ms", r.TickUS.Mean, 100*r.AsleepShare, r.LoadMS), "")
	for _, guards := range []int{1000, 10_000} {
		r = play(t, meanTick, "-level", "city", "-guards", strconv.Itoa(guards))
		t.row(text("Tick, city, intruder, %d guards", guards), text("%.0f ns a guard, p99 %.2f ms", r.TickUS.Mean*1e3/float64(guards), r.TickUS.P99/1e3), "")
	}
}

func (t *table) hugeCities() {
	run := func(guards int, scenario bench.Scenario, workers int) bench.Report {
		return play(t, meanTick, "-level", "city", "-guards", strconv.Itoa(guards), "-scenario", string(scenario), "-ticks", "1200", "-workers", strconv.Itoa(workers))
	}
	for _, scenario := range []bench.Scenario{bench.Intruder, bench.Alarm} {
		one, two := run(100_000, scenario, 1), run(100_000, scenario, 2)
		if one.Hash != two.Hash {
			t.err = fmt.Errorf("one core gives the hash %s, and two %s", one.Hash, two.Hash)
		}
		t.row(text("Tick, city, %s, 100000 guards", scenario),
			text("%.1f ms on two cores, %.1f on one (%.2fx), %.0f MB", two.TickUS.Mean/1e3, one.TickUS.Mean/1e3, one.TickUS.Mean/two.TickUS.Mean, two.HeapMB), "")
		r := run(250_000, scenario, 2)
		t.row(text("Tick, city, %s, 250000 guards", scenario),
			text("%.1f ms, p99 %.1f, max %.1f, %.0f MB, loads in %.1f s", r.TickUS.Mean/1e3, r.TickUS.P99/1e3, r.TickUS.Max/1e3, r.HeapMB, r.LoadMS/1e3), "")
	}
}

func (t *table) crowds() {
	figures := t.benchmark("ai", "TwoCrowds", "600x")
	for _, agents := range []string{"2000", "20000"} {
		name := "TwoCrowds/" + agents
		t.row("Two crowds that see each other, "+agents, text("%.0f ns an agent, %.1f%% of sight's wakes wasted", figures.median(name, "ns/agent"), figures.median(name, "%wasted")), "")
	}
}

func (t *table) mapFiles() []string {
	if t.maps == "" {
		return nil
	}
	files, _ := filepath.Glob(filepath.Join(t.maps, "*.map")) // The pattern is valid.
	return files
}

func (t *table) alarms() {
	for _, level := range append([]string{"city"}, t.mapFiles()...) {
		if level != "city" && !isLarge(level) {
			continue
		}
		r := play(t, func(r bench.Report) float64 { return r.TickUS.Max }, "-level", level, "-guards", "10000", "-scenario", "alarm")
		t.row("Alarm, 10000 guards, "+mapName(level),
			text("p99 %.1f ms, max %.1f ms, %d stuck, wait %d ticks", r.TickUS.P99/1e3, r.TickUS.Max/1e3, r.Stuck, r.RouteWaitMaxTicks), "")
	}
}

func (t *table) routes() {
	if t.maps == "" {
		figures := t.benchmark("ai/nav/route", "(GeneratedMaps|PlainAStar)/^(scatter10|rooms8|maze32|boulders)$", "0.2s")
		for _, name := range []string{"scatter10", "rooms8", "maze32", "boulders"} {
			ours := "GeneratedMaps/" + name
			t.routeRow(name, figures.median(ours, "µs/route"), figures.median(ours, "setup-ms"), figures)
		}
		return
	}
	plain := t.benchmark("ai/nav/route", "PlainAStar", "1x")
	var logSum, count float64
	for _, file := range t.mapFiles() {
		r := play(t, func(r bench.PathReport) float64 { return r.MeanUS }, "-paths", file+".scen")
		t.routeRow(mapName(file), r.MeanUS, r.SetupMS, plain)
		if isLarge(file) {
			logSum, count = logSum+math.Log(r.MeanUS), count+1
		}
	}
	t.row("Routes, geometric mean of the large maps", text("%.1f µs", math.Exp(logSum/count)), "")
}

func (t *table) routeRow(name string, microseconds, setUp float64, plain results) {
	t.row("Routes, "+name, text("%.1f µs, set-up %.0f ms", microseconds, setUp), text("plain A* %.0f µs", plain.median("PlainAStar/"+name, "µs/route")))
}

func (t *table) rewinding() {
	seek := t.benchmark("game/record/timeline", "Seek", "40x")
	t.row("Rewind in five minutes of fortress", text("%.0f ms at worst", seek.median("Seek", "worst-ms")), "")
	steps := t.benchmark("game/record/timeline", "Updates", "1800x")
	t.row("A window's tick, 100000 guards", text("%.1f ms at worst with a snapshot, %.1f of all", steps.median("Updates", "snapshot-ms"), steps.median("Updates", "worst-ms")), "")
}

func (t *table) drawing() {
	frames := t.benchmark("game/window/render", "Draw/^(fortress|city_10000_whole)$", "60x")
	for _, scene := range [][2]string{{"fortress", "fortress"}, {"city_10000_whole", "10000 guards in view"}} {
		measured := "needs a display"
		if ms := frames.median("Draw/"+scene[0], "draw-ms"); ms > 0 {
			measured = text("%.2f ms of CPU a frame", ms)
		}
		t.row("Drawing, "+scene[1], measured, "")
	}
}

func mapName(file string) string { return strings.TrimSuffix(filepath.Base(file), ".map") }

// isLarge reports whether a map has room to spare for 10,000 guards.
func isLarge(file string) bool {
	info, err := os.Stat(file)
	return err == nil && info.Size() > 60_000
}
