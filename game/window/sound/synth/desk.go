package synth

import (
	"encoding/binary"
	"math"
	"slices"
	"sync"
)

// MaxVoices is the most effects that sound at once.
const MaxVoices = 20

// frameBytes is the size of one left and one right sample.
const frameBytes = 8

// Voice is a clip and how to play it.
type Voice struct {
	Clip Clip
	Gain float32
	// Pan runs from -1 at the left to 1 at the right.
	Pan float32
	// Detune is added to the playing speed of 1. It must be above -1.
	Detune float32

	at float64
}

// left is how much of the voice is still to be heard.
func (v *Voice) left() float32 { return v.Gain * float32(1-v.at/float64(len(v.Clip))) }

// Bed is a looping clip whose loudness glides to what was last asked for.
type Bed struct {
	clip        Clip
	at          int
	level, goal float32
}

// Desk mixes voices and beds. The zero value is silent until given a volume.
// It is safe to use while a device reads it.
type Desk struct {
	mu     sync.Mutex
	volume float32
	voices []Voice
	beds   []*Bed
	mix    [][2]float32
}

// SetVolume sets the loudness of everything, from 0 to 1.
func (d *Desk) SetVolume(volume float32) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.volume = 0
	if volume > 0 {
		d.volume = min(volume, 1)
	}
}

// Start plays a voice. At the limit it takes the place of the faintest, unless it is fainter still.
func (d *Desk) Start(v Voice) {
	if len(v.Clip) == 0 {
		return
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	if len(d.voices) < MaxVoices {
		d.voices = append(d.voices, v)
		return
	}
	faintest := &d.voices[0]
	for i := range d.voices {
		if d.voices[i].left() < faintest.left() {
			faintest = &d.voices[i]
		}
	}
	if faintest.left() < v.Gain {
		*faintest = v
	}
}

// Voices returns the number of effects that are sounding.
func (d *Desk) Voices() int {
	d.mu.Lock()
	defer d.mu.Unlock()
	return len(d.voices)
}

// AddBed adds a loop, silent until faded in. The clip must not be empty.
func (d *Desk) AddBed(clip Clip) *Bed {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.beds = append(d.beds, &Bed{clip: clip})
	return d.beds[len(d.beds)-1]
}

// Fade moves a bed to a gain within a second.
func (d *Desk) Fade(bed *Bed, gain float32) {
	d.mu.Lock()
	defer d.mu.Unlock()
	bed.goal = gain
}

// Read fills p with pairs of little-endian float32 samples, left then right. It never ends.
func (d *Desk) Read(p []byte) (int, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	frames := len(p) / frameBytes
	d.mix = slices.Grow(d.mix[:0], frames)[:frames]
	clear(d.mix)
	for i := range d.voices {
		d.voices[i].addTo(d.mix)
	}
	d.voices = slices.DeleteFunc(d.voices, func(v Voice) bool { return int(v.at)+1 >= len(v.Clip) })
	for _, bed := range d.beds {
		bed.addTo(d.mix)
	}
	for i, frame := range d.mix {
		for side, sample := range frame {
			binary.LittleEndian.PutUint32(p[i*frameBytes+side*4:], math.Float32bits(limit(sample)*d.volume))
		}
	}
	return frames * frameBytes, nil
}

func (v *Voice) addTo(mix [][2]float32) {
	// The two sides' powers always sum to one, so a sound is as loud wherever it stands.
	right, left := math.Sincos(float64(v.Pan+1) * math.Pi / 4)
	for i := range mix {
		whole := int(v.at)
		if whole+1 >= len(v.Clip) {
			return
		}
		sample := v.Gain * (v.Clip[whole] + (v.Clip[whole+1]-v.Clip[whole])*float32(v.at-float64(whole)))
		mix[i][0] += sample * float32(left)
		mix[i][1] += sample * float32(right)
		v.at += float64(1 + v.Detune)
	}
}

func (b *Bed) addTo(mix [][2]float32) {
	const slope = 1.0 / Rate
	// The right ear hears the loop a moment early, which makes it wide.
	const lead = Rate / 80
	if b.level == 0 && b.goal == 0 {
		return
	}
	for i := range mix {
		b.level = max(b.level-slope, min(b.goal, b.level+slope))
		mix[i][0] += b.level * b.clip[b.at]
		mix[i][1] += b.level * b.clip[(b.at+lead)%len(b.clip)]
		b.at = (b.at + 1) % len(b.clip)
	}
}

// limit leaves quiet samples alone and bends loud ones so that none passes 1.
func limit(x float32) float32 { return x / float32(math.Sqrt(float64(1+x*x))) }
