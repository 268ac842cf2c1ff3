package window

import (
	"image"
	"math"

	"tiptoe/ai/geom"
	"tiptoe/game/window/render"
)

const (
	// usualSpan is how many tiles the window's height shows, and the others are the limits of zooming.
	usualSpan, leastSpan, mostSpan = 18, 7, 120
	// verge is how many tiles show round a level. A view that scrolls goes a
	// share of its height further, so that a player in a corner is clear of the HUD.
	verge, hudShare = 2, 0.1
	// ease is the share of the remaining way that the camera goes in an update.
	ease = 0.12
)

// shot is a framing that does not depend on the window's size.
type shot struct {
	center geom.Vec
	span   float32 // Tiles from the top of the window to the bottom.
}

// rig moves the camera once an update; frames are drawn between its last two shots.
type rig struct {
	before, now shot
	// chosen is the span that the player zoomed to, or 0 to frame the level.
	chosen float32
	level  geom.Vec // The level's size.
	aspect float32
	// flank is the share of the width, at either side, that whatever is followed must stay out of.
	flank float32
}

// resting returns the span that the rig is heading for.
func (r *rig) resting() float32 {
	if r.chosen > 0 {
		return r.chosen
	}
	// A level that nearly fits is shown whole.
	if whole := r.whole(); whole < usualSpan*1.35 {
		return max(whole, usualSpan*0.65)
	}
	return usualSpan
}

func (r *rig) whole() float32 { return max(r.level.Y+2*verge, (r.level.X+2*verge)/r.aspect) }

// zoom moves in by a number of the wheel's notches.
func (r *rig) zoom(notches float32) {
	if notches != 0 {
		span := r.resting() * float32(math.Pow(0.87, float64(notches)))
		r.chosen = min(max(span, leastSpan), max(r.whole(), usualSpan), mostSpan)
	}
}

// follow eases toward a place. peek, at most 1 long, leans the view as far as leaves the place in sight.
func (r *rig) follow(place, peek geom.Vec) {
	r.before = r.now
	r.now.span += (r.resting() - r.now.span) * ease * 1.5
	lean := geom.V(peek.X*r.aspect, peek.Y).Scale(0.36 * r.now.span)
	r.now.center = r.now.center.Lerp(r.goal(place, lean), ease)
}

// cut jumps to a place.
func (r *rig) cut(place geom.Vec) {
	r.now.span = r.resting()
	r.now.center = r.goal(place, geom.Vec{})
	r.before = r.now
}

// adopt carries on from where somebody else has put the camera.
func (r *rig) adopt(camera render.Camera) {
	r.now = shot{camera.Center, float32(camera.Height) / camera.Zoom}
	r.before = r.now
}

func (r *rig) goal(place, lean geom.Vec) geom.Vec {
	center := r.within(place.Add(lean))
	if r.flank > 0 {
		room := max(0.5-r.flank, 0) * r.now.span * r.aspect
		center.X = min(max(center.X, place.X-room), place.X+room)
	}
	return center
}

// within returns the nearest centre that wastes no view on what lies outside the level.
func (r *rig) within(center geom.Vec) geom.Vec {
	hold := func(at, size, shown float32) float32 {
		slack := max(0, size/2+verge-shown/2)
		slack += min(slack, r.now.span*hudShare)
		return min(max(at, size/2-slack), size/2+slack)
	}
	return geom.V(hold(center.X, r.level.X, r.now.span*r.aspect), hold(center.Y, r.level.Y, r.now.span))
}

// camera returns the view at a phase between the last two updates.
func (r *rig) camera(window image.Point, phase float32) render.Camera {
	span := r.before.span + (r.now.span-r.before.span)*phase
	return render.Camera{
		Center: r.before.center.Lerp(r.now.center, phase),
		Zoom:   float32(window.Y) / span,
		Width:  window.X, Height: window.Y,
	}
}
