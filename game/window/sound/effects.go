package sound

import (
	"tiptoe/game/sim/view"
	"tiptoe/game/window/sound/synth"
)

// unpositioned is the maxDistance of an effect that sounds the same everywhere.
const unpositioned = 0

// effect is the sound of a kind of cue.
type effect struct {
	clip synth.Clip
	// maxDistance is the distance in tiles at which it has faded to nothing.
	maxDistance float32
}

const cueKinds = view.CueKinds

func newEffects() *[cueKinds]effect {
	of := func(tiles float32, notes ...synth.Note) effect { return effect{synth.Render(notes...), tiles} }
	clink := func(at, gain float64) synth.Note { return note(synth.Chime, at, 0.2, 2900, 0, gain) }
	return &[cueKinds]effect{
		view.Footstep:      of(12, thud(0, 0.07, 130, 0.22), hiss(0, 0.06, 1100, 600, 0.13)),
		view.CoinThrown:    of(12, swish(0.22, 900, 3200, 0.2), clink(0, 0.07)),
		view.CoinLanded:    of(30, clink(0, 0.3), clink(0.13, 0.2), clink(0.21, 0.13), clink(0.26, 0.08)),
		view.Noise:         of(30, thud(0, 0.18, 210, 0.5), hiss(0, 0.14, 1500, 500, 0.3)),
		view.DoorOpened:    of(13, click(0, 1900, 0.25), note(synth.Buzz, 0.04, 0.24, 170, 250, 0.06), swish(0.25, 300, 600, 0.1)),
		view.DoorClosed:    of(13, thud(0, 0.15, 120, 0.45), click(0.03, 1500, 0.22)),
		view.DoorLocked:    of(13, click(0, 1200, 0.4), thud(0, 0.08, 170, 0.3), click(0.1, 1000, 0.35), thud(0.1, 0.08, 150, 0.3)),
		view.DoorUnlocked:  of(13, click(0, 2600, 0.3), click(0.08, 1700, 0.35), note(synth.Chime, 0.14, 0.35, 1175, 0, 0.18)),
		view.DoorBolted:    of(16, hiss(0, 0.14, 1400, 2600, 0.2), click(0.15, 1100, 0.45), thud(0.15, 0.1, 190, 0.3)),
		view.DoorBattered:  of(20, thud(0, 0.22, 105, 0.7), click(0.02, 900, 0.25)),
		view.DoorForced:    of(22, thud(0, 0.25, 95, 0.55), hiss(0.02, 0.22, 2600, 700, 0.35), note(synth.Chime, 0.2, 0.25, 1500, 0, 0.14)),
		view.DoorWedged:    of(14, thud(0, 0.12, 130, 0.4), click(0.1, 800, 0.4), click(0.2, 950, 0.4)),
		view.SupplyTaken:   of(unpositioned, click(0, 1500, 0.3), note(synth.Chime, 0.04, 0.25, 1319, 0, 0.15)),
		view.SmokeReleased: of(20, thud(0, 0.12, 240, 0.4), hiss(0.03, 1.2, 4200, 900, 0.3)),
		view.Shoved:        of(16, swish(0.12, 500, 1500, 0.3), thud(0.08, 0.14, 170, 0.5), note(synth.Vocal, 0.1, 0.2, 200, 120, 0.2), thud(0.35, 0.2, 90, 0.45)),
		view.UniformTaken:  of(unpositioned, swish(0.35, 700, 2000, 0.22), click(0.32, 2400, 0.2), click(0.42, 2600, 0.2)),
		view.BellRung:      of(60, arpeggio(synth.Chime, 0.45, 1.4, 0.3, 523, 523, 523, 523)...),
		view.OrderPosted:   of(10, swish(0.18, 2500, 4500, 0.16), click(0.2, 1300, 0.35)),
		view.PowerCut:      of(40, click(0, 1800, 0.4), note(synth.Buzz, 0.02, 0.7, 200, 45, 0.22)),
		view.PowerRestored: of(40, click(0, 1800, 0.4), note(synth.Buzz, 0.02, 0.6, 55, 200, 0.2)),
		view.AlarmSet:      of(12, arpeggio(synth.Sine, 0.5, 0.1, 0.2, 1320, 1320, 1320)...),
		view.LampOff:       of(14, click(0, 2400, 0.3), note(synth.Sine, 0, 0.2, 420, 140, 0.14)),
		view.LampOn:        of(14, click(0, 2800, 0.3), note(synth.Sine, 0, 0.2, 200, 520, 0.12)),
		view.LootTaken:     of(unpositioned, arpeggio(synth.Chime, 0.065, 0.55, 0.2, 1175, 1480, 1760, 2349)...),
		view.KeyTaken:      of(unpositioned, arpeggio(synth.Chime, 0.05, 0.3, 0.17, 2093, 2637, 2349, 3136)...),
		view.CoinTaken:     of(unpositioned, arpeggio(synth.Chime, 0.06, 0.22, 0.17, 2349, 3136)...),
		view.ExitOpened:    of(unpositioned, arpeggio(synth.Sine, 0.16, 1.1, 0.17, 294, 440, 587, 740, 880)...),
		view.Hid:           of(10, swish(0.22, 1400, 400, 0.2), thud(0.17, 0.1, 110, 0.25)),
		view.Unhid:         of(10, click(0, 900, 0.15), swish(0.22, 400, 1400, 0.2)),
		view.Takedown:      of(14, swish(0.09, 600, 1800, 0.25), thud(0.07, 0.16, 150, 0.6), thud(0.3, 0.22, 85, 0.45)),
		view.Revived:       of(16, note(synth.Vocal, 0, 0.45, 95, 135, 0.2)),
		view.Bark:          of(15, note(synth.Vocal, 0, 0.12, 150, 170, 0.14), note(synth.Vocal, 0.11, 0.17, 160, 120, 0.12)),
		view.Shout:         of(30, note(synth.Vocal, 0, 0.13, 240, 330, 0.36), note(synth.Vocal, 0.14, 0.26, 330, 210, 0.36)),
		view.Puzzled:       of(20, note(synth.Sine, 0, 0.16, 466, 0, 0.2), note(synth.Sine, 0.12, 0.34, 554, 700, 0.2)),
		view.Spotted:       of(28, append(arpeggio(synth.Buzz, 0.012, 0.5, 0.17, 622, 880, 932), thud(0, 0.35, 110, 0.45))...),
		view.Aiming:        of(22, click(0, 2200, 0.3), click(0.07, 1500, 0.3), synth.Note{Duration: 0.55, Pitch: 900, EndPitch: 1900, Gain: 0.07, Attack: 0.85}),
		view.Shot:          of(45, hiss(0, 0.2, 3200, 400, 0.55), thud(0, 0.22, 190, 0.55), hiss(0.04, 0.5, 500, 150, 0.16)),
		view.Bite:          of(18, note(synth.Vocal, 0, 0.2, 130, 90, 0.4), click(0.1, 2400, 0.45)),
		view.Reloaded:      of(15, click(0, 1300, 0.3), hiss(0.06, 0.08, 1800, 3000, 0.12), click(0.17, 2300, 0.35)),
		view.Hurt:          of(unpositioned, thud(0, 0.3, 120, 0.65), note(synth.Vocal, 0.02, 0.25, 260, 150, 0.25)),
		view.AlarmRaised:   of(unpositioned, arpeggio(synth.Buzz, 0.15, 0.3, 0.2, 880, 622, 880, 622)...),
		view.AlertRaised:   of(unpositioned, arpeggio(synth.Sine, 0.28, 1.1, 0.2, 392, 392, 523)...),
		view.AlarmEnded:    of(unpositioned, arpeggio(synth.Sine, 0.2, 0.8, 0.17, 698, 587, 440)...),
		view.GoalMet:       of(unpositioned, arpeggio(synth.Chime, 0.09, 0.7, 0.17, 587, 740, 880)...),
		view.Checkpoint:    of(unpositioned, arpeggio(synth.Sine, 0.1, 0.4, 0.1, 587, 880)...),
		view.RunWon:        of(unpositioned, arpeggio(synth.Chime, 0.13, 1.3, 0.2, 294, 370, 440, 587, 740, 880, 1175)...),
		view.RunLost:       of(unpositioned, arpeggio(synth.Buzz, 0.26, 1.1, 0.17, 294, 277, 233, 147)...),
	}
}

// newAmbience is a night: wind, a low drone, and a cricket now and then.
func newAmbience() synth.Clip {
	notes := []synth.Note{
		{Timbre: synth.Noise, Duration: 7, Pitch: 180, EndPitch: 340, Gain: 0.22, Attack: 0.5},
		{Timbre: synth.Noise, Start: 3.5, Duration: 6, Pitch: 380, EndPitch: 210, Gain: 0.16, Attack: 0.4},
		{Timbre: synth.Noise, Start: 6.5, Duration: 7, Pitch: 150, EndPitch: 260, Gain: 0.2, Attack: 0.5},
		{Duration: 9, Pitch: 73.4, Gain: 0.25, Attack: 0.5},
		{Start: 5, Duration: 9, Pitch: 110, Gain: 0.16, Attack: 0.5},
	}
	for _, at := range []float64{1.2, 1.9, 6.4, 7.1, 7.8} {
		for chirp := range 3 {
			notes = append(notes, synth.Note{Start: at + 0.06*float64(chirp), Duration: 0.05, Pitch: 4300, Gain: 0.04, Attack: 0.4})
		}
	}
	return synth.RenderLoop(10, notes...)
}

// newSiren is a two-tone klaxon over a racing pulse.
func newSiren() synth.Clip {
	return synth.RenderLoop(1.2,
		synth.Note{Timbre: synth.Buzz, Duration: 0.8, Pitch: 520, EndPitch: 660, Gain: 0.4, Attack: 0.45},
		synth.Note{Timbre: synth.Buzz, Start: 0.6, Duration: 0.8, Pitch: 494, EndPitch: 415, Gain: 0.35, Attack: 0.3},
		thud(0, 0.2, 90, 0.7), thud(0.2, 0.2, 80, 0.45), thud(0.6, 0.2, 90, 0.7), thud(0.8, 0.2, 80, 0.45))
}

func note(timbre synth.Timbre, at, seconds, from, to, gain float64) synth.Note {
	return synth.Note{Timbre: timbre, Start: at, Duration: seconds, Pitch: from, EndPitch: to, Gain: gain}
}

func thud(at, seconds, pitch, gain float64) synth.Note {
	return note(synth.Sine, at, seconds, pitch, pitch*0.4, gain)
}

func hiss(at, seconds, from, to, gain float64) synth.Note {
	return note(synth.Noise, at, seconds, from, to, gain)
}

func click(at, pitch, gain float64) synth.Note { return hiss(at, 0.03, pitch, 0, gain) }

func swish(seconds, from, to, gain float64) synth.Note {
	return synth.Note{Timbre: synth.Noise, Duration: seconds, Pitch: from, EndPitch: to, Gain: gain, Attack: 0.5}
}

// arpeggio plays the pitches one after another, a gap apart, and lets each ring.
func arpeggio(timbre synth.Timbre, gap, ring, gain float64, pitches ...float64) []synth.Note {
	notes := make([]synth.Note, len(pitches))
	for i, pitch := range pitches {
		notes[i] = note(timbre, gap*float64(i), ring, pitch, 0, gain)
	}
	return notes
}
