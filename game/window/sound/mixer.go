package sound

import (
	"sync/atomic"
	"time"

	"github.com/ebitengine/oto/v3"

	"tiptoe/ai/geom"
	"tiptoe/game/sim"
	"tiptoe/game/sim/actor"
	"tiptoe/game/window/sound/synth"
)

// Mixer plays the game's sounds. The zero value stays silent, which is how to mute the game.
type Mixer struct {
	desk synth.Desk
	// stage is nil until a device has answered.
	stage  atomic.Pointer[stage]
	closed chan struct{}
}

// Open returns a mixer at full volume without waiting for the device. It is
// silent until one answers, and for good if there is none. A process can open
// the device only once.
func Open() *Mixer {
	x := &Mixer{closed: make(chan struct{})}
	x.SetVolume(1)
	go x.feed(x.closed)
	return x
}

// feed uses oto directly, because Ebitengine's audio ends the game when there is no device.
func (x *Mixer) feed(closed <-chan struct{}) {
	hushDriver()
	device, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: synth.Rate, ChannelCount: 2, Format: oto.FormatFloat32LE, BufferSize: 40 * time.Millisecond,
	})
	if err != nil {
		return
	}
	select {
	case <-closed:
		return
	case <-ready: // A browser is ready only after the first click or key.
	}
	if device.Err() != nil {
		return
	}
	x.stage.Store(newStage(&x.desk))
	player := device.NewPlayer(&x.desk)
	// By default the player reads half a second ahead, and every effect would come that late.
	const bytesPerSecond = synth.Rate * 2 * 4
	player.SetBufferSize(bytesPerSecond / 15)
	player.Play()
	<-closed
	player.Pause()
	x.stage.Store(nil)
}

// SetVolume sets the loudness of everything, from 0 to 1.
func (x *Mixer) SetVolume(volume float32) { x.desk.SetVolume(volume * volume) }

// Play sounds the cues of one tick as they are heard from a place.
func (x *Mixer) Play(cues []actor.Cue, listener geom.Vec) {
	if s := x.stage.Load(); s != nil {
		s.play(cues, listener)
	}
}

// Update keeps the ambience going, and the alarm while a run has one. Outside a match, pass nil.
func (x *Mixer) Update(run sim.Scene) {
	if s := x.stage.Load(); s != nil {
		s.setMood(run != nil && run.Status().AlarmLeft > 0 && !run.Player().Out)
	}
}

// Click sounds a button.
func (x *Mixer) Click() {
	if s := x.stage.Load(); s != nil {
		x.desk.Start(synth.Voice{Clip: s.click, Gain: 1})
	}
}

// Close silences the mixer for good.
func (x *Mixer) Close() {
	if x.closed != nil {
		close(x.closed)
		x.closed = nil
	}
}
