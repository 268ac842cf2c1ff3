package sound

import (
	"slices"
	"testing"

	"tiptoe/ai/geom"
	"tiptoe/game/sim/view"
	"tiptoe/game/window/sound/synth"
)

func TestEveryCueHasAnAudibleEffectThatNeitherClipsNorClicks(t *testing.T) {
	for kind, effect := range newEffects() {
		if len(effect.clip) == 0 {
			t.Fatalf("cue %d has no sound", kind)
		}
		peak := max(slices.Max(effect.clip), -slices.Min(effect.clip))
		if !(peak > 0.08 && peak <= 1) {
			t.Errorf("cue %d peaks at %v", kind, peak)
		}
		if first, last := effect.clip[0], effect.clip[len(effect.clip)-1]; first != 0 || last != 0 {
			t.Errorf("cue %d starts at %v and ends at %v", kind, first, last)
		}
	}
}

func TestCuesArePlacedRoundTheListener(t *testing.T) {
	s, listener := newCuePlayer(&synth.Mixer{}), geom.V(50, 50)
	hear := func(kind view.CueKind, x float32) synth.Voice {
		return s.voiceFor(view.Cue{Kind: kind, Place: geom.V(x, 50)}, listener)
	}
	near, far := hear(view.Shot, 47), hear(view.Shot, 70)
	if near.Pan >= 0 || far.Pan <= 0 || far.Gain >= near.Gain || far.Gain == 0 {
		t.Errorf("near left: gain %v, pan %v; far right: gain %v, pan %v", near.Gain, near.Pan, far.Gain, far.Pan)
	}
	if alarm := hear(view.AlarmRaised, 900); alarm.Gain != 1 || alarm.Pan != 0 {
		t.Errorf("a distant alarm has gain %v and pan %v", alarm.Gain, alarm.Pan)
	}

	crowd := slices.Repeat([]view.Cue{{Kind: view.Shout, Place: listener}}, 500)
	s.play(append(crowd, view.Cue{Kind: view.Shot, Place: geom.V(500, 50)}), listener)
	if got := s.mixer.Voices(); got != 1 {
		t.Errorf("500 shouts and a shot out of earshot take %d voices, want 1", got)
	}
}
