package game

import (
	"encoding/json"
	"strings"
	"testing"

	"tiptoe/game/headless/test"
)

func inTestFolder(t *testing.T) {
	inFolder(t, map[string]string{
		"yard.yaml": yard, "good.test.yaml": "level: yard.yaml\nsteps: [wait: 1s]", "broken.test.yaml": "level: yard.yaml\nsteps: [fly]",
		"bad.test.yaml": "level: yard.yaml\nsteps: [expect: {starts: rearm, within: 1s}]", "old.jsonl": oldTrace,
	})
	cache := t.TempDir()
	for _, name := range []string{"XDG_CACHE_HOME", "HOME", "LocalAppData"} {
		t.Setenv(name, cache)
	}
}

func TestBehaviourTestsEndWithTheirCountAndSetTheStatus(t *testing.T) {
	inTestFolder(t)
	for args, want := range map[string]outcome{
		"-test good.test.yaml -seeds 3 -poll":        {done, "(3 seeds)\n1 passed, 0 failed\n", ""},
		"-test good.test.yaml bad.test.yaml":         {failed, "-at 60 -inspect 0\n1 passed, 1 failed\n", ""},
		"-test .":                                    {failed, "1 passed, 2 failed\n", `broken.test.yaml:2: unknown step "fly"`},
		"-test gone":                                 {failed, "0 passed, 1 failed\n", "gone"},
		"-test " + t.TempDir():                       {failed, "0 passed, 0 failed\n", "holds no tests"},
		"-test broken.test.yaml -trace old.jsonl":    {failed, "0 passed, 1 failed\n", "fly"},
		"-test . -trace old.jsonl":                   {badUsage, "", "one test with one seed"},
		"-test . -seeds 0":                           {badUsage, "", "-seeds is 0"},
		"-test -json":                                {badUsage, "", "needs a file"},
		"-test . -bench":                             {badUsage, "", "does not work with"},
		"-test good.test.yaml -trace good.test.yaml": {badUsage, "", "would write over"},
		"-at 5":              {badUsage, "", "only works with -replay"},
		"-replay a -at soon": {badUsage, "", "whole number"},
	} {
		o := tiptoe(strings.Fields(args)...)
		if o.status != want.status || !strings.HasSuffix(o.stdout, want.stdout) || !strings.Contains(o.stderr, want.stderr) || want.stderr == "" && o.stderr != "" {
			t.Errorf("%s: %+v, want %+v", args, o, want)
		}
	}
	if read(t, "old.jsonl") != oldTrace {
		t.Error("a test that never started wrote over a trace")
	}
}

func TestAFailedBehaviourTestLeavesATraceAndAReplayThatOpensOnlyWithinItself(t *testing.T) {
	inTestFolder(t)
	var report test.Report
	o := tiptoe("-test", "bad.test.yaml", "-json", "-seed", "7", "-trace", "old.jsonl")
	if err := json.Unmarshal([]byte(o.stdout), &report); err != nil || o.status != failed || report.Tests[0].Failure.Seed != 7 {
		t.Fatalf("%v: %+v", err, o)
	}
	if starts := strings.Count(read(t, "old.jsonl"), `"event":"wake","kind":"start"`); starts != 1 {
		t.Errorf("the trace has %d starts of the one tree", starts)
	}
	for _, flags := range [][3]string{{"-at", "9999", "ends at tick 360"}, {"-inspect", "1", "no guard"}, {"-inspect", "Bob", "no guard"}} {
		if o := tiptoe("-replay", report.Tests[0].Failure.Replay, flags[0], flags[1]); o.status != failed || !strings.Contains(o.stderr, flags[2]) {
			t.Errorf("%v: %+v", flags, o)
		}
	}
}
