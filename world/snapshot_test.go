package world_test

import (
	"fmt"
	"strings"
	"testing"

	"tiptoe/ai/geom"
	"tiptoe/world"
)

func describe(w *world.World) string {
	var text strings.Builder
	width, height := w.Size()
	for i := range width * height {
		c := geom.C(i%width, i/width)
		fmt.Fprintln(&text, w.Tile(c), w.IsOpen(c), w.Light(c.Center()))
	}
	fmt.Fprintln(&text, w.LampsIn(geom.Rect{}.Grow(99), nil))
	return text.String()
}

func TestSnapshotsRestoreInAnyOrderAnyNumberOfTimes(t *testing.T) {
	w, random := scatter(8, 18, 3, world.Door)
	var snapshots []*world.Snapshot
	var want []string
	for range 150 {
		for range random.Intn(4) {
			w.SetTile(anywhere(w, random).Cell(), world.Tile(random.Intn(5)))
			w.SetOpen(anywhere(w, random).Cell(), random.Intn(3) > 0)
			w.SetLit(world.LampID(random.Intn(5)), random.Intn(2) > 0)
			w.SetAmbient(random.Float() / 4)
		}
		switch random.Intn(4) {
		case 0:
			w.AddLamp(anywhere(w, random), 6)
		case 1:
			w.RemoveLamp(world.LampID(random.Intn(5)))
		}
		snapshots, want = append(snapshots, w.Snapshot()), append(want, describe(w))
		if i := random.Intn(2 * len(snapshots)); i < len(snapshots) {
			if w.Restore(snapshots[i]); describe(w) != want[i] {
				t.Fatalf("snapshot %d of %d came back changed", i, len(snapshots))
			}
		}
	}
}

func TestTheVersionMovesOnlyWithTiles(t *testing.T) {
	w, at := draw("a+")
	start := w.Snapshot()
	w.SetOpen(at['+'].Cell(), true)
	w.SetTile(at['a'].Cell(), world.Floor)
	w.SetTile(geom.C(-1, 0), world.Floor)
	w.Restore(start)
	untouched := w.Version()
	w.SetTile(at['a'].Cell(), world.Wall)
	edited := w.Version()
	w.Restore(start)
	if untouched != 0 || edited <= untouched || w.Version() <= edited {
		t.Errorf("the versions are %d, %d and %d", untouched, edited, w.Version())
	}
}
