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
	t.row("Trees asleep, 100000 agents", text("%.0f ns a tick", ours.median("Load/asleep/100000", "ns/op")), "100 ns")
	for _, agents := range []string{"2000", "100000"} {
		polled, theirs := ours.median("Load/polled/"+agents, "ns/agent"), peer.median("GoBehaviorTree/"+agents, "ns/agent")
		t.row("Trees polled, "+agents, text("%.1f ns an agent (%.1fx)", polled, theirs/polled), text("go-behaviortree %.1f ns; 2x", theirs))
		t.row("Trees with a tenth changing, "+agents, text("%.1f ns an agent", ours.median("Load/churn/"+agents, "ns/agent")), "4 ns")
	}
}

func (t *table) ticks() {
	r := play(t, meanTick)
	t.row("Tick, fortress, intruder", text("%.0f µs, %.1f%% asleep, loads in %.0f ms", r.TickUS.Mean, 100*r.AsleepShare, r.LoadMS), "150 µs, 97%, 500 ms")
	for _, guards := range []int{1000, 10_000, 100_000} {
		r = play(t, meanTick, "-level", "city", "-guards", strconv.Itoa(guards))
		t.row(text("Tick, city, intruder, %d guards", guards), text("%.0f ns a guard, p99 %.2f ms", r.TickUS.Mean*1e3/float64(guards), r.TickUS.P99/1e3), "150 ns")
	}
	t.row("Start and memory, 100000 guards", text("%.1f s, %.0f MB, %.2f allocations a tick", r.LoadMS/1e3, r.HeapMB, r.AllocsPerTick), "5 s, 400 MB, none when steady")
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
			text("p99 %.1f ms, max %.1f ms, %d stuck, wait %d ticks", r.TickUS.P99/1e3, r.TickUS.Max/1e3, r.Stuck, r.RouteWaitMaxTicks), "4 ms, 16 ms, 0, 120")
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
	t.row("Routes, geometric mean of the large maps", text("%.1f µs", math.Exp(logSum/count)), "half of JPS+")
}

func (t *table) routeRow(name string, microseconds, setUp float64, plain results) {
	t.row("Routes, "+name, text("%.1f µs, set-up %.0f ms", microseconds, setUp), text("plain A* %.0f µs", plain.median("PlainAStar/"+name, "µs/route")))
}

func (t *table) rewinding() {
	seek := t.benchmark("game/record/timeline", "Seek", "40x")
	t.row("Rewind in five minutes of fortress", text("%.0f ms at worst", seek.median("Seek", "worst-ms")), "1000 ms")
}

func (t *table) drawing() {
	frames := t.benchmark("game/window/render", "Draw/^(fortress|city_10000_whole)$", "60x")
	for _, scene := range [][3]string{{"fortress", "fortress", "3 ms"}, {"city_10000_whole", "10000 guards in view", "6 ms"}} {
		measured := "needs a display"
		if ms := frames.median("Draw/"+scene[0], "draw-ms"); ms > 0 {
			measured = text("%.2f ms of CPU a frame", ms)
		}
		t.row("Drawing, "+scene[1], measured, scene[2])
	}
}

func mapName(file string) string { return strings.TrimSuffix(filepath.Base(file), ".map") }

// isLarge reports whether a map has room to spare for 10,000 guards.
func isLarge(file string) bool {
	info, err := os.Stat(file)
	return err == nil && info.Size() > 60_000
}
