package window

import (
	"testing"

	"tiptoe/ai/geom"
	"tiptoe/game/sim/actor"
)

func pressing(a action) (g gesture) {
	g.held[a], g.pressed[a] = true, true
	return g
}

func holding(a action) (g gesture) {
	g.held[a] = true
	return g
}

func TestAPressWaitsForATickAndReachesOnlyThatOne(t *testing.T) {
	var in intent
	for _, g := range []gesture{pressing(use), pressing(takedown), {}, {move: geom.V(1, 0)}} {
		in.note(g, geom.Vec{}, false)
	}
	first, second := in.take(), in.take()
	if !first.Use || !first.Takedown || second.Use || second.Takedown {
		t.Errorf("two ticks got %+v and %+v", first, second)
	}
	if first.MoveX != 127 || second.MoveX != 127 {
		t.Errorf("a held direction reached the ticks as %d and %d", first.MoveX, second.MoveX)
	}
}

func TestACoinFliesOnReleaseToWhereItWasThenAimed(t *testing.T) {
	var in intent
	in.note(pressing(throw), geom.V(1, 1), false)
	in.note(holding(throw), geom.V(2, 2), false)
	if !in.aiming || in.take().Throw {
		t.Fatal("holding should aim and not throw")
	}
	in.note(gesture{}, geom.V(3, 3), false)
	in.note(gesture{}, geom.V(4, 4), false)
	if got := in.take(); !got.Throw || got.Aim != geom.V(3, 3) || in.take().Throw {
		t.Errorf("got %+v, want one throw at (3, 3)", got)
	}
}

func TestAButtonThatWentDownElsewhereThrowsNothing(t *testing.T) {
	var in intent
	in.note(holding(throw), geom.Vec{}, false)
	in.note(gesture{}, geom.Vec{}, false)
	if in.take().Throw {
		t.Error("it threw")
	}
}

func TestSneakingIsHeldOrToggled(t *testing.T) {
	gestures := []gesture{pressing(sneak), {}, pressing(run), {}, pressing(sneak), pressing(sneak)}
	for toggles, want := range map[bool][]actor.Gait{
		false: {actor.Sneak, actor.Walk, actor.Run, actor.Walk, actor.Sneak, actor.Sneak},
		true:  {actor.Sneak, actor.Sneak, actor.Run, actor.Walk, actor.Sneak, actor.Walk},
	} {
		var in intent
		for i, g := range gestures {
			in.note(g, geom.Vec{}, toggles)
			if got := in.take().Gait; got != want[i] {
				t.Errorf("toggles %v, update %d: gait %d, want %d", toggles, i, got, want[i])
			}
		}
	}
}
