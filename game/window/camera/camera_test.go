package camera

import (
	"image"
	"testing"

	"tiptoe/ai/geom"
)

func settledView(r *Follower, place, peek geom.Vec) geom.Rect {
	r.Fit(image.Pt(1600, 900), 1)
	r.JumpTo(place)
	for range 200 {
		r.Follow(place, peek)
	}
	return r.Camera.View()
}

func TestASmallLevelIsShownWholeAndHoldsStill(t *testing.T) {
	level := geom.V(30, 14)
	view := settledView(&Follower{LevelSize: level}, geom.V(1, 1), geom.Vec{})
	if !view.Contains(geom.Vec{}) || !view.Contains(level) || view.Max.X-view.Min.X > level.X*1.2 {
		t.Errorf("the view is %v", view)
	}
	if other := settledView(&Follower{LevelSize: level}, geom.V(29, 13), geom.V(1, 0)); other.Min.Dist(view.Min) > 0.01 {
		t.Errorf("the view moved from %v to %v", view, other)
	}
}

func TestPeekingShowsMoreAheadAndKeepsThePlayerInSight(t *testing.T) {
	place := geom.V(100, 100)
	for _, notches := range []float32{-100, 0, 100} {
		r := &Follower{LevelSize: geom.V(900, 900)}
		r.Fit(image.Pt(900, 900), 1)
		r.Zoom(notches)
		level, peeking := settledView(r, place, geom.Vec{}), settledView(r, place, geom.V(0, 1))
		if peeking.Max.Y < level.Max.Y+2 || !peeking.Grow(-0.5).Contains(place) {
			t.Errorf("%v notches: from %v to %v", notches, level, peeking)
		}
	}
}

func TestAPlayerInACornerIsClearOfTheOverlaysPanels(t *testing.T) {
	place := geom.V(1.5, 1.5)
	view := settledView(&Follower{LevelSize: geom.V(200, 200), Margin: geom.V(0.32, 0)}, place, geom.Vec{})
	if across := (place.X - view.Min.X) / (view.Max.X - view.Min.X); across < 0.3 {
		t.Errorf("the player stands %.2f of the way across", across)
	}
}

func TestAWindowOfAnyShapeShowsAsFarAsAGuardSees(t *testing.T) {
	const sight = 8.5
	for _, window := range []image.Point{{1280, 720}, {500, 900}, {390, 844}, {844, 390}, {400, 300}} {
		for _, level := range []geom.Vec{{X: 200, Y: 200}, {X: 40, Y: 10}, {X: 10, Y: 40}} {
			f, place := &Follower{LevelSize: level}, level.Scale(0.3)
			f.Fit(window, 1)
			f.JumpTo(place)
			for _, way := range []geom.Vec{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}} {
				if guard := (geom.Rect{Max: level}).Nearest(place.Add(way.Scale(sight))); !f.Camera.View().Contains(guard) {
					t.Errorf("a window of %v on a level of %v shows %v, and not a guard at %v", window, level, f.Camera.View(), guard)
				}
			}
		}
	}
}
