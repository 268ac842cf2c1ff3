package sound

import (
	"math"
	"strings"

	"tiptoe/game/window/sound/synth"
)

// The tunes are written in eighth notes, eight to a bar. A step is a rest (.), a
// note such as Bb3, or a chord such as D4+F4. Drums are written as notes too.
// All fit these sixteen bars in D minor, so any of them can join in at any time:
//
//	Dm Dm Gm Dm | Bb A Dm A | Dm F Gm Dm | Bb Gm A A
const (
	tiptoeBass = `
		D3 . . A2 D3 . F3 .  | A3 . . F3 D3 . . .    | G2 . . D3 G3 . Bb2 . | D3 . . A2 D3 . C3 .
		Bb2 . . F3 Bb2 . . . | A2 . . E3 A2 . C#3 .  | D3 . F3 . G#3 A3 . . | A2 . . . E3 . C#3 .
		D3 . . A2 D3 . E3 .  | F3 . . C3 F3 . A2 .   | G2 . . D3 G3 . Bb2 . | D3 . . A2 D3 . C3 .
		Bb2 . . F3 Bb2 . A2 . | G2 . . D3 G3 . G#2 . | A2 . . E3 A3 . . .   | A2 . . . B2 . C#3 .`

	// musicBox rests for most of its second time through, so that a long calm does not wear.
	musicBox = `
		. . . . A4 . D5 E5 | F5 . . . E5 . D5 .  | Bb4 . . . . . D5 .  | A4 . . . . . . .
		. . . . F4 . Bb4 D5 | C#5 . . . E5 . G5 . | F5 . E5 . D5 . G#4 . | A4 . . . . . . .
		. . . . A4 . D5 F5 | A5 . . . G5 . F5 .  | G5 . . . D5 . Bb4 . | A4 . . . F5 . . .
		D5 . . . . . F5 .  | Bb4 . . . D5 . G5 . | E5 . . . . . C#5 .  | A4 . . . . . . .
		. . . . . . . .    | . . . . . . A5 .    | . . . . . . . .     | . . . . F5 . D5 .
		. . . . . . . .    | . . . . . . E5 .    | . . . . . . . .     | . . . . C#5 . . .
		. . . . . . . .    | . . . . C5 . A4 .   | . . . . . . . .     | . . . . . . . .
		. . . . . . . .    | . . . . . . . .     | . . . . E5 . . .    | . . . . . . . .`

	heldChords = `
		D4+A4 . . . . . . . | F4+A4 . . . . . . . | G4+Bb4 . . . . . . . | F4+A4 . . . . . . .
		F4+Bb4 . . . . . . . | E4+A4 . . . . . . . | D4+A4 . . . . . . . | C#4+A4 . . . . . . .
		D4+A4 . . . . . . . | C4+A4 . . . . . . . | D4+Bb4 . . . . . . . | D4+A4 . . . . . . .
		D4+Bb4 . . . . . . . | G4+Bb4 . . . . . . . | E4+A4 . . . . . . . | C#4+G4 . . . . . . .`

	uneasyPulse = `A4 A4 Bb4 A4 A4 A4 Bb4 A4 | A4 A4 Bb4 A4 G#4 A4 . A4`
	heartbeat   = `A3 G3 . . . . . . | A3 G3 . . . . . G3`
	ticking     = `. . A3 . . . F3 .`

	runningBass = `
		D3 D3 D4 D3 D3 C4 D3 A3 | D3 D3 D4 D3 F3 D3 G#3 A3 | G2 G2 G3 G2 G2 F3 G2 D3 | D3 D3 D4 D3 D3 C4 D3 A3
		Bb2 Bb2 Bb3 Bb2 Bb2 F3 Bb2 D3 | A2 A2 A3 A2 A2 G3 A2 E3 | D3 D3 D4 D3 F3 D3 G#3 A3 | A2 A2 A3 A2 E3 A2 C#3 E3
		D3 D3 D4 D3 D3 C4 D3 A3 | F3 F3 C4 F3 F3 A3 F3 C3 | G2 G2 G3 G2 G2 F3 G2 D3 | D3 D3 D4 D3 D3 C4 D3 A3
		Bb2 Bb2 Bb3 Bb2 Bb2 F3 Bb2 D3 | G2 G2 G3 G2 G2 D3 G2 G#2 | A2 A2 A3 A2 A2 G3 A2 E3 | A2 A3 G3 E3 C#3 E3 A2 C#3`

	stabs = `
		D4+A4 . . D4+A4 . . F4+D5 . | . . A4 D5 F5 E5 D5 A4 | G4+D5 . . G4+D5 . . Bb4+D5 . | F4+A4 . . . . . . .
		F4+Bb4 . . F4+Bb4 . . F4+D5 . | . . A4 C#5 E5 G5 F5 E5 | F4+D5 . . F4+D5 . . G#4 . | E4+A4 . . . E4+C#5 . . .
		D4+A4 . . D4+A4 . . F4+D5 . | . . C5 F5 A5 G5 F5 C5 | G4+D5 . . G4+D5 . . Bb4+G5 . | A4+F5 . . . . . . .
		F4+D5 . . F4+D5 . . Bb4+F5 . | G4+D5 . . G4+D5 . . Bb4+G5 . | A4+E5 . . A4+E5 . . A4+E5 . | A5 G5 F5 E5 D5 C#5 Bb4 C#5`

	bassDrum = `A3 . . A3 A3 . . . | A3 . . A3 A3 . . A3`
	snare    = `. . A3 . . . A3 . | . . A3 . . . A3 . | . . A3 . . . A3 . | . . A3 . . A3 A3 A3`
	hiHat    = `A3 C4`
)

// clipPitch is the pitch in hertz at which each instrument is rendered. It is A3.
const clipPitch = 220

// line is a tune on an instrument, with its loudness at each tension.
type line struct {
	part  *synth.Part
	gains [tensions]float32
}

func newScore() []line {
	tone := func(timbre synth.Timbre, seconds, times, gain, attack float64) synth.Note {
		return synth.Note{Timbre: timbre, Duration: seconds, Pitch: clipPitch * times, Gain: gain, Attack: attack}
	}
	pluck := synth.Render(tone(synth.Sine, 0.3, 1, 0.6, 0.01), tone(synth.Sine, 0.14, 2, 0.3, 0), tone(synth.Sine, 0.06, 3, 0.2, 0))
	bell := synth.Render(tone(synth.Sine, 3.6, 1, 0.5, 0), tone(synth.Sine, 1, 4, 0.1, 0))
	pad := synth.Render(tone(synth.Sine, 6, 1, 0.3, 0.35), tone(synth.Sine, 6, 1.004, 0.2, 0.35))
	reed := synth.Render(tone(synth.Buzz, 0.45, 1, 0.4, 0.04), tone(synth.Buzz, 0.45, 1.006, 0.25, 0.04))
	growl := synth.Render(tone(synth.Buzz, 0.16, 1, 0.5, 0.03), tone(synth.Sine, 0.16, 0.5, 0.3, 0.03))
	drum, tick := synth.Render(thud(0, 0.2, 115, 0.8)), synth.Render(click(0, 5200, 0.5))
	rattle := synth.Render(hiss(0, 0.13, 2600, 1700, 0.5), thud(0, 0.08, 230, 0.3))
	type gains = [tensions]float32
	return []line{
		{partOf(tiptoeBass, pluck, 0), gains{calm: 0.26, search: 0.3}},
		{partOf(musicBox, bell, 0.3), gains{calm: 0.14}},
		{partOf(heldChords, pad, -0.2), gains{calm: 0.06, search: 0.11}},
		{partOf(uneasyPulse, pluck, -0.4), gains{search: 0.17}},
		{partOf(heartbeat, drum, 0), gains{search: 0.36}},
		{partOf(ticking, tick, 0.5), gains{calm: 0.04, search: 0.16}},
		{partOf(runningBass, growl, 0), gains{chase: 0.3}},
		{partOf(stabs, reed, -0.25), gains{chase: 0.2}},
		{partOf(bassDrum, drum, 0), gains{chase: 0.42}},
		{partOf(snare, rattle, 0.2), gains{chase: 0.3}},
		{partOf(hiHat, tick, 0.5), gains{chase: 0.12}},
	}
}

// partOf reads a tune, and plays each note by speeding the instrument up or down.
func partOf(tune string, instrument synth.Clip, pan float32) *synth.Part {
	part := new(synth.Part)
	for step := range strings.FieldsSeq(strings.ReplaceAll(tune, "|", " ")) {
		var chord []synth.Voice
		for name := range strings.SplitSeq(step, "+") {
			if name != "." {
				chord = append(chord, synth.Voice{Clip: instrument, Gain: 1, Pan: pan, Detune: float32(math.Exp2(semitones(name)/12) - 1)})
			}
		}
		part.Steps = append(part.Steps, chord)
	}
	return part
}

// semitones returns how far a note such as "C#5" lies above A3.
func semitones(name string) float64 {
	octave := int(name[len(name)-1]) - '3'
	return float64(strings.IndexByte("C D EF G A B", name[0]) - 9 + strings.Count(name, "#") - strings.Count(name, "b") + 12*octave)
}
