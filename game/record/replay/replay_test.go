package replay_test

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"tiptoe/ai/geom"
	"tiptoe/game/record/replay"
	"tiptoe/game/record/timeline"
	"tiptoe/game/record/track"
	"tiptoe/game/sim"
	"tiptoe/game/sim/view"
	"tiptoe/levels"
	"tiptoe/world"
)

func versionOne(t testing.TB) []byte {
	t.Helper()
	text, err := os.ReadFile("testdata/version1.replay")
	if err != nil {
		t.Fatal(err)
	}
	return text
}

// The file holds every kind of entry and command that format 1 has.
func TestEveryEntryOfFormatOneOpensWhole(t *testing.T) {
	r := open(t, "version1.replay")
	var ops []string
	for _, entry := range r.Entries {
		if entry.Command != nil {
			ops = append(ops, entry.Command.Op)
		}
	}
	const wantOps = "add_guard move_guard set_patrol remove_guard paint add_thing remove_things noise alarm invisible place_player swap_trees"
	wantControls := sim.Controls{Gait: 1, Use: true, Takedown: true, Throw: true, Aim: geom.V(4.5, 1.5)}
	if strings.Join(ops, " ") != wantOps || len(r.Entries) != 18 || *r.Entries[1].Controls != wantControls || r.Header.Release != "0.1.0" {
		t.Errorf("%d entries by %s, with %v and %+v", len(r.Entries), r.Header.Release, ops, r.Entries[1].Controls)
	}
	line := play(t, r)
	line.Seek(r.End)
	level := line.Document().Level()
	dog := level.Guards[len(level.Guards)-1]
	wantRound := []levels.Stop{{At: geom.C(5, 1), Wait: 30, Facing: 90, Turns: true}, {At: geom.C(4, 0)}}
	if line.Match().Now != 130 || level.Name != "Old" || len(level.Guards) != 2 || dog.Kind != levels.Dog || !slices.Equal(dog.Patrol, wantRound) {
		t.Errorf("tick %d of %q, with %+v", line.Match().Now, level.Name, level.Guards)
	}
	sign := levels.Thing{Kind: levels.Sign, At: geom.C(1, 1), Text: "Hello"}
	if len(level.Things) != 2 || level.Things[0] != sign || level.Tile(geom.C(6, 0)) != world.Window || level.Trees[0].Text != "tree: sweep\n" {
		t.Errorf("the edits gave\n%s\nand %+v", levels.Marshal(level), level.Trees)
	}
	// It was made before the guards of 0.1.0 were final.
	if tick, diverged := line.Diverged(); !diverged || tick != 60 || line.Agreed() != 0 {
		t.Errorf("diverged = %v at tick %d, and agreed until %d", diverged, tick, line.Agreed())
	}
}

// open reads a stored replay. Those must open whole in every later build, so none is ever made again.
func open(t *testing.T, name string) *replay.Replay {
	t.Helper()
	r, err := replay.Open(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func play(t *testing.T, r *replay.Replay) *timeline.Timeline {
	t.Helper()
	line, err := timeline.Play(r)
	if err != nil {
		t.Fatal(err)
	}
	return line
}

func TestADamagedReplayNamesTheLineAndTheCause(t *testing.T) {
	const header = `{"tiptoe_replay":1,"level":"map: |\n  P"}` + "\n"
	for text, want := range map[string]string{
		"":                                 "f:1: not a Tiptoe replay",
		"map: |\n":                         "f:1: not a Tiptoe replay",
		`{"tiptoe_replay":3,"seed":"new"}`: "f:1: the replay has format version 3",
		`{"tiptoe_replay":2,"sede":1}`:     `f:1: damaged header (unknown key "sede")`,
		header + `{"tick":0,"controls":{"thorw":true}}`: `f:2: damaged entry (unknown key "thorw")`,
		header + `{"tick":0,"command":{"op":"fly"}}`:    `unknown command "fly"`,
		header + `{"tick":0}{"tick":1}`:                 "more after the closing brace",
		header + `{"tick":9,"from":5,"track":"AA=="}`:   "a track of ticks 5 to 9 cannot follow",
		header + "\n{\"tick\":}\n":                      "f:3: damaged entry",
		header + "{\"tick\":9}\n{\"tick\":8}\n":         "f:3: damaged entry (tick 8 cannot follow tick 9)",
		header + "{\"tick\":2000000000}\n":              "f:2: damaged entry",
		header + "{\"keep\":1}\n":                       "keeps 1 of 0",
	} {
		if _, err := replay.Read("f", strings.NewReader(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func TestAnOlderFileStaysWholeUntilTheRecordingIsFinished(t *testing.T) {
	folder := t.TempDir()
	path := filepath.Join(folder, "run.replay")
	if err := os.WriteFile(path, []byte("old"), 0o600); err != nil {
		t.Fatal(err)
	}
	w, err := replay.Create(path, replay.Header{Version: replay.Version})
	if err != nil {
		t.Fatal(err)
	}
	w.Entry(&replay.Entry{Tick: 60, Hash: "1"})
	if text, _ := os.ReadFile(path); string(text) != "old" {
		t.Errorf("meanwhile it holds %q", text)
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	files, _ := os.ReadDir(folder)
	if r, err := replay.Open(path); err != nil || r.End != 60 || len(files) != 1 {
		t.Errorf("error %v, with files %v", err, files)
	}
}

func FuzzReplay(f *testing.F) {
	header, entries, _ := bytes.Cut(versionOne(f), []byte("\n"))
	f.Add([]byte(nil), entries)
	f.Add([]byte(`{"tiptoe_replay":1,"scenario":"patrol","level":"map: |\n  PG.."}`), entries)
	f.Fuzz(func(t *testing.T, otherHeader, entries []byte) {
		if len(otherHeader) == 0 {
			otherHeader = header
		}
		r, err := replay.Read("fuzz", bytes.NewReader(bytes.Join([][]byte{otherHeader, entries}, []byte("\n"))))
		if err != nil {
			return
		}
		line, err := timeline.Play(r)
		if err != nil {
			return
		}
		line.Seek(200)
		if m := line.Match(); m.Now != min(200, r.End) || m.Nav.Stats().InWalls > 0 {
			t.Errorf("at tick %d of %d: %+v", m.Now, r.End, m.Nav.Stats())
		}
	})
}

// wantVault checks the run that both stored wins hold: a tree file is saved anew, and the player sneaks east to the exit.
func wantVault(t *testing.T, r *replay.Replay) {
	t.Helper()
	line := play(t, r)
	level := line.Match().Origin()
	if level.Name != "Vault" || len(level.Guards) != 2 || level.Guards[0].Patrol[1].Wait != 60 || level.Guards[1].Tree != "idle.tree.yaml" ||
		len(level.Things) != 7 || !strings.Contains(level.Trees[0].Text, "look_around(2s)") || len(r.Header.Shipped) != 4 {
		t.Errorf("the level is\n%s\nwith %+v", levels.Marshal(level), level.Trees)
	}
	input := slices.DeleteFunc(slices.Clone(r.Entries), func(e *replay.Entry) bool { return e.Controls == nil })
	if len(input) != 1 || input[0].Tick != 386 || *input[0].Controls != (sim.Controls{MoveX: 127, Gait: 1}) {
		t.Errorf("the input is %+v", input)
	}
	if line.Seek(304); !strings.Contains(line.Match().Level().Trees[0].Text, "look_around(3s)") {
		t.Errorf("after the swap the trees are %+v", line.Match().Level().Trees)
	}
	if line.Seek(r.End); line.Checked() != 15 || line.Match().Status().Outcome() != vaultWin {
		t.Errorf("%d hashes, and under today's rules it is %v", line.Checked(), line.Match().Status().Outcome())
	}
}

var vaultWin = view.Outcome{Result: "won", Rating: "Ghost", Ticks: 831}

func TestAWinThatTheFirstReleaseRecordedOpensWhole(t *testing.T) {
	r := open(t, "won-0.1.0.replay")
	if wantVault(t, r); r.Header.Release != "0.1.0" || r.Outcome != nil || r.Track.End() >= 0 {
		t.Errorf("made by %s, with the outcome %v", r.Header.Release, r.Outcome)
	}
}

func TestTheSameWinAsUpgradedToFormatTwoShowsItsTrack(t *testing.T) {
	r := open(t, "won-0.1.1.replay")
	if wantVault(t, r); r.Header.Release != "0.1.1" || *r.Outcome != vaultWin || r.Track.End() != r.End {
		t.Errorf("made by %s, with the outcome %v and a track to tick %d", r.Header.Release, r.Outcome, r.Track.End())
	}
	shown := track.NewPlayback(r.Track, play(t, r).Match().Origin())
	cues := map[view.CueKind]int{}
	for tick := range r.End + 1 {
		if err := shown.Seek(tick); err != nil {
			t.Fatal(err)
		}
		for _, cue := range shown.Cues() {
			cues[cue.Kind]++
		}
		if tick == 500 {
			wantVaultMidway(t, shown)
		}
	}
	if shown.Status().Outcome() != vaultWin || cues[view.KeyTaken] != 1 || cues[view.DoorOpened] != 2 || cues[view.LootTaken] != 1 || cues[view.RunWon] != 1 {
		t.Errorf("it ends %v, after the cues %v", shown.Status().Outcome(), cues)
	}
}

func wantVaultMidway(t *testing.T, shown view.Scene) {
	t.Helper()
	everywhere, player := geom.Rect{Max: geom.V(20, 6)}, shown.Player()
	if at := shown.Pose(player.ID); at.Place.Dist(geom.V(1.5+114*2.2/60, 1.5)) > 0.01 || player.Gait != view.Sneak || !slices.Equal(player.Keys, []string{"red"}) {
		t.Errorf("the player is %+v at %v", player, at)
	}
	guards := shown.GuardsIn(everywhere, nil)
	if len(guards) != 2 || guards[1].Place != geom.V(13.5, 3.5) || guards[1].Activity != view.Idle || guards[1].Sight.Angle != 40 || guards[0].Kind != levels.Patroller {
		t.Errorf("the guards are %+v", guards)
	}
	props := shown.PropsIn(everywhere, nil)
	locked := slices.IndexFunc(props, func(p view.Prop) bool { return p.Locked })
	if len(props) != 6 || locked < 0 || props[locked].Name != "red" || !shown.World().IsOpen(geom.C(5, 1)) || shown.World().Light(geom.V(9.5, 2.5)) < 0.9 {
		t.Errorf("the things are %+v", props)
	}
}
