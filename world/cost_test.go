package world_test

import (
	"testing"

	"tiptoe/ai/geom"
	"tiptoe/world"
)

// everydayCalls returns the calls that a tick or a frame makes, on a big map.
func everydayCalls(size int) (*world.World, map[string]func()) {
	w, random := scatter(9, size, 14, world.Wall, world.Wall, world.Door)
	for range size * size / 140 {
		w.AddLamp(anywhere(w, random), 6)
	}
	var cones [1024][]geom.Vec
	for i := range cones {
		cones[i] = cone(onFloor(w, random).Cell().Center(), random.Float()*360, 45, 10)
	}
	next := func() []geom.Vec { return cones[random.Intn(len(cones))] }
	outline, lamps := make([]geom.Vec, 0, 512), make([]world.LampID, 0, 512)
	return w, map[string]func(){
		"Clear":   func() { c := next(); w.Clear(c[0], c[1]) },
		"Fits":    func() { w.Fits(next()[1], 0.4) },
		"Slide":   func() { w.Slide(geom.V(0.31, 0.31), geom.V(-0.04, -0.04), radius) },
		"Light":   func() { w.Light(next()[0]) },
		"LampsIn": func() { w.LampsIn(geom.Rect{Max: geom.V(60, 34)}, lamps) },
		"Outline": func() { c := next(); w.Outline(c[0], c, outline) },
		"Sound": func() {
			c := next()
			w.Spread(c[0], 12)
			for _, listener := range c {
				w.SoundDistance(listener)
			}
		},
	}
}

func TestEverydayCallsDoNotAllocate(t *testing.T) {
	_, calls := everydayCalls(64)
	for name, call := range calls {
		if allocations := testing.AllocsPerRun(500, call); allocations > 0 {
			t.Errorf("%s allocates %v times", name, allocations)
		}
	}
}

func BenchmarkWorld(b *testing.B) {
	w, calls := everydayCalls(2048)
	calls["SnapshotAndRestore"] = func() { w.Restore(w.Snapshot()) }
	for name, call := range calls {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				call()
			}
		})
	}
}
