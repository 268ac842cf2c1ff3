package sound

import (
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/sim/view"
	"tiptoe/game/window/sound/synth"
)

// tension is how the run feels, which the music follows.
type tension uint8

const (
	calm tension = iota
	search
	chase
	tensions
)

const (
	// concernTiles is how near a roused guard must be to change the music.
	concernTiles = 16
	// lingering is how long a tension outlasts its cause, so that a pillar does not end a chase.
	lingering = 4 * fact.Second
)

// stepsAMinute is the tempo at each tension, in eighth notes.
var stepsAMinute = [tensions]int{calm: 176, search: 216, chase: 296}

// music plays the score on a mixer. It needs no device.
type music struct {
	mixer *synth.Mixer
	score []line
	// heard is the tension that is playing, and since is when it last had a cause.
	heard  tension
	since  fact.Tick
	guards []view.Guard
}

func newMusic(mixer *synth.Mixer) *music {
	m := &music{mixer: mixer, score: newScore()}
	for _, l := range m.score {
		mixer.AddPart(l.part)
	}
	return m
}

// follow fits the music to a run. Without one it is calm, and after the end it makes way for the last cue.
func (m *music) follow(run view.Scene, gain float32) {
	switch {
	case run == nil:
		m.heard = calm
	case run.Player().Out:
		gain = 0
	default:
		if now, felt := run.Now(), m.tensionOf(run); felt >= m.heard || now < m.since || now > m.since+lingering {
			m.heard, m.since = felt, now
		}
	}
	m.mixer.SetTempo(stepsAMinute[m.heard])
	for _, l := range m.score {
		m.mixer.SetPartGain(l.part, gain*l.gains[m.heard])
	}
}

// tensionOf is a chase while a guard nearby sees the player, and a search while one is roused or the alarm rings.
func (m *music) tensionOf(run view.Scene) (felt tension) {
	if run.Status().AlarmLeft > 0 {
		felt = search
	}
	place := run.Pose(run.Player().ID).Place
	m.guards = run.GuardsIn(geom.Rect{Min: place, Max: place}.Grow(concernTiles), m.guards[:0])
	for i := range m.guards {
		switch g := &m.guards[i]; {
		case g.Down:
		case g.Mood == view.Alert:
			return chase
		case g.Mood != view.Calm:
			felt = search
		}
	}
	return felt
}
