package effect

import (
	"slices"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/sim/view"
	"tiptoe/world"
)

const (
	// maxBursts, maxRipples and maxLines are the most flashes, noise rings and texts alive at once.
	maxBursts, maxRipples, maxLines = 96, 8, 4

	rippleLife = fact.Second * 3 / 4
)

// Effect is a cue that is still showing.
type Effect struct {
	view.Cue
	// Start is the tick of the cue, and Life how long it shows.
	Start, Life fact.Tick
}

// Age runs from 0 to 1 over the effect's life. Now is in ticks.
func (e Effect) Age(now float64) float32 {
	return float32(min(max((now-float64(e.Start))/float64(e.Life), 0), 1))
}

// IsOrder reports whether it is a guard's order to others.
func (e Effect) IsOrder() bool { return e.Kind == view.Bark && e.Reach > 0 }

// Set holds the effects that are alive. The zero value is empty.
type Set struct {
	bursts, lines []Effect
	// ripples keeps ended ones beyond its length, so that their samples are reused.
	ripples []ripple
	world   world.Reader
	field   *world.SoundField
}

// Clear drops every effect.
func (s *Set) Clear() { s.bursts, s.lines, s.ripples = s.bursts[:0], s.lines[:0], s.ripples[:0] }

// Lines returns what guards are saying and the messages for the player, oldest first.
func (s *Set) Lines() []Effect { return s.lines }

// Len returns the number of effects alive.
func (s *Set) Len() int { return len(s.bursts) + len(s.lines) + len(s.ripples) }

// Add ends the effects that are over, and starts those of a tick's cues that could show in view.
func (s *Set) Add(cues []view.Cue, tick fact.Tick, shown geom.Rect) {
	over := func(e Effect) bool { return tick >= e.Start+e.Life }
	s.bursts, s.lines = slices.DeleteFunc(s.bursts, over), slices.DeleteFunc(s.lines, over)
	for len(s.ripples) > 0 && over(s.ripples[0].Effect) {
		s.dropRipple()
	}
	for _, cue := range cues {
		if cue.Reach > 0 && shown.Grow(cue.Reach).Contains(cue.Place) {
			s.addRipple(Effect{cue, tick, rippleLife})
		}
		near := shown.Grow(1).Contains(cue.Place) || !cue.Target.IsZero() && shown.Contains(cue.Target)
		if life := burstLife(cue.Kind); life > 0 && near && len(s.bursts) < maxBursts {
			s.bursts = append(s.bursts, Effect{cue, tick, life})
		}
		if cue.Text = messageOf(cue); cue.Text != "" && (cue.Kind != view.Bark || shown.Contains(cue.Place)) {
			s.addLine(Effect{cue, tick, 3*fact.Second/2 + 2*fact.Tick(min(len(cue.Text), 60))}, shown.Min.Lerp(shown.Max, 0.5))
		}
	}
}

// addLine lets a guard interrupt only itself, and keeps one place for the newest message. Orders come before other talk,
// and talk near the middle of the screen before talk that is well further out.
func (s *Set) addLine(line Effect, middle geom.Vec) {
	bark := line.Kind == view.Bark
	if bark && !line.IsOrder() && slices.ContainsFunc(s.lines, func(old Effect) bool { return old.IsOrder() && old.Who == line.Who }) {
		return
	}
	s.lines = slices.DeleteFunc(s.lines, func(old Effect) bool {
		return bark == (old.Kind == view.Bark) && (!bark || old.Who == line.Who)
	})
	echo := slices.ContainsFunc(s.lines, func(old Effect) bool { return old.Text == line.Text })
	const wellFurther = 3 // Tiles.
	if talk, distance := s.furthestTalk(middle); bark && !echo && talk >= 0 && len(s.lines) >= maxLines-1 && (line.IsOrder() || distance > line.Place.Dist(middle)+wellFurther) {
		s.lines = slices.Delete(s.lines, talk, talk+1)
	}
	if !bark || !echo && len(s.lines) < maxLines-1 {
		s.lines = append(s.lines, line)
	}
}

// furthestTalk returns the bark that is furthest from a place and no order, or -1.
func (s *Set) furthestTalk(from geom.Vec) (index int, distance float32) {
	index = -1
	for i, line := range s.lines {
		if d := line.Place.Dist(from); line.Kind == view.Bark && !line.IsOrder() && d >= distance {
			index, distance = i, d
		}
	}
	return index, distance
}

// addRipple keeps most places for the player's noises, which also push out the oldest.
func (s *Set) addRipple(e Effect) {
	if byGuard(e.Kind) && len(s.ripples) >= maxRipples/4 {
		return
	}
	if len(s.ripples) == maxRipples {
		s.dropRipple()
	}
	s.ripples = slices.Grow(s.ripples, 1)[:len(s.ripples)+1]
	last := &s.ripples[len(s.ripples)-1]
	*last = ripple{Effect: e, distances: last.distances[:0]}
}

func (s *Set) dropRipple() {
	oldest, last := s.ripples[0], len(s.ripples)-1
	copy(s.ripples, s.ripples[1:])
	s.ripples[last] = oldest
	s.ripples = s.ripples[:last]
}

func byGuard(kind view.CueKind) bool {
	return kind == view.Shout || kind == view.Shot || kind == view.Bark
}
