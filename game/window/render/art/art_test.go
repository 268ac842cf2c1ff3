package art_test

import (
	"testing"

	"tiptoe/ai/geom"
	"tiptoe/game/sim/view"
	"tiptoe/game/ui"
	"tiptoe/game/window/render/art"
	"tiptoe/game/window/render/paint"
	"tiptoe/levels"
)

func vertices(size float32, draw func(art.Pen)) int {
	var batch paint.Batch
	draw(art.NewPen(&batch, geom.Vec{}, size))
	return batch.Len()
}

func TestKeysOfDifferentNamesLookDifferent(t *testing.T) {
	names := map[ui.Color]string{}
	for _, name := range []string{"red", "blue", "green", "gold", "cellar", "vault"} {
		color := art.KeyColor(name)
		if other, taken := names[color]; taken {
			t.Errorf("%s looks like %s", name, other)
		}
		names[color] = name
	}
	if art.KeyColor("RED") != art.KeyColor("red") {
		t.Error("letter case changes a key's colour")
	}
}

func TestEveryActivityHasAnEmblem(t *testing.T) {
	bare := vertices(24, func(p art.Pen) { p.Activity(view.Idle, 0.5, 0) })
	for activity := view.LookingAround; activity <= view.Sniffing; activity++ {
		if vertices(24, func(p art.Pen) { p.Activity(activity, 0.5, 0) }) <= bare {
			t.Errorf("activity %d shows an empty plate", activity)
		}
	}
}

func TestASmallGuardIsTwoShapes(t *testing.T) {
	for _, figure := range levels.Figures() {
		draw := func(p art.Pen) { p.Guard(levels.Look{Figure: figure}, view.Calm, art.Motion{}) }
		if small, large := vertices(10, draw), vertices(40, draw); small != 8 || large <= small {
			t.Errorf("a %s takes %d vertices small and %d large", figure, small, large)
		}
	}
}
