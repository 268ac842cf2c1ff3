package test_test

import (
	"errors"
	"regexp"
	"strings"
	"testing"

	"tiptoe/ai/fact"
	"tiptoe/ai/tree"
	"tiptoe/ai/tree/treefile"
	"tiptoe/game/headless/test"
	"tiptoe/game/record/replay"
	"tiptoe/game/record/timeline"
	"tiptoe/game/sim"
	"tiptoe/game/sim/guard"
)

const fight = "put: [11, 3]; "

var passing = []string{
	"sneak: [3, 1]; throw: gate; expect: {guard: Porter, starts: investigate, within: 3s}; expect: {guard: porter, near: gate, within: 10s}",
	"noise: gate; wait: 2s; wait: 0s; expect: {guard: 0, never: investigate, for: 1s}",
	"wait: 1s; noise: {at: gate, reach: 1}; expect: {never: look_into_it, for: 2}",
	"noise: {at: gate, reach: 9}; expect: {guard: sentry, starts: look_into_it, at_least: 2, at_most: 2, within: 2s}",
	"noise: gate; expect: {guard: garrison, starts: turn, for: 1s}",
	"wait: 1100ms; expect: {guard: Counter, starts: add, says: MORE LAP}",
	"expect: {guard: Counter, when: laps == 3, within: 4s}; expect: {when: laps == 3, for: 2s}",
	"expect: {mood: calm, at_least: 3, alarm: false, outcome: unfinished, for: 1s}",
	"expect: {mood: alert, at_most: 0, for: 1s}",
	"invisible: true; alarm: gate; expect: {alarm: true, guard: 1, mood: searching, within: 1s}; expect: {guard: 1, near: Porter, radius: 3, within: 5s}",
	"sneak: [8, 3]; expect: {guard: 0, near: player}; takedown; knock_out: 1; run: [11, 2]; walk: [12, 3]; expect: {outcome: won, within: 1s}",
	fight + "expect: {outcome: lost, within: 20s}",
	"knock_out: sentry; " + fight + "expect: {never: stare, for: 3s}",
}

func TestStepsThatHoldPassSleepingAndPolled(t *testing.T) {
	for _, steps := range passing {
		if r := runText(t, script(steps), test.Config{CompareModes: true}); !r.Passed {
			t.Errorf("%s\n%v%s", steps, r, r.Error)
		}
	}
}

func TestAFailureSaysWhereAndWhyAndItsReplayIsTrue(t *testing.T) {
	for steps, want := range map[string]string{
		"wait: 1s; expect: {guard: Porter, starts: investigate, within: 1s}": `:4: seed 1, tick 120: expected Porter \(guard 0\) to start investigate within 1.0 s.*` +
			`kept shut by has_lead: no.*running: state takes_reports > forever > guard_priorities: select > hold_post.*tick 0: .*hold_post started.*-at 120 -inspect 0`,
		"expect: {guard: Counter, starts: cheer, within: 1s}":                                `kept shut by keen and laps > 5: no \(keen: yes, laps > 5: no\)`,
		"expect: {guard: Counter, starts: sulk, within: 4s}":                                 `sulk comes after .*wait.* and that is running`,
		"wait: 4s; wait: 1s; expect: {guard: Counter, starts: rest}":                         `rest is running, but it started before`,
		"expect: {guard: Counter, starts: shout}":                                            `does not hold shout`,
		"expect: {guard: Counter, when: keen and laps == 4, within: 5s}":                     `keen is true.*laps is 3`,
		"expect: {guard: Counter, when: told(unheard), within: 1s}":                          `told\(unheard\) is false`,
		"expect: {guard: Counter, when: laps < 1, for: 5s}":                                  `tick 6[01]: .*laps is 1`,
		"expect: {guard: Counter, says: Hooray, within: 2s}":                                 `last said "One more lap"`,
		"noise: gate; expect: {never: investigate, for: 3s}":                                 `:4: .*none of the guards to start investigate, but Porter.*noticed by hearing`,
		"wait: 2s; expect: {guard: Counter, never: add}":                                     `:4: seed 1, tick 6[01]: .*never to start add`,
		"noise: {at: gate, reach: 9}; expect: {starts: investigate, at_most: 1, within: 3s}": `at most 1 .* but 2 did`,
		"noise: {at: [9, 2], reach: 2}; expect: {starts: turn, at_least: 2, within: 1s}":     `at least 2 .* but 1 did; guard 1`,
		"expect: {guard: 0, near: gate, radius: 2}":                                          `is 2.8 tiles from it`,
		"expect: {guard: sentry, near: Porter}":                                              `but 0 did`,
		"knock_out: 0; expect: {guard: 0, mood: calm}":                                       `but it is down`,
		"knock_out: 0; knock_out: Porter":                                                    `:4: .*down already`,
		"expect: {outcome: won, within: 1s}":                                                 `is unfinished, with 0 of 1`,
		"alarm: gate; expect: {alarm: false, for: 1s}":                                       `but it rings`,
		"expect: {alarm: true, starts: hold_post, for: 1s}":                                  `tick 0: .*is silent`,
		"walk: [1, 5]":                  `no way from \[1, 2\] to \[1, 5\]`,
		"run: [0, 0]":                   `nobody can stand on \[0, 0\]`,
		"put: [0, 0]":                   `nobody can stand on \[0, 0\]`,
		"expect: {starts: investigate}": `but 0 did; Porter`,
		"takedown":                      `nobody to take down`,
		"use":                           `nothing to use`,
		"throw: [2, 2]; throw: [2, 2]":  `:4: .*no coin left`,
		fight + "wait: 20s; use":        `:5: .*the run was lost`,
	} {
		r := runText(t, script(steps), test.Config{})
		if r.Failure == nil || !regexp.MustCompile("(?s)"+want).MatchString(r.String()) {
			t.Errorf("%s\n%v%s\nwant %s", steps, r, r.Error, want)
			continue
		}
		if played := playBack(t, r.Failure.Replay); played.End() <= r.Failure.Tick {
			t.Errorf("%s: the replay ends at %d", steps, played.End())
		}
	}
}

// playBack plays a replay to its end, and fails the test unless it repeats.
func playBack(t *testing.T, path string) *timeline.Timeline {
	t.Helper()
	recording, err := replay.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	played, err := timeline.Play(recording)
	if err != nil {
		t.Fatal(err)
	}
	for played.Advance() {
	}
	if tick, diverged := played.Diverged(); diverged || played.Checked() == 0 {
		t.Errorf("%s diverges at %d, after %d checks", path, tick, played.Checked())
	}
	return played
}

func TestAnInvulnerablePlayerOutlastsAFightInTheReplayToo(t *testing.T) {
	r := runText(t, "invulnerable: true\n"+script(fight+"expect: {outcome: lost, within: 20s}"), test.Config{})
	if r.Failure == nil {
		t.Fatalf("%v%s", r, r.Error)
	}
	if player := playBack(t, r.Failure.Replay).Match().Thief; player.HurtAt == 0 || !player.Playing() {
		t.Errorf("%+v", player.Player)
	}
}

func TestARunThatIsLostOnTheWayFailsUnlessThatIsExpected(t *testing.T) {
	text := "level:\n  map: P" + strings.Repeat(".", 60) + "\n  guards: [{at: [4, 0], facing: west, kind: sentry}]\nsteps:\n  - sneak: [60, 0]\n"
	if r := runText(t, text, test.Config{}); !strings.Contains(r.String(), "the run was lost at") {
		t.Errorf("%v%s", r, r.Error)
	}
	if r := runText(t, text+"  - expect: {outcome: lost}\n", test.Config{}); !r.Passed {
		t.Errorf("%v%s", r, r.Error)
	}
}

func TestAPlayerWhoGetsNoFurtherIsStuck(t *testing.T) {
	tether := sim.Extension{Words: func(v *guard.Vocabulary) {
		v.OnWork(func() {
			place := &v.Sys.Poses.Rows[v.Sys.Targets.Thieves[0].Body().Index()].Place
			place.X = min(place.X, 3)
		})
	}}
	if r := runText(t, script("walk: [5, 2]"), test.Config{Extensions: sim.Extensions{tether}}); !strings.Contains(r.String(), "stuck at (3.1, 2.5) on the way to [5, 2]") {
		t.Errorf("%v%s", r, r.Error)
	}
}

func TestAnErrorInATreeFailsTheTest(t *testing.T) {
	jam := sim.Extension{Words: func(v *guard.Vocabulary) {
		v.NodeWith("jam", "Breaks.", func(treefile.Args) (tree.Node, error) {
			return tree.Act("jam", func(fact.ID) (bool, error) { return false, errors.New("out of oil") }), nil
		})
	}}
	inYard(t, "jam.tree.yaml", "tree: [wait(1s), jam]", "a.test.yaml", "level: {map: P.., guards: [{at: [2, 0], tree: jam.tree.yaml}]}\nsteps: [wait: 2s]")
	if r := runAll(t, test.Config{Paths: []string{"."}, Extensions: sim.Extensions{jam}}); r.Failed != 1 || !strings.Contains(r.String(), "error in jam: out of oil") {
		t.Errorf("%v%s", r, r.Tests[0].Error)
	}
}

func TestComparingModesCatchesAConditionThatReadsWhatItDoesNotWatch(t *testing.T) {
	late := sim.Extension{Words: func(v *guard.Vocabulary) {
		v.Flag("late", "A second has passed.", func(r fact.Reader) bool { return v.Sys.Edits.Get(r) >= 0 && v.Sys.Now > fact.Second })
	}}
	inYard(t, "late.tree.yaml", "tree: {select: [{when: late, do: look_around}, wait(1m)]}",
		"a.test.yaml", "level: {map: P.., guards: [{at: [2, 0], tree: late.tree.yaml}]}\nsteps: [wait: 2s]")
	for _, compare := range []bool{false, true} {
		if r := runAll(t, test.Config{Paths: []string{"."}, Extensions: sim.Extensions{late}, CompareModes: compare}); strings.Contains(r.String(), "end differently") != compare {
			t.Errorf("%v%s", r, r.Tests[0].Error)
		}
	}
}
