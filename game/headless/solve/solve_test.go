package solve_test

import (
	"context"
	"errors"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"tiptoe/ai/geom"
	"tiptoe/game/headless/solve"
	"tiptoe/game/sim"
	"tiptoe/levels"
	"tiptoe/world"
)

func parse(t testing.TB, text string) *levels.Level {
	t.Helper()
	level, err := levels.Parse("level.yaml", []byte(text), nil, levels.Options{Seed: 1, Guards: levels.OwnGuards})
	if err != nil {
		t.Fatal(err)
	}
	return level
}

func search(t *testing.T, level *levels.Level, options solve.Options) solve.Result {
	t.Helper()
	options.Match.Seed, options.Workers = 1, max(1, options.Workers)
	result, err := solve.Solve(t.Context(), level, options)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// doorman stands in the only doorway, and looks at the way to it.
const doorman = `
map: |
  ###############
  #P..#.....#...#
  #...#.....#...#
  #...........$E#
  #...#.....#...#
  #...#.....#...#
  ###############
guards:
  - {name: Doorman, at: [10, 3], kind: sentry, facing: east, sight: {range: 4}}
`

func TestEachKindOfObstacleIsPassedWithTheToolThatItCallsFor(t *testing.T) {
	for name, c := range map[string]struct {
		level, rating string
		tools         []string
	}{
		"a patrol, by timing": {rating: "Ghost", level: `
coins: 0
map: |
  #############
  #P.#.....#..#
  #..#.....#$.#
  #...........#
  #..#.....#.E#
  #############
guards: [{patrol: [{at: [6, 1], wait: 3s, facing: north}, {at: [6, 4], wait: 3s, facing: north}]}]`},
		"a lit cone, by its lamp": {rating: "Ghost", tools: []string{"lamp"}, level: `
coins: 0
ambient: 0.1
map: |
  #############
  #P..L.....$E#
  ####=======##
` + strings.Repeat("  ####.......##\n", 6) + `
guards: [{at: [8, 8], kind: sentry, facing: north, sight: {range: 12, angle: 40}}]
things: [{at: [4, 1], kind: lamp, radius: 14}]`},
		"a doorman, by a coin":          {rating: "Ghost", tools: []string{"throw"}, level: doorman},
		"a doorman, if it must, felled": {rating: "Shadow", tools: []string{"takedown"}, level: doorman + "coins: 0"},
		"a doorman, by a coin that lies about": {rating: "Ghost", tools: []string{"throw"}, level: doorman + `
coins: 0
things: [{at: [1, 5], kind: coin}]`},
		"a beam, by its switch": {rating: "Ghost", tools: []string{"laser"}, level: `
map: |
  #########
  #P......#
  #.....$E#
  #########
things: [{at: [4, 1], kind: laser, facing: south}]`},
		"a round down a passage, by hiding": {rating: "Ghost", tools: []string{"hiding_place"}, level: `
coins: 0
map: |
  ##########################
  #P########################
  #D########################
  #...........H..........$E#
  ##########################
guards: [{patrol: [[21, 3], [3, 3]], sight: {range: 6}}]`},
		"a lock, by its key": {rating: "Ghost", level: `
map: |
  #########
  #..P.D$E#
  #########
things: [{at: [5, 1], kind: door, key: red}, {at: [1, 1], kind: key, name: red}]`},
		"a tail, a letter and a captive": {rating: "Ghost", level: `
map: |
  ######################
  #P..................E#
  #....................#
  #....................#
  #....................#
  ######################
guards:
  - {name: Clerk, patrol: [[6, 3], [18, 3]], sight: {range: 3, angle: 60}}
  - {name: Wren, kind: captive, at: [1, 4]}
things: [{at: [3, 4], kind: spot, name: desk}]
goals: [{kind: tail, target: Clerk, for: 25s}, {kind: plant, target: desk, then: true}, {kind: free, target: Wren, then: true}]`},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			level := parse(t, c.level)
			result := search(t, level, solve.Options{})
			var tools []string
			for _, tool := range result.Tools {
				tools = append(tools, tool.What)
			}
			if result.Rating != c.rating || !slices.Equal(slices.Compact(tools), c.tools) {
				t.Fatalf("got %q with %v, want %q with %v. %s", result.Rating, tools, c.rating, c.tools, result.Reason)
			}
			_, status, err := solve.Replay(level, sim.Options{Seed: 1, Poll: true}, result.Inputs)
			if outcome := status.Outcome(); err != nil || outcome.Rating != c.rating || outcome.Ticks != result.Ticks {
				t.Errorf("it replays as %v (%v)", outcome, err)
			}
		})
	}
}

func TestAFailureSaysWhoWasInTheWayAndClaimsNoMore(t *testing.T) {
	result := search(t, parse(t, doorman+"coins: 0"), solve.Options{GhostOnly: true, Budget: 2_000_000})
	for _, want := range []string{"It met no goal", "the loot at [12, 3]", "guard 0 (Doorman) at [10, 3] blocks [10, 3]", "There may still be a way"} {
		if result.Solved || !strings.Contains(result.Reason, want) {
			t.Errorf("the reason lacks %q: %s", want, result.Reason)
		}
	}
}

func TestTheAnswerIsTheSameOnAnyNumberOfCores(t *testing.T) {
	level := parse(t, doorman+"coins: 0\nthings: [{at: [1, 5], kind: coin}]")
	one := search(t, level, solve.Options{Workers: 1})
	if one.Errands < 5 {
		t.Fatalf("only %d errands were tried, too few to share out", one.Errands)
	}
	for _, workers := range []int{2, 5} {
		if many := search(t, level, solve.Options{Workers: workers}); !reflect.DeepEqual(one, many) {
			t.Errorf("%d workers take %d errands and %d work to a run of %d ticks; one takes %d, %d and %d", workers, many.Errands, many.Work, many.Ticks, one.Errands, one.Work, one.Ticks)
		}
	}
}

func TestAnInterruptedSearchReturnsHowFarItGot(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	level := parse(t, strings.Replace(doorman, "#P..#", "#P$.#", 1))
	result, err := solve.Solve(ctx, level, solve.Options{Progress: func(solve.Progress) { interrupt() }})
	if !errors.Is(err, context.Canceled) || result.Solved || len(result.Inputs) == 0 || !strings.Contains(result.Reason, "met 1 goal") {
		t.Errorf("got %v after %d ticks: %s", err, len(result.Inputs), result.Reason)
	}
}

func TestEditsAreSolvedWithTheLevel(t *testing.T) {
	gap := solve.Options{Edits: []sim.Command{sim.Paint(geom.C(10, 1), world.Floor), sim.RemoveGuard(0)}, GhostOnly: true}
	if result := search(t, parse(t, doorman+"coins: 0"), gap); !result.Solved {
		t.Error(result.Reason)
	}
}

func TestHintsAreFollowedInOrderAndNoSooner(t *testing.T) {
	hints, err := solve.ParseHints(" 1,5 after 10s;\n[5, 1]; THROW: 7,5 ;")
	if err != nil {
		t.Fatal(err)
	}
	level := parse(t, doorman)
	result := search(t, level, solve.Options{Hints: hints})
	study, _, _ := solve.Replay(level, sim.Options{Seed: 1}, result.Inputs)
	second := slices.IndexFunc(study.Path, func(place geom.Vec) bool { return place.Cell() == geom.C(5, 1) })
	if !result.Solved || study.Path[600].Cell() != geom.C(1, 5) || second < 600 || result.Tools[0].At != geom.C(7, 5) || int(result.Tools[0].Tick) < second {
		t.Errorf("after 10 s it is at %v, at the second hint at tick %d, with %v. %s", study.Path[600], second, result.Tools, result.Reason)
	}
}

func TestABadHintIsRefusedWithItsCause(t *testing.T) {
	for text, want := range map[string]string{
		"jump 1,2": "is no hint", "1,2 after soon": "write a time", "0,0": "not on the floor", "use 2,2": "nothing to use", "takedown 2,2": "no guard",
	} {
		hints, err := solve.ParseHints(text)
		if err == nil {
			_, err = solve.Solve(t.Context(), parse(t, doorman), solve.Options{Hints: hints})
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}

func TestASandboxIsRefused(t *testing.T) {
	if _, err := solve.Solve(t.Context(), parse(t, "map: P.$"), solve.Options{}); !errors.Is(err, solve.ErrNoExit) {
		t.Error(err)
	}
}

func BenchmarkSolve(b *testing.B) {
	for _, name := range []string{"tutorial", "gallery", "manor", "bank", "fortress"} {
		b.Run(name, func(b *testing.B) {
			level, err := levels.Open(name, levels.Options{Seed: 1, Guards: levels.OwnGuards})
			for err == nil && b.Loop() {
				var result solve.Result
				if result, err = solve.Solve(b.Context(), level, solve.Options{Match: sim.Options{Seed: 1}}); !result.Solved {
					b.Fatal(result.Reason)
				}
			}
			if err != nil {
				b.Fatal(err)
			}
		})
	}
}

func TestTheSmallPuzzlesAreSolvedUnaided(t *testing.T) {
	files, _ := filepath.Glob("testdata/*.yaml")
	if len(files) == 0 {
		t.Fatal("there are no puzzles")
	}
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			t.Parallel()
			level, err := levels.Open(file, levels.Options{Seed: 1, Guards: levels.OwnGuards})
			if err != nil {
				t.Fatal(err)
			}
			result := search(t, level, solve.Options{Budget: 50_000_000})
			if _, status, err := solve.Replay(level, sim.Options{Seed: 1}, result.Inputs); !result.Solved || err != nil || status.Outcome().Rating != result.Rating {
				t.Errorf("it claims %q and replays as %v (%v). %s", result.Rating, status.Outcome(), err, result.Reason)
			}
		})
	}
}
