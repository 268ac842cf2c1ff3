package track_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/headless/pilot"
	"tiptoe/game/record/replay"
	"tiptoe/game/record/timeline"
	"tiptoe/game/record/track"
	"tiptoe/game/sim"
	"tiptoe/game/sim/simtest"
	"tiptoe/game/sim/thief"
	"tiptoe/game/sim/view"
	"tiptoe/levels"
	"tiptoe/world"
)

// In crossing, the player slips behind the patroller to the loot and out, unless it walks faster than it does.
const crossing = `name: Crossing
ambient: 0.6
map: |
  ###############
  #P..D..L....$E#
  #####.........#
  #####.........#
  ###############
guards:
  - {patrol: [[7, 3], [13, 3], {at: [5, 3], wait: 9s, facing: north}], sight: {range: 5}}
`

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// picture is what a scene shows of the player, the first guard and the things.
type picture struct {
	player, guard geom.Vec
	rest          string
}

func pictureOf(s view.Scene) picture {
	everywhere := geom.Rect{Max: geom.V(99, 99)}
	p := picture{player: s.Pose(s.Player().ID).Place, guard: s.GuardsIn(everywhere, nil)[0].Place}
	status := s.Status()
	p.rest = fmt.Sprint(status.Outcome(), status.Loot, status.TimesSeen, s.Player().Health, s.Player().Gait)
	for _, cue := range s.Cues() {
		p.rest += fmt.Sprint(" ", cue.Kind, cue.Text, cue.Who == s.Player().ID)
	}
	if s.Now()%6 == 0 { // Things are sampled ten times a second.
		p.rest += fmt.Sprint(len(s.PropsIn(everywhere, nil)), s.World().IsOpen(geom.C(4, 1)), s.World().Tile(geom.C(2, 1)), s.World().Light(geom.V(7.5, 2.5)))
	}
	return p
}

// recordWin returns the text of a replay of a Ghost win on crossing, and the picture of each of its ticks.
func recordWin(t *testing.T) (text string, pictures []picture) {
	line, path := must(timeline.New(simtest.Level(t, crossing), sim.Options{Seed: 1})), filepath.Join(t.TempDir(), "win.replay")
	if err := line.Record(path); err != nil {
		t.Fatal(err)
	}
	m := line.Match()
	for pictures = []picture{pictureOf(m.Scene())}; m.Status().Phase == view.Playing && m.Now < 1000; pictures = append(pictures, pictureOf(m.Scene())) {
		controls := thief.Toward(geom.V(1, 0), view.Sneak)
		if controls.Use = m.Scene().Prompts().Use.Text == "Put out"; m.Now == 103 {
			must(line.Edit(sim.Paint(geom.C(2, 1), world.Cover)))
		}
		line.Step(controls)
	}
	if err := line.Close(); err != nil || m.Status().Outcome().Rating != "Ghost" {
		t.Fatalf("the run was %v; error %v", m.Status().Outcome(), err)
	}
	return string(must(os.ReadFile(path))), pictures
}

func TestAWinShowsTheSamePathAndEndingAfterAGuardsSpeedHasChanged(t *testing.T) {
	text, pictures := recordWin(t)
	recording := must(replay.Read("win", strings.NewReader(strings.Replace(text, "duty: patrol\\n", "duty: patrol(6)\\n", 1))))
	line := must(timeline.Play(recording))
	line.Seek(recording.End)
	if _, diverged := line.Diverged(); !diverged || line.Match().Status().Outcome() == *recording.Outcome {
		t.Fatalf("the faster guard changes nothing: %v", line.Match().Status().Outcome())
	}
	if want := (view.Outcome{Result: "won", Rating: "Ghost", Ticks: fact.Tick(len(pictures) - 1)}); *recording.Outcome != want {
		t.Errorf("the recorded outcome is %v, want %v", recording.Outcome, want)
	}
	shown := track.NewPlayback(recording.Track, line.Match().Origin())
	for tick, want := range slices.Backward(pictures) {
		if err := shown.Seek(fact.Tick(tick)); err != nil {
			t.Fatal(err)
		}
		if got := pictureOf(shown); got.player.Dist(want.player) > 0.005 || got.guard.Dist(want.guard) > 0.15 || got.rest != want.rest {
			t.Fatalf("tick %d shows %+v, want %+v", tick, got, want)
		}
	}
}

func TestAnotherEndingIsCaughtInTheTickThatItWouldShow(t *testing.T) {
	text, pictures := recordWin(t)
	recording := must(replay.Read("win", strings.NewReader(strings.Replace(text, `"result":"won","rating":"Ghost"`, `"result":"lost","rating":""`, 1))))
	line := must(timeline.Play(recording))
	line.Seek(recording.End)
	if tick, _ := line.Diverged(); int(tick) != len(pictures)-1 {
		t.Errorf("it differs at tick %d of %d", tick, len(pictures)-1)
	}
}

func TestAFileCutShortAnywhereShowsAllButItsLastSecond(t *testing.T) {
	text, pictures := recordWin(t)
	for length := strings.Index(text, "\n"); length < len(text); length += 97 {
		recording := must(replay.Read("cut", strings.NewReader(text[:length])))
		if recording.Track.End() < recording.End-fact.Second || recording.Outcome.Result == "won" && int(recording.Track.End()) != len(pictures)-1 {
			t.Fatalf("%d bytes give %v and a track to tick %d", length, recording.Outcome, recording.Track.End())
		}
	}
}

func TestAMinuteOfTheFortressUnderAlarmTakesUnderTwoMegabytes(t *testing.T) {
	const seconds = 15
	level, path := must(levels.Open("fortress", levels.Options{Seed: 1, Guards: levels.OwnGuards})), filepath.Join(t.TempDir(), "run.replay")
	line := must(timeline.New(level, sim.Options{Seed: 1, Mode: sim.Practice}))
	must(0, line.Record(path))
	must(line.Edit(sim.PlacePlayer(geom.C(121, 80).Center()), sim.EndlessAlarm()))
	for tour := pilot.NewTour(line.Match()); line.End() < seconds*fact.Second; {
		line.Step(tour.Controls())
	}
	must(0, line.Close())
	header, body, _ := strings.Cut(string(must(os.ReadFile(path))), "\n") // The level and its trees are stored once.
	if size := len(header) + len(body)*60/seconds; size > 2_000_000 {
		t.Errorf("a minute takes %d bytes", size)
	}
}

func TestADamagedChunkIsAnErrorAndLeavesTheSceneAlone(t *testing.T) {
	text, _ := recordWin(t)
	recording := must(replay.Read("win", strings.NewReader(text)))
	recording.Track.Add(track.Chunk{From: 100, To: 120, Data: []byte("junk")})
	shown := track.NewPlayback(recording.Track, simtest.Level(t, crossing))
	must(0, shown.Seek(99))
	if err := shown.Seek(100); err == nil || !strings.Contains(err.Error(), "damaged at tick 100") || shown.Now() != 99 {
		t.Errorf("at tick %d: %v", shown.Now(), err)
	}
}
