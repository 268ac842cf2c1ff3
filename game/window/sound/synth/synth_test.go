package synth_test

import (
	"encoding/binary"
	"fmt"
	"math"
	"testing"

	"tiptoe/game/window/sound/synth"
)

func listen(t *testing.T, d *synth.Desk, seconds float64) (left, right synth.Clip) {
	t.Helper()
	data := make([]byte, 8*int(seconds*synth.Rate))
	if n, err := d.Read(data); n != len(data) || err != nil {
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

func openDesk() *synth.Desk {
	d := &synth.Desk{}
	d.SetVolume(1)
	return d
}

func beep() synth.Clip { return synth.Render(synth.Note{For: 0.1, From: 440, Gain: 0.5}) }

func TestAPureNoteHasItsPitch(t *testing.T) {
	clip, rises := synth.Loop(1, synth.Note{For: 1, From: 440, Gain: 1}), 0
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
	clip := synth.Loop(1, synth.Note{At: 0.5, For: 1, From: 100.5, Gain: 1, Swell: 0.5})
	if jump := clip[0] - clip[len(clip)-1]; max(jump, -jump) > 0.02 || peak(clip[:500]) < 0.9 {
		t.Errorf("the seam jumps by %v at a level of %v", jump, peak(clip[:500]))
	}
}

func TestAVoiceIsHeardOnItsSideAndThenEnds(t *testing.T) {
	d := openDesk()
	d.Start(synth.Voice{Clip: beep(), Gain: 1, Pan: -0.8})
	left, right := listen(t, d, 0.5)
	if peak(left) < 4*peak(right) || peak(right) == 0 {
		t.Errorf("peaks are %v left and %v right", peak(left), peak(right))
	}
	if d.Voices() != 0 {
		t.Errorf("%d voices still sound", d.Voices())
	}
}

func TestAFullDeskKeepsTheLoudestAndNeverClips(t *testing.T) {
	d, clip := openDesk(), beep()
	for range 3 * synth.MaxVoices {
		d.Start(synth.Voice{Clip: clip, Gain: 0.9, Pan: -1})
	}
	d.Start(synth.Voice{Clip: clip, Gain: 1, Pan: 1})
	for range synth.MaxVoices {
		d.Start(synth.Voice{Clip: clip, Gain: 0.8, Pan: 1})
	}
	if d.Voices() != synth.MaxVoices {
		t.Errorf("%d voices, want %d", d.Voices(), synth.MaxVoices)
	}
	left, right := listen(t, d, 0.1)
	if peak(left) > 1 || peak(right) < 0.3 || peak(right) > 0.55 {
		t.Errorf("peaks are %v left and %v right, want at most 1 and one voice's worth", peak(left), peak(right))
	}
}

func TestABedFadesInAndOut(t *testing.T) {
	d := openDesk()
	bed := d.AddBed(synth.Clip{0.5})
	d.Fade(bed, 1)
	in, _ := listen(t, d, 1.1)
	d.Fade(bed, 0)
	out, _ := listen(t, d, 1.1)
	if in[10] > 0.01 || in[len(in)-1] < 0.4 || out[10] < 0.4 || out[len(out)-1] != 0 {
		t.Errorf("in from %v to %v, out from %v to %v", in[10], in[len(in)-1], out[10], out[len(out)-1])
	}
}

func TestMixingAllocatesNothing(t *testing.T) {
	d, clip, data := openDesk(), beep(), make([]byte, 4096)
	if allocs := testing.AllocsPerRun(100, func() {
		d.Start(synth.Voice{Clip: clip, Gain: 1})
		_, _ = d.Read(data)
	}); allocs > 0 {
		t.Errorf("%v allocations a buffer", allocs)
	}
}

func ExampleDesk() {
	var desk synth.Desk
	desk.SetVolume(1)
	ding := synth.Render(synth.Note{Timbre: synth.Chime, For: 0.3, From: 880, Gain: 0.5})
	desk.Start(synth.Voice{Clip: ding, Gain: 1, Pan: -1})
	fmt.Println(desk.Voices())

	second := make([]byte, 8*synth.Rate)
	n, _ := desk.Read(second)
	fmt.Println(n, desk.Voices())
	// Output:
	// 1
	// 352800 0
}
