package paint_test

import (
	"fmt"
	"math"
	"testing"

	"pgregory.net/rapid"

	"tiptoe/ai/geom"
	"tiptoe/game/ui"
	"tiptoe/game/window/render/paint"
)

func TestPickingUndoesDrawing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		number := func(name string, low, high float32) float32 { return rapid.Float32Range(low, high).Draw(t, name) }
		cam := paint.Camera{
			Center: geom.V(number("x", 0, 2048), number("y", 0, 2048)), Zoom: number("zoom", 0.3, 200),
			Width: int(number("width", 1, 3840)), Height: int(number("height", 1, 2160)),
		}
		pixel := geom.V(number("across", 0, 1)*float32(cam.Width), number("down", 0, 1)*float32(cam.Height))
		place := cam.ToWorld(pixel)
		if back := cam.ToScreen(place); back.Dist(pixel) > 0.1 {
			t.Fatalf("pixel %v comes back as %v", pixel, back)
		}
		if !cam.View().Contains(place) {
			t.Fatalf("%v is on screen but not in the view %v", place, cam.View())
		}
	})
}

func TestAShapeCostsTheSameAtAnySize(t *testing.T) {
	for _, size := range []float32{0, 1, 5000} {
		var b paint.Batch
		b.Disc(geom.Vec{}, size, ui.Paper)
		b.Line(geom.Vec{}, geom.V(size, size), 2, ui.Paper)
		if b.Len() != 8 {
			t.Errorf("a disc and a line of size %v take %d vertices, want 8", size, b.Len())
		}
	}
}

func TestWhatCannotBeSeenAddsNothing(t *testing.T) {
	var b paint.Batch
	b.Disc(geom.Vec{}, 5, ui.Nothing)
	b.Polygon([]geom.Vec{{}, {X: 1}}, ui.Paper)
	b.Path([]geom.Vec{{}}, true, 1, ui.Paper)
	if b.Len() != 0 {
		t.Errorf("%d vertices", b.Len())
	}
}

func TestAHugeRingIsBounded(t *testing.T) {
	var b paint.Batch
	b.Ring(geom.Vec{}, 1e7, 1, ui.Paper)
	if b.Len() == 0 || b.Len() > 4000 {
		t.Errorf("%d vertices", b.Len())
	}
}

func TestWaveIsCloseToASine(t *testing.T) {
	for turns := -2.0; turns < 2; turns += 0.01 {
		if got, want := paint.Wave(float32(turns)), math.Sin(2*math.Pi*turns); math.Abs(float64(got)-want) > 0.002 {
			t.Fatalf("Wave(%v) = %v, want %v", turns, got, want)
		}
	}
}

func ExampleCamera() {
	cam := paint.Camera{Center: geom.V(10, 10), Zoom: 40, Width: 1280, Height: 720}
	fmt.Println(cam.ToScreen(geom.V(11, 10)))
	fmt.Println(cam.ToWorld(geom.V(0, 0)))
	// Output:
	// (680.0, 360.0)
	// (-6.0, 1.0)
}
