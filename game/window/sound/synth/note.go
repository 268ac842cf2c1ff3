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
	Pure   Timbre = iota // A sine.
	Chime                // A struck bar, with overtones off the harmonic series.
	Reed                 // Odd harmonics, like a buzzer.
	Growl                // Every harmonic and some breath, like a voice.
	Rustle               // Noise in a band round the pitch.
)

// Note is one layer of an effect. It starts quickly and dies away.
type Note struct {
	Timbre Timbre
	// At and For are its start and its length in seconds.
	At, For float64
	// From and To are its first and last pitch in hertz. A zero To keeps the pitch.
	From, To float64
	Gain     float64
	// Swell is the share of its length for which it grows louder.
	Swell float64
}

// Render plays the notes in a small stone room.
func Render(notes ...Note) Clip {
	const tail = 0.2
	var seconds float64
	for _, n := range notes {
		seconds = max(seconds, n.At+n.For)
	}
	clip := Loop(seconds+tail, notes...)
	for _, delay := range [...]int{2111, 1481, 947} {
		for i := len(clip) - 1; i >= delay; i-- {
			clip[i] += 0.16 * clip[i-delay]
		}
	}
	return clip
}

// Loop renders a clip that repeats without a seam: what runs past its end is heard at its start.
func Loop(seconds float64, notes ...Note) Clip {
	clip := make(Clip, int(seconds*Rate))
	for i, n := range notes {
		n.addTo(clip, rand.New(rand.NewPCG(uint64(i), uint64(n.From))))
	}
	return clip
}

func (n Note) addTo(clip Clip, dice *rand.Rand) {
	start, count := int(n.At*Rate), int(n.For*Rate)
	osc := oscillator{dice: dice}
	step, glide := n.From/Rate, 1.0
	if n.To > 0 {
		glide = math.Pow(n.To/n.From, 1/float64(count))
	}
	// Even a click takes two milliseconds to start, or the speaker would add its own.
	swell := max(n.Swell, 0.002/n.For)
	for i := range count {
		t := float64(i) / float64(count)
		level := t / swell
		if t > swell {
			level = (1 - t) / (1 - swell)
		}
		clip[(start+i)%len(clip)] += float32(osc.next(n.Timbre, step) * level * level * n.Gain)
		step *= glide
	}
}

type oscillator struct {
	dice             *rand.Rand
	turns, low, band float64
}

// next returns one sample of a wave that advances by step turns a sample.
func (o *oscillator) next(timbre Timbre, step float64) float64 {
	o.turns += step
	wave := func(multiple float64) float64 {
		if multiple*step >= 0.5 {
			return 0 // It would fold back as a lower pitch.
		}
		return math.Sin(2 * math.Pi * multiple * o.turns)
	}
	switch timbre {
	case Chime:
		return 0.7*wave(1) + 0.22*wave(2.76) + 0.08*wave(5.4)
	case Reed:
		return 0.7*wave(1) + 0.22*wave(3) + 0.1*wave(5)
	case Growl:
		return 0.4*wave(1) + 0.3*wave(2) + 0.25*wave(3) + 0.15*wave(4) + 0.25*o.noise(step*4)
	case Rustle:
		return o.noise(step)
	default:
		return wave(1)
	}
}

// noise runs white noise through a band-pass filter, about as loud at any pitch.
func (o *oscillator) noise(step float64) float64 {
	tune := min(2*math.Pi*step, 1)
	o.low += tune * o.band
	o.band += tune * (2*o.dice.Float64() - 1 - o.low - 0.8*o.band)
	return o.band * 0.6 / math.Sqrt(tune)
}
