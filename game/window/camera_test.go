package window

import (
	"image"
	"testing"

	"tiptoe/ai/geom"
	"tiptoe/game/window/settings"
)

func settledView(r *rig, place, peek geom.Vec) geom.Rect {
	r.aspect = 16.0 / 9
	r.cut(place)
	for range 200 {
		r.follow(place, peek)
	}
	return r.camera(image.Pt(1600, 900), 1).View()
}

func TestASmallLevelIsShownWholeAndHoldsStill(t *testing.T) {
	level := geom.V(30, 14)
	view := settledView(&rig{level: level}, geom.V(1, 1), geom.Vec{})
	if !view.Contains(geom.Vec{}) || !view.Contains(level) || view.Max.X-view.Min.X > level.X*1.2 {
		t.Errorf("the view is %v", view)
	}
	if other := settledView(&rig{level: level}, geom.V(29, 13), geom.V(1, 0)); other.Min.Dist(view.Min) > 0.01 {
		t.Errorf("the view moved from %v to %v", view, other)
	}
}

func TestPeekingShowsMoreAheadAndKeepsThePlayerInSight(t *testing.T) {
	place := geom.V(100, 100)
	for _, notches := range []float32{-100, 0, 100} {
		r := &rig{level: geom.V(900, 900), aspect: 1}
		r.zoom(notches)
		level, peeking := settledView(r, place, geom.Vec{}), settledView(r, place, geom.V(0, 1))
		if peeking.Max.Y < level.Max.Y+2 || !peeking.Grow(-0.5).Contains(place) {
			t.Errorf("%v notches: from %v to %v", notches, level, peeking)
		}
	}
}

func TestAPlayerInACornerIsClearOfTheOverlaysPanels(t *testing.T) {
	place := geom.V(1.5, 1.5)
	view := settledView(&rig{level: geom.V(200, 200), flank: 0.32}, place, geom.Vec{})
	if across := (place.X - view.Min.X) / (view.Max.X - view.Min.X); across < 0.3 {
		t.Errorf("the player stands %.2f of the way across", across)
	}
}

func TestMenusFitAtEveryWindowSizeAndInterfaceSize(t *testing.T) {
	for _, window := range []image.Point{{640, 400}, {800, 500}, {1280, 720}, {1600, 900}, {900, 1600}, {3840, 2160}} {
		for _, density := range []float32{1, 1.25, 2} {
			scale := uiScale(window, density, settings.MaxUISize)
			if scale*menuWidth > float32(window.X)+1 || scale*menuHeight > float32(window.Y)+1 {
				t.Errorf("%v at density %v gets scale %v", window, density, scale)
			}
		}
	}
}
