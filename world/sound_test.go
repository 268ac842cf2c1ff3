package world_test

import (
	"testing"

	"tiptoe/ai/geom"
	"tiptoe/world"
)

func heardAt(t *testing.T, w *world.World, from, to geom.Vec) float32 {
	t.Helper()
	w.Spread(from, 30)
	distance, heard := w.SoundDistance(to)
	if !heard {
		t.Fatalf("%v is not heard at %v", from, to)
	}
	return distance
}

func TestSoundInTheOpenReachesATrueCircle(t *testing.T) {
	w, from := openField(40), geom.V(20.2, 19.9)
	w.Spread(from, 12)
	for degrees := range 360 {
		dir := geom.Heading(float32(degrees))
		distance, inside := w.SoundDistance(from.Add(dir.Scale(11.99)))
		if _, outside := w.SoundDistance(from.Add(dir.Scale(12.01))); !inside || outside {
			t.Fatalf("the edge is off at %d degrees", degrees)
		}
		expectNear(t, "the distance", distance, 11.99, 1e-3)
	}
}

func TestSoundGoesRoundWalls(t *testing.T) {
	w, at := draw(`
		.........
		....#....
		....#....
		....#....
		a...#...b`)
	tight := 2*at['a'].Dist(geom.V(4, 1)) + 1
	expectNear(t, "the way round", heardAt(t, w, at['a'], at['b']), tight+0.3, 0.3)
	w.Spread(at['a'], tight-0.5)
	if _, heard := w.SoundDistance(at['b']); heard {
		t.Error("a sound that is too short for the way round is heard")
	}
}

func TestSoundBehindAPillarIsNearlyStraightInEveryDirection(t *testing.T) {
	for degrees := range 90 {
		w, from, dir := openField(30), geom.V(2.3, 2.6), geom.Heading(float32(degrees))
		w.SetTile(from.Add(dir.Scale(10)).Cell(), world.Wall)
		expectNear(t, "the distance", heardAt(t, w, from, from.Add(dir.Scale(20))), 20.5, 0.5)
	}
}

func TestClosedDoorsAndWindowsMuffleSound(t *testing.T) {
	for picture, want := range map[string]float32{"a.o.b": 4, "a.+.b": 4 + world.Muffling, "a+.=b": 4 + 2*world.Muffling} {
		w, at := draw(picture)
		expectNear(t, picture, heardAt(t, w, at['a'], at['b']), want, 0.02)
	}
	w, at := draw("a.+.b")
	w.SetOpen(at['+'].Cell(), true)
	expectNear(t, "through an open door", heardAt(t, w, at['a'], at['b']), 4, 0)
}

func TestASoundFieldAnswersTheSameInAnyOrder(t *testing.T) {
	w, random := scatter(10, 30, 5, world.Wall, world.Window)
	fresh, from := w.NewSoundField(), onFloor(w, random)
	w.Spread(from, 40)
	for range 500 {
		p := anywhere(w, random)
		fresh.Spread(from, 40)
		want, _ := fresh.SoundDistance(p)
		got, _ := w.SoundDistance(p)
		expectNear(t, "the distance", got, want, 0)
	}
}

func TestSoundFillsJustTheRoomThatItIsIn(t *testing.T) {
	w, random := scatter(11, 40, 3, world.Wall)
	for range 30 {
		from := onFloor(w, random)
		room := map[geom.Cell]bool{from.Cell(): true}
		for queue := []geom.Cell{from.Cell()}; len(queue) > 0; queue = queue[1:] {
			for _, side := range geom.Sides {
				if c := queue[0].Add(side); w.Walkable(c) && !room[c] {
					room[c], queue = true, append(queue, c)
				}
			}
		}
		w.Spread(from, 1000)
		for i := range 40 * 40 {
			c := geom.C(i%40, i/40)
			if _, heard := w.SoundDistance(c.Center()); heard != room[c] {
				t.Fatalf("from %v at %v: heard is %v", from, c, heard)
			}
		}
	}
}

func TestReachOnlyCutsASoundOff(t *testing.T) {
	w, random := scatter(5, 30, 4, world.Wall, world.Wall, world.Door)
	far := w.NewSoundField()
	for range 200 {
		from, reach := onFloor(w, random), random.Float()*14
		w.Spread(from, reach)
		far.Spread(from, 100)
		for range 200 {
			p := anywhere(w, random)
			want, carries := far.SoundDistance(p)
			if got, heard := w.SoundDistance(p); heard != (carries && want <= reach) || heard && got != want {
				t.Fatalf("from %#v to %#v within %v: got %v, %v; it is %v", from, p, reach, got, heard, want)
			}
		}
	}
}
