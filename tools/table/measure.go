package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"log"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"tiptoe/game/headless/bench"
)

// runs is how often each figure is measured. The median counts.
const runs = 3

func (t *table) output(folder, program string, args ...string) []byte {
	if t.err != nil {
		return nil
	}
	log.Println(strings.Join(args, " "))
	command := exec.Command(program, args...)
	command.Dir, command.Stderr, command.Env = folder, os.Stderr, append(os.Environ(), "TIPTOE_MAPS="+t.maps)
	out, err := command.Output()
	if err != nil {
		t.err = fmt.Errorf("%s %s: %w\n%s", program, strings.Join(args, " "), err, out)
	}
	return out
}

// play runs the game's own bench and returns the report that is the median by a figure.
func play[Report any](t *table, figure func(Report) float64, args ...string) Report {
	reports := make([]Report, runs)
	for i := range reports {
		out := t.output(".", t.game, append([]string{"-bench", "-json"}, args...)...)
		t.err = cmp.Or(t.err, json.Unmarshal(out, &reports[i]))
	}
	slices.SortFunc(reports, func(a, b Report) int { return cmp.Compare(figure(a), figure(b)) })
	return reports[runs/2]
}

func meanTick(r bench.Report) float64 { return r.TickUS.Mean }

// results holds the figures of Go benchmarks, under "name unit".
type results map[string][]float64

var benchmarkLine = regexp.MustCompile(`(?m)^Benchmark(\S+?)(?:-\d+)?\s+\d+\s+(.*)$`)

func (t *table) benchmark(folder, pattern, length string) results {
	found := results{}
	out := t.output(folder, "go", "test", "-run=^$", "-bench="+pattern, "-benchtime="+length, "-count="+strconv.Itoa(runs), "-cpu=2")
	for _, line := range benchmarkLine.FindAllStringSubmatch(string(out), -1) {
		for pair := range slices.Chunk(strings.Fields(line[2]), 2) {
			value, _ := strconv.ParseFloat(pair[0], 64)
			key := line[1] + " " + pair[len(pair)-1]
			found[key] = append(found[key], value)
		}
	}
	return found
}

// median returns a benchmark's figure, or 0 if it was skipped.
func (r results) median(name, unit string) float64 {
	values := slices.Sorted(slices.Values(r[name+" "+unit]))
	if len(values) == 0 {
		return 0
	}
	return values[len(values)/2]
}
