package track_test

import (
	"testing"

	"tiptoe/game/record/track"
	"tiptoe/game/sim"
	"tiptoe/game/sim/simtest"
	"tiptoe/game/sim/view"
)

func TestATrackShowsTheGoalsOfALevelThatTheSandboxHasSaved(t *testing.T) {
	saved := simtest.Play(t, `
goals: [{kind: plant, target: desk}, {kind: tail, target: Heron, for: 10s, then: true}]
map: |
  EP$.........
guards: [{name: Heron, sight: {range: 1}, patrol: [[4, 0], [11, 0]]}]
things: [{at: [1, 0], kind: spot, name: desk}]`).Level()
	s := simtest.Start(t, saved, sim.Options{Skill: view.Hard})
	var recorder track.Recorder
	for recorder.Capture(s.Scene()); s.Now < 60; recorder.Capture(s.Scene()) {
		s.Do(sim.Controls{Use: s.Now == 10})
	}
	var run track.Track
	chunk, _ := recorder.Flush()
	run.Add(chunk)
	shown := track.NewPlayback(run, saved)
	if err := shown.Seek(60); err != nil {
		t.Fatal(err)
	}
	got, want := shown.Goals(nil), s.Scene().Goals(nil)
	if len(got) != 4 || shown.Status() != s.Status() {
		t.Fatalf("%+v with %+v", got, shown.Status())
	}
	for i, g := range got {
		if w := want[i]; g.Text != w.Text || g.State != w.State || g.Total != w.Total || w.Progress-g.Progress > 0.01 {
			t.Errorf("got %+v, want %+v", g, w)
		}
	}
	if tail := got[1]; tail.Progress == 0 || shown.Pose(tail.Guard).Place.Dist(s.View(0).Place) > 0.2 {
		t.Errorf("the tail is %+v", tail)
	}
}
