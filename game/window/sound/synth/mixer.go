// Package synth makes and mixes sound without a device.
//
//   - To make an effect, describe it as [Note] values and [Render] them, or [RenderLoop] them.
//   - To play effects together, start them on a [Mixer] and read its stereo samples.
//   - To play music, add each [Part] to the mixer and give it a tempo.
package synth

import (
	"encoding/binary"
	"math"
	"slices"
	"sync"

	"tiptoe/ai/geom"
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

	position float64
}

// remaining is how much of the voice is still to be heard.
func (v *Voice) remaining() float32 { return v.Gain * float32(1-v.position/float64(len(v.Clip))) }

// Loop is a looping clip whose gain fades to a target.
type Loop struct {
	clip          Clip
	position      int
	level, target float32
}

// Mixer mixes voices, loops and music. The zero value is silent until given a volume.
// It is safe to use while a device reads it.
type Mixer struct {
	mu     sync.Mutex
	volume float32
	voices []Voice
	loops  []*Loop
	music  sequencer
	mix    [][2]float32
}

// SetVolume sets the loudness of everything, from 0 to 1.
func (m *Mixer) SetVolume(volume float32) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.volume = geom.Clamp(volume, 0, 1)
}

// Start plays a voice. At the limit it takes the place of the faintest, unless it is fainter still.
func (m *Mixer) Start(v Voice) {
	if len(v.Clip) == 0 {
		return
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	if len(m.voices) < MaxVoices {
		m.voices = append(m.voices, v)
		return
	}
	faintest := &m.voices[0]
	for i := range m.voices {
		if m.voices[i].remaining() < faintest.remaining() {
			faintest = &m.voices[i]
		}
	}
	if faintest.remaining() < v.Gain {
		*faintest = v
	}
}

// Voices returns the number of effects that are sounding.
func (m *Mixer) Voices() int {
	m.mu.Lock()
	defer m.mu.Unlock()
	return len(m.voices)
}

// AddLoop adds a loop, silent until faded in. The clip must not be empty.
func (m *Mixer) AddLoop(clip Clip) *Loop {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.loops = append(m.loops, &Loop{clip: clip})
	return m.loops[len(m.loops)-1]
}

// Fade moves a loop to a gain within a second.
func (m *Mixer) Fade(loop *Loop, gain float32) {
	m.mu.Lock()
	defer m.mu.Unlock()
	loop.target = gain
}

// Read fills p with pairs of little-endian float32 samples, left then right. It never ends.
func (m *Mixer) Read(p []byte) (int, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	frames := len(p) / frameBytes
	m.mix = slices.Grow(m.mix[:0], frames)[:frames]
	clear(m.mix)
	m.voices = addVoices(m.voices, m.mix)
	m.music.addTo(m.mix)
	for _, loop := range m.loops {
		loop.addTo(m.mix)
	}
	for i, frame := range m.mix {
		for side, sample := range frame {
			binary.LittleEndian.PutUint32(p[i*frameBytes+side*4:], math.Float32bits(softClip(sample)*m.volume))
		}
	}
	return frames * frameBytes, nil
}

func (v *Voice) addTo(mix [][2]float32) {
	// The two sides' powers always sum to one, so a sound is as loud wherever it stands.
	right, left := math.Sincos(float64(v.Pan+1) * math.Pi / 4)
	for i := range mix {
		whole := int(v.position)
		if whole+1 >= len(v.Clip) {
			return
		}
		sample := v.Gain * (v.Clip[whole] + (v.Clip[whole+1]-v.Clip[whole])*float32(v.position-float64(whole)))
		mix[i][0] += sample * float32(left)
		mix[i][1] += sample * float32(right)
		v.position += float64(1 + v.Detune)
	}
}

func (l *Loop) addTo(mix [][2]float32) {
	const slope = 1.0 / Rate
	// The right ear hears the loop a moment early, which makes it wide.
	const lead = Rate / 80
	if l.level == 0 && l.target == 0 {
		return
	}
	for i := range mix {
		l.level = max(l.level-slope, min(l.target, l.level+slope))
		mix[i][0] += l.level * l.clip[l.position]
		mix[i][1] += l.level * l.clip[(l.position+lead)%len(l.clip)]
		l.position = (l.position + 1) % len(l.clip)
	}
}

// softClip leaves quiet samples alone and compresses loud ones so that none passes 1.
func softClip(x float32) float32 { return x / float32(math.Sqrt(float64(1+x*x))) }
