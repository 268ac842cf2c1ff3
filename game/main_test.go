package game

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"tiptoe/game/internal/release"
	"tiptoe/game/sim/view"
)

type outcome struct {
	status         int
	stdout, stderr string
}

func tiptoe(args ...string) outcome { return extended(nil, args...) }

func extended(extensions []Extension, args ...string) outcome {
	var stdout, stderr bytes.Buffer
	status := run(args, &stdout, &stderr, extensions...)
	return outcome{status, stdout.String(), stderr.String()}
}

// inFolder moves the test into an empty folder that holds some files.
func inFolder(t *testing.T, files map[string]string) {
	t.Chdir(t.TempDir())
	for name, text := range files {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func decode[T any](t *testing.T, o outcome) (report T) {
	t.Helper()
	if err := json.Unmarshal([]byte(o.stdout), &report); err != nil || o.status != done || o.stderr != "" {
		t.Fatalf("%v: %+v", err, o)
	}
	return report
}

// These are the starts of an older trace and an older replay.
const oldTrace, oldReplay = `{"tick":0,`, `{"tiptoe_replay":1,`

const yard = "map: |\n  P......$E\nguards: [{at: [5, 0], kind: sentry, facing: west}]\n"

func TestBadUsageSaysWhatIsWrongWithStatusTwo(t *testing.T) {
	inFolder(t, map[string]string{"yard.yaml": yard})
	for args, want := range map[string]string{
		"-fly":                              "-fly",
		"-bench -ticks 0":                   "-ticks is 0",
		"-bench -guards -1":                 "-guards is -1",
		"-bench -scenario siege":            "patrol, idle, intruder, alarm",
		"-check":                            "needs a level",
		"-json":                             "-json only works with",
		"-strict yard.yaml":                 "only works with -check",
		"-check -png a.png . ":              "draws one level",
		"-bench -json -trace -":             "both write to standard output",
		"-schema map":                       "level, test, tree",
		"-schema level yard.yaml":           "works alone",
		"-paths a.scen":                     "only works with -bench",
		"a.yaml -level b.yaml":              "one level at a time",
		"-bench -check yard.yaml":           "-check does not work with -bench",
		"-bench -replay r -guards 3":        "-replay does not work with -guards",
		"-bench -record yard.yaml":          "would write over yard.yaml",
		"-bench -trace a -record a":         "both name a",
		"-bench -trace a -record ./a":       "both name a",
		"-bench -level=":                    "name is empty",
		"-bench yard.yaml -trace yard.yaml": "both name yard.yaml",
	} {
		if o := tiptoe(strings.Fields(args)...); o.status != badUsage || !strings.Contains(o.stderr, want) || o.stdout != "" {
			t.Errorf("%s: %+v, want %q", args, o, want)
		}
	}
}

func TestABrokenFileGivesItsNameLineAndCauseAndSparesOlderOutput(t *testing.T) {
	inFolder(t, map[string]string{
		"symbol.yaml": "name: x\nmap: |\n  P.\n  .?\n", "tree.yaml": "map: |\n  P.\nguards: [{at: [1, 0], tree: t.tree.yaml}]",
		"t.tree.yaml": "tree:\n  - petrol", "old.jsonl": oldTrace, "old.replay": oldReplay,
	})
	for level, want := range map[string]string{"symbol.yaml": `symbol.yaml:4\b.*\?`, "tree.yaml": `t.tree.yaml:2\b.*"patrol"`, "gone.yaml": "gone.yaml"} {
		for _, mode := range []string{"-check", "-bench -trace old.jsonl -record old.replay", "-mute"} {
			if o := tiptoe(append(strings.Fields(mode), level)...); o.status != failed || !regexp.MustCompile(want).MatchString(o.stderr) {
				t.Errorf("%s %s: %+v, want %s", mode, level, o, want)
			}
		}
	}
	if read(t, "old.jsonl")+read(t, "old.replay") != oldTrace+oldReplay {
		t.Error("a run that never started wrote over its output")
	}
}

func TestTheBenchReportHasEveryFieldAndAgreesWithTheTrace(t *testing.T) {
	inFolder(t, map[string]string{"yard.yaml": yard, "trace.jsonl": strings.Repeat(oldTrace, 9999)})
	o := tiptoe("yard.yaml", "-bench", "-json", "-ticks", "300", "-scenario", "idle", "-guards", "3", "-trace", "trace.jsonl")
	for _, key := range strings.Fields(`level scenario seed guards ticks load_ms tick_us mean p50 p99 max stage_us facts perception trees
		queries navigation tasks movement asleep_share wakes start fact task timer poll work passes looks rays paths tiles_walked
		stuck gave_up in_walls route_wait_max_ticks allocs_per_tick heap_mb hash`) {
		if !strings.Contains(o.stdout, `"`+key+`":`) {
			t.Errorf("the report lacks %s", key)
		}
	}
	report := decode[struct {
		Guards, Ticks int
		Wakes         map[string]int
	}](t, o)
	sighted := false
	for line := range strings.Lines(read(t, "trace.jsonl")) {
		event := decode[struct {
			Guard                      int
			X, Y                       float64
			Event, Kind, Name, Subject string
		}](t, outcome{stdout: line})
		if event.Event == "wake" {
			report.Wakes[event.Kind]--
		}
		sighted = sighted || fmt.Sprint(event) == "{0 5.5 0.5 percept noticed sight player}"
	}
	if fmt.Sprint(report) != "{3 300 map[fact:0 poll:0 start:0 task:0 timer:0]}" || !sighted {
		t.Errorf("left over after the trace: %v; sighted: %v", report, sighted)
	}
}

func TestABenchedRunReplaysAndAnAlteredOneNamesTheFirstTickThatDiffers(t *testing.T) {
	inFolder(t, nil)
	type hashed struct{ Hash string }
	plain := decode[hashed](t, tiptoe("-bench", "-json", "-ticks", "250"))
	recorded := decode[hashed](t, tiptoe("-bench", "-json", "-ticks", "250", "-record", "run.replay"))
	if replayed := decode[hashed](t, tiptoe("-bench", "-json", "-poll", "-replay", "run.replay")); plain != recorded || plain != replayed {
		t.Errorf("hashes %v, %v and %v", plain, recorded, replayed)
	}
	hash := regexp.MustCompile(`\{"tick":120,"hash".*\n`)
	inFolder(t, map[string]string{"run.replay": hash.ReplaceAllString(read(t, "run.replay"), "$0"+`{"tick":120,"command":{"op":"remove_guard"}}`+"\n")})
	if o := tiptoe("-bench", "-replay", "run.replay"); o.status != failed || !strings.Contains(o.stderr, "at tick 180") {
		t.Errorf("%+v", o)
	}
}

func TestPathsGivesLengthsInFileOrderAndMinusOneForNoRoute(t *testing.T) {
	inFolder(t, map[string]string{
		"m.map":      "type octile\nheight 2\nwidth 4\nmap\n..@.\n..@.\n",
		"other.scen": "version 1\n0\tmaps/m.map\t4\t2\t0\t0\t1\t1\t1.41421\n0\tmaps/m.map\t4\t2\t0\t0\t3\t0\t0\n0\tmaps/m.map\t4\t2\t3\t0\t3\t1\t1\n",
	})
	report := decode[struct{ Lengths []float64 }](t, tiptoe("-bench", "-json", "-paths", "other.scen"))
	if got := fmt.Sprintf("%.3f", report.Lengths); got != "[1.414 -1.000 1.000]" {
		t.Error(got)
	}
	if o := tiptoe("-bench", "-paths", "other.scen", "-level", "fortress"); o.status != failed || !strings.Contains(o.stderr, "other.scen:2") {
		t.Errorf("%+v", o)
	}
}

func TestCheckListsPolledConditionsAndDrawsThePicture(t *testing.T) {
	inFolder(t, map[string]string{
		"l.yaml": "map: |\n  ..#P\nguards: [{at: [0, 0], tree: t.tree.yaml}]", "t.tree.yaml": "tree:\n  select: [{when: in_the_dark, do: stare}, patrol]",
	})
	report := decode[struct {
		Width, Walls, Guards int
		Warnings             []string
	}](t, tiptoe("-check", "-json", "-png", "l.png", "l.yaml"))
	if text := fmt.Sprint(report); !strings.HasPrefix(text, "{4 1 1 ") || !strings.Contains(text, "t.tree.yaml:2: in_the_dark is polled") {
		t.Error(text)
	}
	if !strings.HasPrefix(read(t, "l.png"), "\x89PNG") {
		t.Error("no picture")
	}
}

func TestOutputThatCannotBeWrittenIsAnError(t *testing.T) {
	for _, flag := range []string{"-trace", "-record", "-cpuprofile"} {
		path := filepath.Join("main.go", "out")
		if o := tiptoe("-bench", "-ticks", "1", flag, path); o.status != failed || !strings.Contains(o.stderr, "cannot save") {
			t.Errorf("%s: %+v", flag, o)
		}
	}
}

func TestCheckRepeatsItsErrorsUnlessBothStreamsEndInOnePlace(t *testing.T) {
	screen, err := os.OpenFile("/dev/ptmx", os.O_RDWR, 0)
	if err != nil || !isTerminal(screen) {
		t.Skip("no pseudo-terminal: ", err)
	}
	inFolder(t, map[string]string{
		"l.yaml": "map: |\n  .P\nguards: [{at: [0, 0], tree: t.tree.yaml}]", "t.tree.yaml": "include: guard.tree.yaml\nsubtrees: {dutty: look_around}",
	})
	log, err := os.Create("log")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := errors.Join(screen.Close(), log.Close()); err != nil {
			t.Error(err)
		}
	})
	for _, streams := range [][2]*os.File{{screen, screen}, {screen, log}, {log, screen}, {log, log}} {
		err := (&flags{level: "l.yaml", files: []string{"l.yaml"}, guards: -1}).runCheck(streams[0], streams[1])
		full := regexp.MustCompile(`t.tree.yaml:2: .*did you mean "duty"\?`).MatchString(fmt.Sprint(err))
		if err == nil || full == (streams[0] == streams[1]) {
			t.Errorf("%s and %s: %v", streams[0].Name(), streams[1].Name(), err)
		}
	}
}

func TestAReplayWithNoHashIsNoAgreement(t *testing.T) {
	inFolder(t, map[string]string{"bare.replay": `{"tiptoe_replay":1,"level":"map: |\n  P."}` + "\n" + `{"tick":30}` + "\n"})
	if o := tiptoe("-bench", "-replay", "bare.replay"); o.status != failed || strings.Contains(o.stdout, "agrees") || !strings.Contains(o.stderr, "no hash") {
		t.Errorf("%+v", o)
	}
}

func TestAReplayOfFormatOneIsUpgradedOnlyWhileTheRulesAgree(t *testing.T) {
	inFolder(t, map[string]string{"yard.yaml": yard})
	tiptoe("-bench", "-ticks", "200", "-record", "new.replay", "yard.yaml")
	old := regexp.MustCompile(`.*"track".*\n|"recorded_with":"[^"]*",`).ReplaceAllString(read(t, "new.replay"), "")
	old = strings.Replace(old, `"tiptoe_replay":2`, `"tiptoe_replay":1`, 1)
	inFolder(t, map[string]string{"old.replay": old, "other.replay": strings.Replace(old, "duty: hold_post", "duty: sweep", 1), "kept.replay": oldReplay})
	type report struct {
		With     string        `json:"recorded_with"`
		Outcome  view.Outcome  `json:"outcome"`
		Recorded *view.Outcome `json:"recorded_outcome"`
	}
	want := view.Outcome{Result: "unfinished", Ticks: 200}
	if r := decode[report](t, tiptoe("-bench", "-json", "-replay", "old.replay", "-record", "new.replay")); r != (report{"0.1.0", want, nil}) {
		t.Errorf("format 1 gave %+v", r)
	}
	if r := decode[report](t, tiptoe("-bench", "-json", "-replay", "new.replay")); r.With != release.Number || r.Outcome != want || *r.Recorded != want {
		t.Errorf("the upgraded file gave %+v", r)
	}
	o := tiptoe("-bench", "-replay", "other.replay", "-record", "kept.replay")
	if o.status != failed || !strings.Contains(o.stderr, "kept.replay was not written") || read(t, "kept.replay") != oldReplay {
		t.Errorf("%+v", o)
	}
}
