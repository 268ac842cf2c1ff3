package synth_test

import (
	"encoding/binary"
	"fmt"
	"math"
	"testing"

	"tiptoe/game/window/sound/synth"
)

func listen(t *testing.T, m *synth.Mixer, seconds float64) (left, right synth.Clip) {
	t.Helper()
	data := make([]byte, 8*int(seconds*synth.Rate))
	if n, err := m.Read(data); n != len(data) || err != nil {
		t.Fatalf("read %d of %d bytes: %v", n, len(data), err)
	}
	for ; len(data) > 0; data = data[8:] {
		left = append(left, math.Float32frombits(binary.LittleEndian.Uint32(data)))
		right = append(right, math.Float32frombits(binary.LittleEndian.Uint32(data[4:])))
	}
	return left, right
}

func peak(clip synth.Clip) (loudest float32) {
	for _, sample := range clip {
		loudest = max(loudest, sample, -sample)
	}
	return loudest
}

func openMixer() *synth.Mixer {
	m := &synth.Mixer{}
	m.SetVolume(1)
	return m
}

func beep() synth.Clip { return synth.Render(synth.Note{Duration: 0.1, Pitch: 440, Gain: 0.5}) }

func TestASineNoteHasItsPitch(t *testing.T) {
	clip, rises := synth.RenderLoop(1, synth.Note{Duration: 1, Pitch: 440, Gain: 1}), 0
	for i := 1; i < len(clip); i++ {
		if clip[i-1] < 0 && clip[i] >= 0 {
			rises++
		}
	}
	if rises < 439 || rises > 441 {
		t.Errorf("%d cycles in a second, want 440", rises)
	}
}

func TestALoopHasNoSeam(t *testing.T) {
	clip := synth.RenderLoop(1, synth.Note{Start: 0.5, Duration: 1, Pitch: 100.5, Gain: 1, Attack: 0.5})
	if jump := clip[0] - clip[len(clip)-1]; max(jump, -jump) > 0.02 || peak(clip[:500]) < 0.9 {
		t.Errorf("the seam jumps by %v at a level of %v", jump, peak(clip[:500]))
	}
}

func TestAVoiceIsHeardOnItsSideAndThenEnds(t *testing.T) {
	m := openMixer()
	m.Start(synth.Voice{Clip: beep(), Gain: 1, Pan: -0.8})
	left, right := listen(t, m, 0.5)
	if peak(left) < 4*peak(right) || peak(right) == 0 {
		t.Errorf("peaks are %v left and %v right", peak(left), peak(right))
	}
	if m.Voices() != 0 {
		t.Errorf("%d voices still sound", m.Voices())
	}
}

func TestAFullMixerKeepsTheLoudestAndNeverClips(t *testing.T) {
	m, clip := openMixer(), beep()
	for range 3 * synth.MaxVoices {
		m.Start(synth.Voice{Clip: clip, Gain: 0.9, Pan: -1})
	}
	m.Start(synth.Voice{Clip: clip, Gain: 1, Pan: 1})
	for range synth.MaxVoices {
		m.Start(synth.Voice{Clip: clip, Gain: 0.8, Pan: 1})
	}
	if m.Voices() != synth.MaxVoices {
		t.Errorf("%d voices, want %d", m.Voices(), synth.MaxVoices)
	}
	left, right := listen(t, m, 0.1)
	if peak(left) > 1 || peak(right) < 0.3 || peak(right) > 0.55 {
		t.Errorf("peaks are %v left and %v right, want at most 1 and one voice's worth", peak(left), peak(right))
	}
}

func TestALoopFadesInAndOut(t *testing.T) {
	m := openMixer()
	loop := m.AddLoop(synth.Clip{0.5})
	m.Fade(loop, 1)
	in, _ := listen(t, m, 1.1)
	m.Fade(loop, 0)
	out, _ := listen(t, m, 1.1)
	if in[10] > 0.01 || in[len(in)-1] < 0.4 || out[10] < 0.4 || out[len(out)-1] != 0 {
		t.Errorf("in from %v to %v, out from %v to %v", in[10], in[len(in)-1], out[10], out[len(out)-1])
	}
}

func TestMixingAllocatesNothing(t *testing.T) {
	m, clip, data := openMixer(), beep(), make([]byte, 4096)
	if allocs := testing.AllocsPerRun(100, func() {
		m.Start(synth.Voice{Clip: clip, Gain: 1})
		_, _ = m.Read(data)
	}); allocs > 0 {
		t.Errorf("%v allocations a buffer", allocs)
	}
}

func ExampleMixer() {
	var mixer synth.Mixer
	mixer.SetVolume(1)
	ding := synth.Render(synth.Note{Timbre: synth.Chime, Duration: 0.3, Pitch: 880, Gain: 0.5})
	mixer.Start(synth.Voice{Clip: ding, Gain: 1, Pan: -1})
	fmt.Println(mixer.Voices())

	second := make([]byte, 8*synth.Rate)
	n, _ := mixer.Read(second)
	fmt.Println(n, mixer.Voices())
	// Output:
	// 1
	// 352800 0
}
