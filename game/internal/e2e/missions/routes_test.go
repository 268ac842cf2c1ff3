package missions_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/headless/pilot"
	"tiptoe/game/headless/solve"
	"tiptoe/game/sim"
	"tiptoe/game/sim/simtest"
	"tiptoe/levels"
)

func open(t *testing.T, name string) *levels.Level {
	t.Helper()
	level, err := levels.Open(name, levels.Options{Seed: 1, Guards: levels.OwnGuards})
	if err != nil {
		t.Fatal(err)
	}
	return level
}

func start(t *testing.T, level *levels.Level, options sim.Options) *sim.Match {
	t.Helper()
	options.Seed = 1
	return simtest.Start(t, level, options).Match
}

// ghost has the solver win a level as a Ghost, and plays the answer through a new match.
func ghost(t *testing.T, level *levels.Level, via string, poll bool) *solve.Study {
	t.Helper()
	hints, err := solve.ParseHints(via)
	if err != nil {
		t.Fatal(err)
	}
	result, err := solve.Solve(t.Context(), level, solve.Options{Match: sim.Options{Seed: 1}, Workers: 1, GhostOnly: true, Hints: hints})
	if err != nil || !result.Solved {
		t.Fatalf("via %q: %v %s", via, err, result.Reason)
	}
	study, status, err := solve.Replay(level, sim.Options{Seed: 1, Poll: poll}, result.Inputs)
	if outcome := status.Outcome(); err != nil || outcome.Rating != "Ghost" || outcome.Ticks != result.Ticks {
		t.Fatalf("via %q: the answer of %d ticks replays as %v (%v)", via, result.Ticks, outcome, err)
	}
	t.Logf("via %q: %d s, %d guards met, %d errands, %d million units of work", via, result.Ticks/fact.Second, study.GuardsMet, result.Errands, result.Work/1e6)
	return study
}

// routes returns the hints of each line of a mission's file.
func routes(t *testing.T, mission string) (all []string) {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("testdata", mission+".routes"))
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(text)) {
		if _, via, named := strings.Cut(line, ":"); named && !strings.HasPrefix(line, "#") {
			all = append(all, strings.TrimSpace(via))
		}
	}
	return all
}

// missions lists those that have routes.
func missions() (ids []string) {
	files, _ := filepath.Glob("testdata/*.routes")
	for _, file := range files {
		ids = append(ids, strings.TrimSuffix(filepath.Base(file), ".routes"))
	}
	return ids
}

// apart returns the share of one path's tiles that are over 3 tiles from all of another.
func apart(path, other []geom.Vec) float64 {
	tilesOf := func(path []geom.Vec) map[geom.Cell]bool {
		tiles := map[geom.Cell]bool{}
		for _, place := range path {
			tiles[place.Cell()] = true
		}
		return tiles
	}
	mine, others, far := tilesOf(path), tilesOf(other), 0
tiles:
	for tile := range mine {
		for near := range others {
			if near.Center().Dist(tile.Center()) <= 3 {
				continue tiles
			}
		}
		far++
	}
	return float64(far) / float64(len(mine))
}

func TestEachMissionIsWonAsAGhostByDifferentRoutes(t *testing.T) {
	t.Parallel()
	for _, mission := range missions() {
		t.Run(mission, func(t *testing.T) {
			t.Parallel()
			level := open(t, mission)
			var runs []*solve.Study
			for _, via := range routes(t, mission) {
				runs = append(runs, ghost(t, level, via, len(level.Guards) < 100))
			}
			if len(runs) < 2 {
				t.Fatalf("it has %d routes", len(runs))
			}
			if mission == "fortress" && !slices.ContainsFunc(runs, func(run *solve.Study) bool { return run.GuardsMet > 150 }) {
				t.Error("no route through the fortress meets over 150 guards")
			}
			if !slices.ContainsFunc(runs[1:], func(run *solve.Study) bool {
				return max(apart(run.Path, runs[0].Path), apart(runs[0].Path, run.Path)) >= 0.25
			}) {
				t.Errorf("the routes are alike: the first two differ by %.0f%%", 100*max(apart(runs[1].Path, runs[0].Path), apart(runs[0].Path, runs[1].Path)))
			}
		})
	}
}

func TestTheSolverGhostsTheTutorialUnaided(t *testing.T) {
	t.Parallel()
	ghost(t, open(t, "tutorial"), "", true)
}

func TestSprintingLosesEveryMission(t *testing.T) {
	for _, mission := range missions() {
		if outcome, err := pilot.Sprint(open(t, mission), sim.Options{Seed: 1}, nil); err != nil || outcome.Result != "lost" {
			t.Errorf("%s: the sprint is %v (%v)", mission, outcome, err)
		}
	}
}
