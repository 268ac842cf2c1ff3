package sound

import (
	"encoding/binary"
	"math"
	"slices"
	"testing"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/pose"
	"tiptoe/game/sim/view"
	"tiptoe/game/window/sound/synth"
)

// oneGuard is a run with a guard in some mood, at some distance east of the player.
type oneGuard struct {
	view.Scene
	now      fact.Tick
	mood     view.Mood
	distance float32
	out      bool
}

func (r oneGuard) Now() fact.Tick       { return r.now }
func (r oneGuard) Player() view.Player  { return view.Player{Out: r.out} }
func (oneGuard) Status() view.Status    { return view.Status{} }
func (oneGuard) Pose(fact.ID) pose.Pose { return pose.Pose{} }

func (r oneGuard) GuardsIn(area geom.Rect, dst []view.Guard) []view.Guard {
	if area.Contains(geom.V(r.distance, 0)) {
		return append(dst, view.Guard{Mood: r.mood})
	}
	return dst
}

func TestTheMusicRisesAtOnceAndSettlesAfterAWhile(t *testing.T) {
	m := newMusic(new(synth.Mixer))
	for _, step := range []struct {
		run  oneGuard
		want tension
	}{
		{oneGuard{now: 1, mood: view.Alert, distance: 40}, calm},
		{oneGuard{now: 2, mood: view.Suspicious}, search},
		{oneGuard{now: 100, mood: view.Alert}, chase},
		{oneGuard{now: 100 + lingering, mood: view.Searching}, chase},
		{oneGuard{now: 101 + lingering, mood: view.Searching}, search},
		{oneGuard{now: 1}, calm}, // A rewind.
	} {
		if m.follow(step.run, 1); m.heard != step.want {
			t.Errorf("%+v: the tension is %d, want %d", step.run, m.heard, step.want)
		}
	}
}

// listen returns the peak and the mean power of the first seconds of the music for a run.
func listen(run view.Scene, gain float32) (peak, power float64) {
	mixer, samples := new(synth.Mixer), make([]byte, 6*synth.Rate*8)
	mixer.SetVolume(1)
	newMusic(mixer).follow(run, gain)
	_, _ = mixer.Read(samples)
	for sample := range slices.Chunk(samples, 4) {
		x := float64(math.Float32frombits(binary.LittleEndian.Uint32(sample)))
		peak, power = max(peak, math.Abs(x)), power+x*x*4/float64(len(samples))
	}
	return peak, power
}

func TestTheMusicGrowsLouderWithTensionAndLeavesRoomForTheEffects(t *testing.T) {
	last := 1e-4
	for _, mood := range []view.Mood{view.Calm, view.Searching, view.Alert} {
		peak, power := listen(oneGuard{mood: mood}, 1)
		if power <= last || peak > 0.6 {
			t.Errorf("in mood %d the peak is %.2f and the power %.5f, after %.5f", mood, peak, power, last)
		}
		last = power
	}
	off, _ := listen(oneGuard{mood: view.Alert}, 0)
	over, _ := listen(oneGuard{mood: view.Alert, out: true}, 1)
	if off != 0 || over != 0 {
		t.Errorf("the peak is %v with the music off, and %v after the end", off, over)
	}
}

func TestEveryTuneKeepsInStepWithTheSixteenBars(t *testing.T) {
	for i, l := range newScore() {
		if steps := len(l.part.Steps); max(steps, 128)%min(steps, 128) != 0 {
			t.Errorf("tune %d has %d steps", i, steps)
		}
	}
	for name, want := range map[string]float64{"A3": 0, "Bb2": -11, "C#5": 16, "B3": 2} {
		if got := semitones(name); got != want {
			t.Errorf("%s is %v semitones above A3, want %v", name, got, want)
		}
	}
}
