package game

import (
	"encoding/json"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"
)

func levelWith(tree string) string {
	return "map: |\n  P.#....#\nguards: [{patrol: [[3, 0], [6, 0]], tree: " + tree + "}]\n"
}

const onDuty = "include: guard.tree.yaml\nsubtrees:\n  duty: "

type fileReport struct {
	File             string
	Width            int
	Warnings, Errors []string
	Failed, Skipped  bool
}

func reports(t *testing.T, o outcome) (all []fileReport) {
	t.Helper()
	for line := range strings.Lines(o.stdout) {
		var r fileReport
		if err := json.Unmarshal([]byte(line), &r); err != nil {
			t.Fatalf("%v: %+v", err, o)
		}
		all = append(all, r)
	}
	return all
}

func TestCheckNamesEachProblemOfATreeInALevelOrOnItsOwn(t *testing.T) {
	for name, c := range map[string]struct {
		duty   string
		failed bool
		want   []string
	}{
		"a missing claim": {"[go_to_claim, refill]", false, []string{`:3: .*go_to_claim.*claim`}},
		"a missing query": {"[take_cover, wait(1s)]", false, []string{`:3: .*take_cover.*query\(cover\)`}},
		"branches that never run": {
			"\n    select:\n      - patrol\n      - when: cooldown(1m)\n        do: say(never)\n  comb: [patrol, say(never)]", false, []string{`:6: .*never`, `:8: .*never`},
		},
		"three slips":      {"[patrl,\n    wiat(2s)]\n  comb: serch", true, []string{`:3: .*"patrol"\?`, `:4: .*"wait"\?`, `:5: .*"search"\?`}},
		"a named cooldown": {"\n    select:\n      - when: cooldown(10s, coffee)\n        do: wait(2s)\n      - patrol", false, nil},
	} {
		t.Run(name, func(t *testing.T) {
			for _, file := range []string{"l.yaml", "t.tree.yaml"} {
				inFolder(t, map[string]string{file: levelWith("t.tree.yaml")})
				if err := os.WriteFile("t.tree.yaml", []byte(onDuty+c.duty), 0o600); err != nil {
					t.Fatal(err)
				}
				r := reports(t, tiptoe("-check", "-json", file))[0]
				if r.Failed != c.failed || len(r.Warnings) != len(c.want) {
					t.Fatalf("%s: %+v", file, r)
				}
				for i, want := range c.want {
					if !regexp.MustCompile(`^t.tree.yaml` + want).MatchString(r.Warnings[i]) {
						t.Errorf("%s: %q, want %s", file, r.Warnings[i], want)
					}
				}
				if o := tiptoe("-check", "-strict", file); (o.status == failed) != (len(c.want) > 0) {
					t.Errorf("%s with -strict: %+v", file, o)
				}
			}
		})
	}
}

func TestCheckOfAFolderReportsEachFileAndEachMistakeOnce(t *testing.T) {
	inFolder(t, map[string]string{
		"a.yaml": levelWith("slip.tree.yaml"), "b.yaml": levelWith("slip.tree.yaml"), "slip.tree.yaml": onDuty + "patrl",
		"c.yaml": "map: |\n  P?", "notes.txt": "Buy milk?", "yard.yaml": yard, ".hidden.yaml": "?",
		"lone.tree.yaml": "include: part.tree.yaml\ntree: idle", "part.tree.yaml": "subtrees: {idle: patrol}",
	})
	o := tiptoe("-check", "-json", ".", "yard.yaml")
	var got []string
	for _, r := range reports(t, o) {
		got = append(got, fmt.Sprint(r.File, " ", r.Width, len(r.Errors), r.Skipped))
	}
	want := "a.yaml 8 1 false; b.yaml 8 1 false; c.yaml 0 1 false; notes.txt 0 0 true; yard.yaml 9 0 false; lone.tree.yaml 0 0 false"
	if strings.Join(got, "; ") != want || o.status != failed {
		t.Errorf("got %s\nwant %s", strings.Join(got, "; "), want)
	}
	o = tiptoe("-check", ".")
	if strings.Count(o.stdout, "patrl") != 1 || strings.Count(o.stderr, "patrl") != 1 || !strings.Contains(o.stderr, "3 of 6") {
		t.Errorf("%+v", o)
	}
}

func TestATreeFileIsCheckedWithTheNamesOfTheLevelOrTestThatUsesIt(t *testing.T) {
	level := levelWith("t.tree.yaml") + "things: [{at: [4, 0], kind: spot, name: kitchen}]\n"
	inTest := "level:\n  " + strings.ReplaceAll(level, "\n", "\n  ") + "\nsteps: [{expect: {guard: 0, starts: go_to, within: 1s}}]"
	for file, text := range map[string]string{"l.yaml": level, "l.test.yaml": inTest, "other.yaml": yard} {
		inFolder(t, map[string]string{file: text, "t.tree.yaml": onDuty + "[go_to(kitchen), wait(1s)]"})
		if o := tiptoe("-check", "t.tree.yaml"); (o.status == done) != (file != "other.yaml") {
			t.Errorf("beside %s: %+v", file, o)
		}
	}
}

func TestCheckOfNothingFails(t *testing.T) {
	inFolder(t, nil)
	for _, path := range []string{".", "gone.tree.yaml", "gone/"} {
		if o := tiptoe("-check", path); o.status != failed || !strings.Contains(o.stderr, strings.Trim(path, "/")) {
			t.Errorf("%s: %+v", path, o)
		}
	}
}

func TestATraceOnStandardOutputIsAloneThere(t *testing.T) {
	inFolder(t, map[string]string{"yard.yaml": yard, "y.test.yaml": "level: yard.yaml\nsteps: [{expect: {guard: 0, starts: hold_post, within: 1s}}]"})
	for _, args := range []string{"-bench -ticks 99 yard.yaml", "-test y.test.yaml"} {
		tiptoe(append(strings.Fields(args), "-trace", "trace.jsonl")...)
		o := tiptoe(append(strings.Fields(args), "-trace", "-")...)
		if _, err := os.Stat("-"); o.status != done || o.stdout == "" || o.stdout != read(t, "trace.jsonl") || o.stderr == "" || err == nil {
			t.Errorf("%s: %+v", args, o)
		}
	}
}
