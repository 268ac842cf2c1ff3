package sound

import (
	"math/rand/v2"

	"tiptoe/ai/geom"
	"tiptoe/game/sim/view"
	"tiptoe/game/window/sound/synth"
)

// cuePlayer turns cues into voices on a mixer. It needs no device.
type cuePlayer struct {
	mixer           *synth.Mixer
	effects         *[cueKinds]effect
	click           synth.Clip
	ambience, siren *synth.Loop
	random          *rand.Rand
	music           *music
}

func newCuePlayer(mixer *synth.Mixer) *cuePlayer {
	return &cuePlayer{
		mixer:    mixer,
		effects:  newEffects(),
		music:    newMusic(mixer),
		click:    synth.Render(click(0, 2600, 0.14), note(synth.Sine, 0, 0.07, 880, 0, 0.12)),
		ambience: mixer.AddLoop(newAmbience()),
		siren:    mixer.AddLoop(newSiren()),
		random:   rand.New(rand.NewPCG(1, 2)),
	}
}

// play sounds the loudest cue of each kind, so that a crowd is no louder than its nearest guard.
func (c *cuePlayer) play(cues []view.Cue, listener geom.Vec) {
	var loudest [cueKinds]synth.Voice
	for _, cue := range cues {
		if cue.Kind >= cueKinds {
			continue
		}
		if voice := c.voiceFor(cue, listener); voice.Gain > loudest[cue.Kind].Gain {
			loudest[cue.Kind] = voice
		}
	}
	for kind, voice := range loudest {
		if c.effects[kind].maxDistance != unpositioned {
			voice.Detune = (c.random.Float32() - 0.5) * 0.12
		}
		c.mixer.Start(voice)
	}
}

// voiceFor returns a cue's voice as the listener hears it. Out of earshot its gain is zero.
func (c *cuePlayer) voiceFor(cue view.Cue, listener geom.Vec) synth.Voice {
	effect := c.effects[cue.Kind]
	voice := synth.Voice{Clip: effect.clip, Gain: 1}
	if effect.maxDistance == unpositioned {
		return voice
	}
	offset := cue.Place.Sub(listener)
	near := max(1-offset.Len()/effect.maxDistance, 0)
	voice.Gain = near * near
	voice.Pan = 0.9 * offset.X / (geom.Abs(offset.X) + 3)
	if cue.Kind == view.Footstep {
		// A step is as loud to the player as it is to the guards.
		voice.Gain *= min(0.25+cue.Reach/8, 1.2)
	}
	return voice
}

func (c *cuePlayer) setAlarm(alarm bool) {
	ambience, siren := float32(0.16), float32(0)
	if alarm {
		ambience, siren = 0.08, 0.12
	}
	c.mixer.Fade(c.ambience, ambience)
	c.mixer.Fade(c.siren, siren)
}
