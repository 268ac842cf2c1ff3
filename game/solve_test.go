package game

import (
	"encoding/json"
	"image/png"
	"strings"
	"testing"

	"tiptoe/game/headless/bench"
	"tiptoe/game/headless/solve"
)

var solvable = map[string]string{
	"yard.txt":   "############\n#P...#....$#\n#....#..G..#\n#..........#\n#....#....E#\n############\n",
	"sealed.txt": "#######\n#P.E#$#\n#######\n",
	"box.txt":    "P.$\n",
}

func TestASolvedRunIsRecordedAndReplaysToItsRating(t *testing.T) {
	inFolder(t, solvable)
	found := decode[solve.Report](t, tiptoe("-solve", "yard.txt", "-json", "-record", "run.replay"))
	played := decode[bench.Report](t, tiptoe("-bench", "-replay", "run.replay", "-json"))
	if !found.Solved || found.GuardsMet != 1 || found.ParTicks <= found.Ticks || played.Outcome.Rating != found.Rating || played.Outcome.Ticks != found.Ticks {
		t.Errorf("found %+v, and it plays as %v", found, played.Outcome)
	}
}

func TestManySeedsAreSummedUpAndDrawn(t *testing.T) {
	inFolder(t, solvable)
	summary := decode[solve.Summary](t, tiptoe("-solve", "yard.txt", "-json", "-seed", "7", "-seeds", "3", "-png", "routes.png"))
	if summary.SolvedSeeds != 3 || len(summary.Runs) != 3 || summary.Runs[2].Seed != 9 {
		t.Errorf("got %+v", summary)
	}
	tiptoe("-check", "yard.txt", "-seed", "7", "-png", "plain.png")
	if _, err := png.Decode(strings.NewReader(read(t, "routes.png"))); err != nil || read(t, "routes.png") == read(t, "plain.png") {
		t.Errorf("the picture shows no routes (%v)", err)
	}
}

func TestNoWayThroughGivesAReasonAndStatusOne(t *testing.T) {
	inFolder(t, solvable)
	got := tiptoe("-solve", "sealed.txt", "-json")
	var report solve.Report
	if err := json.Unmarshal([]byte(got.stdout), &report); err != nil || got.status != failed || report.Solved || !strings.Contains(report.Reason, "walls cut it off") {
		t.Errorf("%v: %+v", err, got)
	}
}

func TestSolveRefusesWhatItCannotDo(t *testing.T) {
	inFolder(t, solvable)
	for args, want := range map[string]outcome{
		"-solve":                               {badUsage, "", "needs a level"},
		"-solve yard.txt -seeds 2 -record r":   {badUsage, "", "keeps one run"},
		"-solve yard.txt -effort 0":            {badUsage, "", "-effort is 0"},
		"-solve yard.txt -workers 0":           {badUsage, "", "-workers is 0"},
		"-solve yard.txt -via north":           {badUsage, "", "is no hint"},
		"-solve yard.txt -bench":               {badUsage, "", "does not work with"},
		"-via 1,1 yard.txt":                    {badUsage, "", "only works with -solve"},
		"-solve box.txt":                       {failed, "", "has no exit"},
		"-solve missing.yaml":                  {failed, "", "missing.yaml"},
		"-solve yard.txt -record no/such/file": {failed, "", "no/such"},
	} {
		if got := tiptoe(strings.Fields(args)...); got.status != want.status || got.stdout != "" || !strings.Contains(got.stderr, want.stderr) {
			t.Errorf("%s: got %+v", args, got)
		}
	}
}
