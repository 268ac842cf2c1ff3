package sound

import (
	"encoding/binary"
	"math"
	"slices"
	"testing"

	"tiptoe/ai/fact"
	"tiptoe/game/sim"
	"tiptoe/game/window/sound/synth"
	"tiptoe/levels"
)

// output is what a device got from the mixer: the mean power of each side, and the loudest sample.
type output struct{ left, right, peak float64 }

// hear plays four seconds of a match as the window does, and reads the mixer after each tick as a device does.
func hear(t *testing.T, level string, volume float32) (out output) {
	t.Helper()
	parsed, err := levels.Parse("level.yaml", []byte(level), nil, levels.Options{Guards: levels.OwnGuards})
	if err != nil {
		t.Fatal(err)
	}
	match, err := sim.New(parsed, sim.Options{Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	p := new(Player)
	p.SetVolume(volume)
	p.cuePlayer.Store(newCuePlayer(&p.mixer))
	const ticks = 4 * fact.Second
	samples := make([]byte, synth.Rate/int(fact.Second)*8)
	for range ticks {
		match.Step(sim.Controls{})
		p.Play(match.Cues.Last(), match.Poses.Of(match.Thief.ID).Place)
		p.Update(match.Scene())
		if n, err := p.mixer.Read(samples); n != len(samples) || err != nil {
			t.Fatalf("read %d of %d bytes: %v", n, len(samples), err)
		}
		for frame := range slices.Chunk(samples, 8) {
			left, right := float64(math.Float32frombits(binary.LittleEndian.Uint32(frame))), float64(math.Float32frombits(binary.LittleEndian.Uint32(frame[4:])))
			out = output{out.left + left*left/(4*synth.Rate), out.right + right*right/(4*synth.Rate), max(out.peak, math.Abs(left), math.Abs(right))}
		}
	}
	return out
}

func TestAMatchIsHeardFromThePlayersPlaceAtTheChosenVolume(t *testing.T) {
	const room = "ambient: 1\nmap: .....P.....\n"
	const fromWest, fromEast = room + "guards: [{at: [0, 0], kind: sentry, facing: east}]", room + "guards: [{at: [10, 0], kind: sentry, facing: west}]"
	calm, west, east := hear(t, room, 1), hear(t, fromWest, 1), hear(t, fromEast, 1)
	if calm.left == 0 || west.left < 2*calm.left || west.left < 1.2*west.right || east.right < 1.2*east.left || !(max(west.peak, east.peak) < 1) {
		t.Errorf("an empty room gives %+v, shots from the west %+v, and from the east %+v", calm, west, east)
	}
	if half, off := hear(t, fromWest, 0.5), hear(t, fromWest, 0); math.Abs(half.peak-west.peak/4) > 1e-6 || off != (output{}) {
		t.Errorf("full volume gives %+v, half %+v, and none %+v", west, half, off)
	}
}
