// Package sound plays what happens in a match. Every effect is synthesised, and so is the music.
//
// Open a [Player] once, hand it each tick's cues with [Player.Play], and call [Player.Update]
// every frame for the ambience, the music and the alarm. Without a sound device all of these do nothing.
package sound

import (
	"sync/atomic"
	"time"

	"github.com/ebitengine/oto/v3"

	"tiptoe/ai/geom"
	"tiptoe/game/sim/view"
	"tiptoe/game/window/sound/synth"
)

// Player plays the game's sounds. It is silent until opened, which is how to mute the game.
type Player struct {
	mixer synth.Mixer
	// cuePlayer is nil until a device has answered.
	cuePlayer atomic.Pointer[cuePlayer]
	output    *oto.Player // Kept, since oto stops a player that is garbage collected.
	musicGain float32
}

// Open starts the sound device without waiting for it. The player is silent until one answers, and
// for good if there is none. A process can open the device only once, and it stays open.
func (p *Player) Open() { go p.openDevice() }

// openDevice uses oto directly, because Ebitengine's audio ends the game when there is no device.
func (p *Player) openDevice() {
	silenceALSA()
	device, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: synth.Rate, ChannelCount: 2, Format: oto.FormatFloat32LE, BufferSize: 40 * time.Millisecond,
	})
	if err != nil {
		return
	}
	<-ready // A browser is ready only after the first click or key.
	if device.Err() != nil {
		return
	}
	p.cuePlayer.Store(newCuePlayer(&p.mixer))
	p.output = device.NewPlayer(&p.mixer)
	// By default oto reads half a second ahead, and every effect would come that late.
	const bytesPerSecond = synth.Rate * 2 * 4
	p.output.SetBufferSize(bytesPerSecond / 15)
	p.output.Play()
}

// SetVolume sets the loudness of everything, from 0 to 1.
func (p *Player) SetVolume(volume float32) { p.mixer.SetVolume(volume * volume) }

// SetMusicVolume sets the loudness of the music within that of everything, from 0 to 1.
func (p *Player) SetMusicVolume(volume float32) { p.musicGain = volume * volume }

// Play sounds the cues of one tick as they are heard from a place.
func (p *Player) Play(cues []view.Cue, listener geom.Vec) {
	if c := p.cuePlayer.Load(); c != nil {
		c.play(cues, listener)
	}
}

// Update keeps the ambience and the music going, and the alarm while a run has one. Outside a match, pass nil.
func (p *Player) Update(run view.Scene) {
	if c := p.cuePlayer.Load(); c != nil {
		c.setAlarm(run != nil && run.Status().AlarmLeft > 0 && !run.Player().Out)
		c.music.follow(run, p.musicGain)
	}
}

// Click sounds a button.
func (p *Player) Click() {
	if c := p.cuePlayer.Load(); c != nil {
		p.mixer.Start(synth.Voice{Clip: c.click, Gain: 1})
	}
}
