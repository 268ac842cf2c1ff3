package missions_test

import (
	"flag"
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

var everyRoute = flag.Bool("every-route", false, "solve every route of each mission, and not only the first two")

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

// campaign lists the tutorial and the missions, in order.
func campaign() []levels.Entry {
	return slices.DeleteFunc(levels.BuiltIn(), func(entry levels.Entry) bool { return !entry.Campaign })
}

// missions lists the short names of those after the tutorial.
func missions() (names []string) {
	for _, entry := range campaign()[1:] {
		names = append(names, entry.ID[strings.LastIndex(entry.ID, "-")+1:])
	}
	return names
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

func TestEightMissionsRiseFromTenPeopleToOverAThousandWithoutAJump(t *testing.T) {
	var people []int
	for _, entry := range campaign()[1:] {
		people = append(people, entry.Guards)
	}
	if len(people) < 8 || people[0] < 10 || people[0] > 15 || people[len(people)-1] <= 1000 {
		t.Fatalf("the missions have %v people", people)
	}
	for i := 1; i < len(people); i++ {
		if people[i] <= people[i-1] || people[i] > 3*people[i-1] {
			t.Errorf("mission %d has %d people, after %d", i+1, people[i], people[i-1])
		}
	}
}

// ghostByDifferentRoutes solves a mission's routes, and wants each to differ from those before it.
func ghostByDifferentRoutes(t *testing.T, mission string) (runs []*solve.Study) {
	t.Helper()
	level, all := open(t, mission), routes(t, mission)
	if len(all) < 3 {
		t.Fatalf("it has %d routes, want three", len(all))
	}
	if !*everyRoute {
		all = all[:2]
	}
	for i, via := range all {
		run := ghost(t, level, via, len(level.Guards) < 100)
		for j, earlier := range runs {
			share := max(apart(run.Path, earlier.Path), apart(earlier.Path, run.Path))
			if t.Logf("routes %d and %d differ by %.0f%%", j+1, i+1, 100*share); share < 0.1 {
				t.Error("want a tenth of one's ground away from the other")
			}
		}
		runs = append(runs, run)
	}
	return runs
}

func TestEachMissionIsWonAsAGhostByDifferentRoutes(t *testing.T) {
	t.Parallel()
	// One route of each mission counts toward the length of the campaign: the longest.
	longest := make([]int, len(missions()))
	t.Cleanup(func() {
		ticks := 0
		for _, route := range longest {
			ticks += route
		}
		minutes := float64(ticks) / float64(60*fact.Second)
		if t.Logf("the routes add up to %.1f minutes", minutes); !slices.Contains(longest, 0) && minutes < 30 {
			t.Error("want 30 or more")
		}
	})
	for i, mission := range missions() {
		t.Run(mission, func(t *testing.T) {
			t.Parallel()
			met := 0
			for _, run := range ghostByDifferentRoutes(t, mission) {
				longest[i], met = max(longest[i], len(run.Path)-1), max(met, run.GuardsMet)
			}
			if mission == "fortress" && met <= 150 {
				t.Errorf("no route meets more than %d guards, want over 150", met)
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
