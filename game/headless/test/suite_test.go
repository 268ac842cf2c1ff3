package test_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"tiptoe/game/headless/test"
	"tiptoe/game/sim"
)

const shipped = "../../../assets/trees/tests"

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

func shippedTexts(t *testing.T) (texts []string) {
	t.Helper()
	paths, _ := filepath.Glob(shipped + "/*.test.yaml")
	if len(paths) == 0 {
		t.Fatal("there are no tests in", shipped)
	}
	for _, path := range paths {
		texts = append(texts, read(t, path))
	}
	return texts
}

// The files' own twenty seeds take a minute of CPU time: "go run . -test assets/trees/tests" runs them.
func TestTheShippedGuardsPassTheirTests(t *testing.T) {
	test.Check(t, test.Config{Paths: []string{shipped}, Seed: 1, Seeds: 2, CompareModes: true})
}

func TestTheManualsTestPassesAndItsFailureReadsAsShown(t *testing.T) {
	page := read(t, "../../../docs/testing.md")
	text := regexp.MustCompile("(?s)```yaml\n(.*?)```").FindStringSubmatch(page)[1]
	if r := runText(t, text, test.Config{}); !r.Passed {
		t.Errorf("%v%s", r, r.Error)
	}
	r := runText(t, strings.Replace(text, "throw: gate", "throw: [1, 1]", 1), test.Config{})
	for line := range strings.Lines(strings.ReplaceAll(r.String(), "a.test.yaml", "coin.test.yaml")) {
		if !strings.Contains(page, line) && !strings.Contains(line, "watch:") {
			t.Errorf("the manual lacks %q", line)
		}
	}
}

func TestFoldersAreSearchedAndTheReportIsTheSameOnAnyNumberOfCores(t *testing.T) {
	inYard(t, "toss.tree.yaml", "tree: [say(heads|tails), wait(1m)]",
		"b.test.yaml", "level: {map: P.., guards: [{at: [2, 0], tree: toss.tree.yaml}]}\nseeds: 2\nsteps: [expect: {says: heads, within: 1s}]",
		"a/deep/c.test.yaml", "level: ../../yard.yaml\nsteps: [wait: 1s]", "c.test.yaml", "level: tutorial\nsteps: [wait: 1s]", "d.test.yaml", "[")
	config := test.Config{Paths: []string{"c.test.yaml", "."}, Seeds: 12}
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	alone := runAll(t, config)
	runtime.GOMAXPROCS(4)
	report := runAll(t, config)
	want := `^ok   c.test.yaml \(12 seeds\)\nok   a.deep.c.test.yaml.*\nFAIL b.test.yaml:3(?s:.*) [2-9] of 12 failed.*\nFAIL d.test.yaml.*\n2 passed, 2 failed\n$`
	if report.String() != alone.String() || !regexp.MustCompile(want).MatchString(report.String()) {
		t.Fatalf("%v\non one core:\n%v", report, alone)
	}
	toss := report.Tests[2]
	if replays, _ := os.ReadDir("replays"); len(replays) != 1 || toss.Failure.Seed != toss.FailedSeeds[0] {
		t.Errorf("only the first seed that fails should be told: %v, %+v", replays, toss)
	}
}

func TestAFailureIsToldEvenIfItsReplayCannotBeSaved(t *testing.T) {
	inYard(t, "a.test.yaml", script("expect: {guard: 0, starts: shout}"), "replays", "mine")
	if text := runAll(t, test.Config{Paths: []string{"."}}).String(); !strings.Contains(text, "no replay was saved") || !strings.Contains(text, "why:") || read(t, "replays") != "mine" {
		t.Error(text)
	}
}

func TestAListenerIsRefusedForMoreThanOneRun(t *testing.T) {
	inYard(t, "a.test.yaml", script("wait: 1s"))
	if _, err := test.Run(test.Config{Paths: []string{"."}, Seeds: 2, Listen: func(sim.Event) {}}); !errors.Is(err, test.ErrTraceOfMany) {
		t.Error(err)
	}
}

type complaints []string

func (c *complaints) Helper() {}
func (c *complaints) Errorf(format string, args ...any) {
	*c = append(*c, fmt.Sprintf(format, args...))
}

func TestCheckFailsAGoTestForEachFailureAndForAnEmptyFolder(t *testing.T) {
	inYard(t, "a.test.yaml", script("wait: 1s"), "b.test.yaml", script("use"), "empty/notes.txt", "")
	for folder, want := range map[string]string{".": "b.test.yaml:3", "empty": "holds no tests"} {
		var heard complaints
		if test.Check(&heard, test.Config{Paths: []string{folder}, Replays: "replays"}); len(heard) != 1 || !strings.Contains(heard[0], want) {
			t.Errorf("%s: %q", folder, heard)
		}
	}
}
