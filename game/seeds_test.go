package game

import (
	"strconv"
	"strings"
	"testing"

	"tiptoe/game/headless/bench"
)

func TestSeedsOfABenchRunAsEachWouldAlone(t *testing.T) {
	args := []string{"-bench", "-level", "lab", "-ticks", "200", "-json"}
	summary := decode[bench.Summary](t, tiptoe(append(args, "-seed", "5", "-seeds", "3", "-workers", "2")...))
	if summary.Seeds != 3 || len(summary.Runs) != 3 || summary.Runs[0].Hash == summary.Runs[1].Hash {
		t.Fatalf("got %+v", summary)
	}
	for i, run := range summary.Runs {
		if alone := decode[bench.Report](t, tiptoe(append(args, "-seed", strconv.Itoa(5+i))...)); run.Seed != alone.Seed || run.Hash != alone.Hash {
			t.Errorf("seed %d gives %s, and seed %d alone %s", run.Seed, run.Hash, alone.Seed, alone.Hash)
		}
	}
	if text := tiptoe("-bench", "lab", "-ticks", "10", "-seeds", "2").stdout; !strings.Contains(text, "2 seeds") || !strings.Contains(text, "\nall ") {
		t.Errorf("got %s", text)
	}
}

func TestSeedsAndWorkersAreRefusedWhereTheyWouldDoNothing(t *testing.T) {
	for args, want := range map[string]string{
		"-bench -seeds 2 -record run.replay": "keeps one run",
		"-bench -seeds 2 -replay run.replay": "does not work with -seeds",
		"-seeds 2":                           "only works with",
		"-check lab -workers 2":              "does not work with -workers",
	} {
		if o := tiptoe(strings.Fields(args)...); o.status != badUsage || !strings.Contains(o.stderr, want) {
			t.Errorf("%s: got %+v, want %q", args, o, want)
		}
	}
}
