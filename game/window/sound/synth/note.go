package synth

import (
	"math"
	"math/rand/v2"
)

// Rate is the number of samples in a second.
const Rate = 44100

// Clip is a mono sound, with samples from -1 to 1.
type Clip []float32

// Timbre is what a note sounds like.
type Timbre uint8

// The timbres.
const (
	Sine  Timbre = iota // A pure tone.
	Chime               // A struck bar, with overtones off the harmonic series.
	Buzz                // Odd harmonics, like a buzzer.
	Vocal               // Every harmonic and some breath, like a voice.
	Noise               // Filtered to a band round the pitch.
)

// Note is one layer of an effect. It starts quickly and dies away.
type Note struct {
	Timbre Timbre
	// Start and Duration are in seconds.
	Start, Duration float64
	// Pitch and EndPitch are in hertz. A zero EndPitch keeps the pitch.
	Pitch, EndPitch float64
	Gain            float64
	// Attack is the share of its length for which it grows louder.
	Attack float64
}

// Render mixes the notes, and adds the echo of a small room.
func Render(notes ...Note) Clip {
	const tail = 0.2
	var seconds float64
	for _, n := range notes {
		seconds = max(seconds, n.Start+n.Duration)
	}
	clip := RenderLoop(seconds+tail, notes...)
	for _, delay := range [...]int{2111, 1481, 947} {
		for i := len(clip) - 1; i >= delay; i-- {
			clip[i] += 0.16 * clip[i-delay]
		}
	}
	return clip
}

// RenderLoop renders a clip that repeats without a seam: what runs past its end is heard at its start.
func RenderLoop(seconds float64, notes ...Note) Clip {
	clip := make(Clip, int(seconds*Rate))
	for i, n := range notes {
		n.addTo(clip, rand.New(rand.NewPCG(uint64(i), uint64(n.Pitch))))
	}
	return clip
}

func (n Note) addTo(clip Clip, random *rand.Rand) {
	start, count := int(n.Start*Rate), int(n.Duration*Rate)
	osc := oscillator{random: random}
	step, glide := n.Pitch/Rate, 1.0
	if n.EndPitch > 0 {
		glide = math.Pow(n.EndPitch/n.Pitch, 1/float64(count))
	}
	// Even a click takes two milliseconds to start, or the speaker would pop.
	attack := max(n.Attack, 0.002/n.Duration)
	for i := range count {
		t := float64(i) / float64(count)
		level := t / attack
		if t > attack {
			level = (1 - t) / (1 - attack)
		}
		clip[(start+i)%len(clip)] += float32(osc.next(n.Timbre, step) * level * level * n.Gain)
		step *= glide
	}
}

type oscillator struct {
	random           *rand.Rand
	phase, low, band float64
}

// next returns one sample of a wave that advances by step cycles a sample.
func (o *oscillator) next(timbre Timbre, step float64) float64 {
	o.phase += step
	wave := func(multiple float64) float64 {
		if multiple*step >= 0.5 {
			return 0 // Above half the sample rate, it would alias.
		}
		return math.Sin(2 * math.Pi * multiple * o.phase)
	}
	switch timbre {
	case Chime:
		return 0.7*wave(1) + 0.22*wave(2.76) + 0.08*wave(5.4)
	case Buzz:
		return 0.7*wave(1) + 0.22*wave(3) + 0.1*wave(5)
	case Vocal:
		return 0.4*wave(1) + 0.3*wave(2) + 0.25*wave(3) + 0.15*wave(4) + 0.25*o.noise(step*4)
	case Noise:
		return o.noise(step)
	default:
		return wave(1)
	}
}

// noise runs white noise through a band-pass filter, about as loud at any pitch.
func (o *oscillator) noise(step float64) float64 {
	cutoff := min(2*math.Pi*step, 1)
	o.low += cutoff * o.band
	o.band += cutoff * (2*o.random.Float64() - 1 - o.low - 0.8*o.band)
	return o.band * 0.6 / math.Sqrt(cutoff)
}
