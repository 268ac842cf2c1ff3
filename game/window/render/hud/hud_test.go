package hud

import (
	"testing"

	"tiptoe/ai/geom"
)

func TestTheLayoutKeepsThingsApartAndOnScreen(t *testing.T) {
	var l layout
	l.reset(geom.Rect{Max: geom.V(200, 100)})
	size, corner, spare := geom.V(60, 20), geom.V(-50, -50), geom.V(100, 50)
	if area, ok := l.place(size, corner, spare); !ok || area != sized(geom.Vec{}, size) {
		t.Errorf("the first is at %v, want the corner", area)
	}
	if area, ok := l.place(size, corner, spare); !ok || area != around(spare, size) {
		t.Errorf("the second is at %v, want its spare place", area)
	}
	if area, ok := l.place(size, corner, spare); ok {
		t.Errorf("the third is piled on at %v", area)
	}
}

func TestAMarkerStandsOnTheLineToItsThreat(t *testing.T) {
	screen := geom.Rect{Max: geom.V(200, 100)}
	for threat, want := range map[geom.Vec]geom.Vec{{X: 500, Y: 150}: {X: 200, Y: 75}, {X: 100, Y: -50}: {X: 100}, {X: 100, Y: 50}: {X: 100, Y: 50}} {
		if got := toward(screen, threat); got.Dist(want) > 0.01 {
			t.Errorf("a threat at %v is marked at %v, want %v", threat, got, want)
		}
	}
}

func TestTheMinimapShowsASmallMapWholeAndFollowsThePlayerOnALargeOne(t *testing.T) {
	for _, c := range []struct {
		width, height int
		player        geom.Vec
		want          geom.Rect
	}{
		{12, 5, geom.V(1, 1), geom.Rect{Max: geom.V(12, 5)}},
		{64, 30, geom.V(60, 2), geom.Rect{Max: geom.V(64, 30)}},
		{1800, 1800, geom.V(900, 900), around(geom.V(900, 900), geom.V(96, 68))},
		{1800, 1800, geom.V(1, 1799), sized(geom.V(0, 1732), geom.V(96, 68))},
		{2048, 3, geom.V(500, 1), sized(geom.V(452, 0), geom.V(96, 3))},
	} {
		cam := minimapCamera(c.width, c.height, c.player, 2)
		if view := cam.View(); view.Min.Dist(c.want.Min) > 0.1 || view.Max.Dist(c.want.Max) > 0.1 {
			t.Errorf("%dx%d shows %v, want %v", c.width, c.height, view, c.want)
		}
		if cam.Width > 2*mapWidth || cam.Height > 2*mapHeight {
			t.Errorf("%dx%d takes %dx%d pixels", c.width, c.height, cam.Width, cam.Height)
		}
	}
}

func TestASignNamesTheKeysAsTheyAreBoundNow(t *testing.T) {
	var sign signText
	const source = "{move} moves, {use} opens. 100% {sic} [b]"
	if got, want := sign.of(source, Options{MoveKeys: "ZQSD", UseKey: "E"}), "ZQSD moves, E opens. 100% {sic} [b]"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if got, want := sign.of(source, Options{MoveKeys: "{use}", UseKey: "X"}), "{use} moves, X opens. 100% {sic} [b]"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
