package input

import (
	"testing"

	"tiptoe/ai/geom"
	"tiptoe/game/sim/view"
)

func pressing(a Action) (s State) {
	s.Held[a], s.Pressed[a] = true, true
	return s
}

func holding(a Action) (s State) {
	s.Held[a] = true
	return s
}

func TestAPressWaitsForATickAndReachesOnlyThatOne(t *testing.T) {
	var b Buffer
	for _, s := range []State{pressing(Use), pressing(Takedown), {}, {Move: geom.V(1, 0)}} {
		b.Add(s, geom.Vec{}, false)
	}
	first, second := b.Take(), b.Take()
	if !first.Use || !first.Takedown || second.Use || second.Takedown {
		t.Errorf("two ticks got %+v and %+v", first, second)
	}
	if first.MoveX != 127 || second.MoveX != 127 {
		t.Errorf("a held direction reached the ticks as %d and %d", first.MoveX, second.MoveX)
	}
}

func TestACoinFliesOnReleaseToWhereItWasThenAimed(t *testing.T) {
	var b Buffer
	b.Add(pressing(Throw), geom.V(1, 1), false)
	b.Add(holding(Throw), geom.V(2, 2), false)
	if !b.Aiming || b.Take().Throw {
		t.Fatal("holding should aim and not throw")
	}
	b.Add(State{}, geom.V(3, 3), false)
	b.Add(State{}, geom.V(4, 4), false)
	if got := b.Take(); !got.Throw || got.Aim != geom.V(3, 3) || b.Take().Throw {
		t.Errorf("got %+v, want one throw at (3, 3)", got)
	}
}

func TestAButtonThatWentDownElsewhereThrowsNothing(t *testing.T) {
	var b Buffer
	b.Add(holding(Throw), geom.Vec{}, false)
	b.Add(State{}, geom.Vec{}, false)
	if b.Take().Throw {
		t.Error("it threw")
	}
}

func TestSneakingIsHeldOrToggled(t *testing.T) {
	states := []State{pressing(Sneak), {}, pressing(Run), {}, pressing(Sneak), pressing(Sneak)}
	for toggles, want := range map[bool][]view.Gait{
		false: {view.Sneak, view.Walk, view.Run, view.Walk, view.Sneak, view.Sneak},
		true:  {view.Sneak, view.Sneak, view.Run, view.Walk, view.Sneak, view.Walk},
	} {
		var b Buffer
		for i, s := range states {
			b.Add(s, geom.Vec{}, toggles)
			if got := b.Take().Gait; got != want[i] {
				t.Errorf("toggles %v, update %d: gait %d, want %d", toggles, i, got, want[i])
			}
		}
	}
}
