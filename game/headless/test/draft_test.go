package test_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/headless/test"
	"tiptoe/game/record/timeline"
	"tiptoe/game/sim"
	"tiptoe/game/sim/simtest"
	"tiptoe/levels"
)

const draftedLevel = `map: |
  P.........#.....
  ..........#.....
guards: [{at: [14, 0], kind: sentry, tree: own.tree.yaml}]
`

// drafted plays for over a minute, with edits near the end, and drafts a test of a guard.
func drafted(t *testing.T, guard int) string {
	t.Helper()
	own := func(text string) []levels.TreeFile { return []levels.TreeFile{{Name: "own.tree.yaml", Text: text}} }
	line, err := timeline.New(simtest.Level(t, draftedLevel, own("tree: wait(1h)")...), sim.Options{Seed: 77})
	if err != nil {
		t.Fatal(err)
	}
	const quiet = 70 * fact.Second
	edits := map[fact.Tick]sim.Command{
		quiet + 30:  sim.AddGuard(levels.NewGuard(levels.Sentry, geom.C(8, 1))),
		quiet + 60:  sim.MakeNoise(geom.V(5, 1), 6),
		quiet + 100: sim.SwapTrees(own("subtrees: {pace: [\"go_to([12, 1])\", wait(1s)]}\ntree: {forever: pace}")),
	}
	for tick := range quiet + 280 {
		if edit, due := edits[tick]; due {
			if _, err := line.Edit(edit); err != nil {
				t.Fatal(err)
			}
		}
		line.Step(sim.Controls{MoveX: int8(tick / (quiet + 200) * 127)})
	}
	draft, err := test.NewDraft(line, guard)
	if err == nil {
		err = draft.Verify()
	}
	if err != nil {
		t.Fatalf("%v\n%s", err, draft.Text)
	}
	return string(draft.Text)
}

func resultOf(t *testing.T, text string, beside ...string) test.Result {
	t.Helper()
	folder := t.TempDir()
	for files := append([]string{"a.test.yaml", text}, beside...); len(files) > 0; files = files[2:] {
		if err := os.WriteFile(filepath.Join(folder, files[0]), []byte(files[1]), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	report, err := test.Run(test.Config{Paths: []string{folder}, Seed: 1, Seeds: 3, Replays: folder, CompareModes: true})
	if err != nil {
		t.Fatal(err)
	}
	return report.Tests[0]
}

func TestADraftPassesAsWrittenEvenOfWhatWasEditedIn(t *testing.T) {
	for guard, want := range []string{`{guard: 0, starts: "go_to"}`, `{guard: 1, starts: `} {
		text := drafted(t, guard)
		if result := resultOf(t, text); !result.Passed || result.Seeds != 1 || !strings.Contains(text, want) {
			t.Errorf("the result is %+v of\n%s", result, text)
		}
	}
}

func TestADraftFailsOnALevelWhereTheGuardDoesOtherwise(t *testing.T) {
	walled := strings.Replace(draftedLevel, "..........#.....\nguards", "..........#..#..\nguards", 1)
	walled = strings.Replace(walled, "P.........#.....", "P.........#..#..", 1)
	result := resultOf(t, "level: walled.yaml\n"+drafted(t, 0), "walled.yaml", walled, "own.tree.yaml", "tree: wait(1h)")
	if result.Failure == nil || !strings.Contains(result.Failure.Message, "expected guard 0 to") {
		t.Errorf("the result is %+v", result)
	}
}

func TestAMistakeAboutARecordingIsExplained(t *testing.T) {
	_, recording, _ := strings.Cut(drafted(t, 0), "\nrecording:")
	for text, want := range map[string]string{
		"level: lab\nsteps: [play: 5]":                       "there is nothing to play",
		"steps: [play: 5]\nrecording: gone.replay":           "gone.replay",
		"steps: [play: 5]\nrecording: '{}'":                  "not a Tiptoe replay",
		"steps: [play: 99999]\nrecording:" + recording:       "ends at tick 4480",
		"steps: [wait: 1s, play: 5]\nrecording:" + recording: "it is tick 60 already",
		"seeds: 2\nsteps: [play: 5]\nrecording:" + recording: "a recording has one seed",
	} {
		result := resultOf(t, text)
		if result.Failure != nil {
			result.Error = result.Failure.Message
		}
		if !strings.Contains(result.Error, want) {
			t.Errorf("%.40q gives %q, want %q", text, result.Error, want)
		}
	}
}
