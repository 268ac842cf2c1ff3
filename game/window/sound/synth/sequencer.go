package synth

import "slices"

// Part is one instrument's share of a piece of music, which it plays over and over.
type Part struct {
	// Steps holds what it starts on each step. It must not be empty.
	Steps [][]Voice

	gain float32
}

// sequencer starts the notes of some parts in time. Its voices are apart from
// the effects', so that neither takes the other's place.
type sequencer struct {
	parts  []*Part
	voices []Voice
	// step counts the steps begun. Each lasts stepFrames, and left of the latest are still to be played.
	step, stepFrames, left int
}

// AddPart adds a part to the music, silent until it is given a gain.
func (m *Mixer) AddPart(part *Part) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.music.parts = append(m.music.parts, part)
}

// SetPartGain sets the loudness of a part's notes from the next one on. A silent part keeps its place in the music.
func (m *Mixer) SetPartGain(part *Part, gain float32) {
	m.mu.Lock()
	defer m.mu.Unlock()
	part.gain = gain
}

// SetTempo sets the steps in a minute, from the next step on. The music starts with the first call.
func (m *Mixer) SetTempo(steps int) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.music.stepFrames = 60 * Rate / steps
}

func (s *sequencer) addTo(mix [][2]float32) {
	for len(mix) > 0 && s.stepFrames > 0 {
		if s.left == 0 {
			s.begin()
		}
		frames := min(s.left, len(mix))
		s.voices = addVoices(s.voices, mix[:frames])
		mix, s.left = mix[frames:], s.left-frames
	}
}

func (s *sequencer) begin() {
	for _, part := range s.parts {
		for _, voice := range part.Steps[s.step%len(part.Steps)] {
			if voice.Gain *= part.gain; voice.Gain > 0 {
				s.voices = append(s.voices, voice)
			}
		}
	}
	s.step, s.left = s.step+1, s.stepFrames
}

// addVoices plays voices into a mix, and returns those that have not ended.
func addVoices(voices []Voice, mix [][2]float32) []Voice {
	for i := range voices {
		voices[i].addTo(mix)
	}
	return slices.DeleteFunc(voices, func(v Voice) bool { return int(v.position)+1 >= len(v.Clip) })
}
