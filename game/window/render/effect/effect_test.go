package effect

import (
	"fmt"
	"testing"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/sim/view"
	"tiptoe/world"
)

func screenful() geom.Rect { return geom.Rect{Max: geom.V(32, 18)} }

func TestAnEffectAgesAndEnds(t *testing.T) {
	var s Set
	s.Add([]view.Cue{{Kind: view.CoinThrown, Place: geom.V(1, 1), Target: geom.V(5, 1)}}, 100, screenful())
	if age := s.bursts[0].Age(100 + float64(view.CoinFlight)/2); age != 0.5 {
		t.Errorf("halfway through its flight a coin's age is %v", age)
	}
	if s.Add(nil, 99+view.CoinFlight, screenful()); s.Len() != 1 {
		t.Error("the coin is gone before it lands")
	}
	if s.Add(nil, 100+view.CoinFlight, screenful()); s.Len() != 0 {
		t.Error("the coin flies on after it lands")
	}
}

func TestOnlyWhatReachesTheViewIsKept(t *testing.T) {
	for _, c := range []struct {
		name string
		cue  view.Cue
		want int
	}{
		{"a distant takedown", view.Cue{Kind: view.Takedown, Place: geom.V(90, 5)}, 0},
		{"a distant bark", view.Cue{Kind: view.Bark, Place: geom.V(90, 5), Text: "Hm?"}, 0},
		{"a shot into view", view.Cue{Kind: view.Shot, Place: geom.V(40, 5), Target: geom.V(30, 5)}, 1},
		{"a noise that carries into view", view.Cue{Kind: view.Noise, Place: geom.V(36, 5), Reach: 6}, 1},
		{"a noise that does not", view.Cue{Kind: view.Noise, Place: geom.V(36, 5), Reach: 3}, 0},
		{"a message", view.Cue{Kind: view.ExitOpened, Place: geom.V(90, 5)}, 1},
	} {
		var s Set
		if s.Add([]view.Cue{c.cue}, 0, screenful()); s.Len() != c.want {
			t.Errorf("%s leaves %d effects, want %d", c.name, s.Len(), c.want)
		}
	}
}

func TestACrowdNeitherPilesUpNorDrownsThePlayer(t *testing.T) {
	var s Set
	facts, place := fact.NewStore(), geom.V(5, 5)
	var cues []view.Cue
	for i := range 500 {
		cues = append(cues,
			view.Cue{Kind: view.Bark, Place: place, Who: facts.Spawn(), Text: fmt.Sprint("Halt ", i)},
			view.Cue{Kind: view.Shot, Place: place, Reach: 12})
	}
	s.Add(append(cues, view.Cue{Kind: view.DoorLocked, Place: place, Reach: 2, Text: "red"}), 0, screenful())
	if len(s.lines) > maxLines || len(s.ripples) > maxRipples || len(s.bursts) > maxBursts {
		t.Errorf("%d lines, %d rings and %d flashes", len(s.lines), len(s.ripples), len(s.bursts))
	}
	if s.lines[len(s.lines)-1].Text != "Locked. It needs the red key." || s.ripples[len(s.ripples)-1].Kind != view.DoorLocked {
		t.Error("the player's message or noise was left out")
	}
}

func TestARingLiesWhereHearingEndsAlsoRoundAWall(t *testing.T) {
	const size, reach = 24, 8
	w := world.New(size, size, make([]world.Tile, size*size))
	for y := range 12 {
		w.SetTile(geom.C(12, y), world.Wall)
	}
	r := ripple{Effect: Effect{Cue: view.Cue{Place: geom.V(10.3, 9.6), Reach: reach}}}
	r.measure(w.NewSoundField())

	w.Spread(r.Place, 2*reach)
	bent := 0
	for point := range r.front(reach) {
		if distance, _ := w.SoundDistance(point); geom.Abs(distance-reach) > 0.2 {
			t.Errorf("the ring passes %v, where sound has gone %v tiles", point, distance)
		}
		if point.Dist(r.Place) < reach-1 {
			bent++
		}
	}
	if bent == 0 {
		t.Error("the wall does not shorten the ring")
	}
}

func TestTalkBesideThePlayerIsNotLostToTalkAtTheEdgeOfTheScreen(t *testing.T) {
	var s Set
	facts := fact.NewStore()
	for _, x := range []float32{3, 1, 2, 4, 16} {
		s.Add([]view.Cue{{Kind: view.Bark, Place: geom.V(x, 9), Who: facts.Spawn(), Text: fmt.Sprint(x)}}, 0, screenful())
	}
	var said string
	for _, line := range s.Lines() {
		said += line.Text + " "
	}
	if said != "3 2 16 " {
		t.Errorf("the lines are from %s", said)
	}
}
