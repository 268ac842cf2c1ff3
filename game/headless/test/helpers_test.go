package test_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tiptoe/game/headless/test"
)

const yard = `map: |
  ##############
  #............#
  #P....#....$.#
  #.....#.....E#
  #D############
  #.#.#
coins: 1
guards:
  - {name: Porter, at: [9, 3], kind: sentry, facing: east}
  - {at: [12, 1], kind: sentry, facing: east}
  - {name: Counter, at: [3, 5], patrol: [], tree: counter.tree.yaml}
things:
  - {at: [7, 1], kind: spot, name: gate}
  - {at: [1, 4], kind: door, key: red}
`

const counter = `facts: {laps: 0, keen: true}
subtrees:
  rest: wait(1m)
  cheer: say(Hooray)
  sulk: say(Bah)
tree:
  forever:
    select:
      - when: keen and laps > 5
        do: [cheer, wait(1s)]
      - when: laps < 3
        do: [wait(1s), add(laps, 1), say(One more lap)]
      - rest
      - sulk
`

// inYard moves the test into a folder that holds the yard and some more files, given as names and texts.
func inYard(t *testing.T, files ...string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for files = append(files, "yard.yaml", yard, "counter.tree.yaml", counter); len(files) > 0; files = files[2:] {
		if err := os.MkdirAll(filepath.Dir(files[0]), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(files[0], []byte(files[1]), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

// script makes a test of the yard from steps that "; " separates. The first is on line 3.
func script(steps string) string {
	return "level: yard.yaml\nsteps:\n  - " + strings.ReplaceAll(steps, "; ", "\n  - ") + "\n"
}

func runAll(t *testing.T, c test.Config) *test.Report {
	t.Helper()
	c.Seed, c.Replays = 1, "replays"
	report, err := test.Run(c)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func runText(t *testing.T, text string, c test.Config) test.Result {
	t.Helper()
	inYard(t, "a.test.yaml", text)
	c.Paths = []string{"a.test.yaml"}
	return runAll(t, c).Tests[0]
}
