package world_test

import (
	"slices"
	"testing"

	"tiptoe/ai/geom"
	"tiptoe/world"
)

func TestLightFallsFromLitLampsThatHaveAClearRay(t *testing.T) {
	w, at := draw("a.*+b.......")
	w.SetAmbient(0.1)
	lamp := w.AddLamp(at['*'], 4)
	lit := 0.1 + world.Falloff(2, 4)
	expectNear(t, "the light in the room", w.Light(at['a']), lit, 0)
	expectNear(t, "the light at the lamp", w.Light(at['*']), 1, 0)
	expectNear(t, "the light behind the door", w.Light(at['b']), 0.1, 0)
	w.SetOpen(at['+'].Cell(), true)
	expectNear(t, "the light through the door", w.Light(at['b']), lit, 0)
	expectNear(t, "the light far off", w.Light(at['.']), 0.1, 0)
	w.SetLit(lamp, false)
	expectNear(t, "the light when off", w.Light(at['a']), 0.1, 0)
	w.RemoveLamp(lamp)
	w.SetLit(lamp, true)
	expectNear(t, "the light when removed", w.Light(at['a']), 0.1, 0)
}

func TestTheLampIndexMatchesAFullSearch(t *testing.T) {
	const lamps = 80
	w, random := scatter(6, 100, 30, world.Wall)
	for id := range world.LampID(lamps) {
		w.AddLamp(anywhere(w, random), 1+random.Float()*14)
		if id%5 == 4 {
			w.RemoveLamp(id - 2)
		}
	}
	for range 1000 {
		p, half := anywhere(w, random), random.Float()*25
		var light float32
		var want []world.LampID
		for id := range world.LampID(lamps) {
			lamp := w.Lamp(id)
			if lamp.Lit && w.Clear(lamp.Place, p) {
				light += world.Falloff(lamp.Place.Dist(p), lamp.Radius)
			}
			offset := lamp.Place.Sub(p)
			if geom.V(max(geom.Abs(offset.X)-half, 0), max(geom.Abs(offset.Y)-half, 0)).Len() < lamp.Radius {
				want = append(want, id)
			}
		}
		expectNear(t, "the light", w.Light(p), min(light, 1), 1e-6)
		got := w.LampsIn(geom.Rect{Min: p, Max: p}.Grow(half), nil)
		if slices.Sort(got); !slices.Equal(got, want) {
			t.Fatalf("within %v of %v: got %v, want %v", half, p, got, want)
		}
	}
}
