// Package camera moves the view over a level: it follows a place, zooms, and keeps within the level.
package camera

import (
	"image"
	"math"

	"tiptoe/ai/geom"
	"tiptoe/game/window/render/paint"
)

const (
	// defaultSpan is how many tiles the window's shorter side shows, and the others are the limits of zooming.
	defaultSpan, minSpan, maxSpan = 18, 7, 120
	// border is how many tiles show round a level. A view that scrolls goes a
	// share of its span further, so that a player in a corner is clear of the HUD.
	border, hudShare = 2, 0.1
	// ease is the share of the remaining way that the camera goes in an update.
	ease = 0.12
)

// framing is a view that does not depend on the window's size.
type framing struct {
	center geom.Vec
	span   float32 // Tiles along the window's shorter side.
}

// Follower moves a camera once an update, and interpolates it for the frames in between. Call Fit first.
type Follower struct {
	// Camera is the one transform for drawing and for picking.
	Camera    paint.Camera
	LevelSize geom.Vec
	// Span is the tiles along the window's shorter side that were zoomed to, or 0 to suit the level.
	Span float32
	// Margin is the share of the width and of the height, at either edge, that the followed place stays out of.
	Margin geom.Vec
	// Released is set from Release until the next Follow, while other code writes Camera.
	Released bool

	previous, current framing
}

// TargetSpan returns the span that the camera is heading for.
func (f *Follower) TargetSpan() float32 {
	if f.Span > 0 {
		return f.Span
	}
	// A level that nearly fits is shown whole.
	if whole := f.wholeLevelSpan(); whole < defaultSpan*1.35 {
		return max(whole, defaultSpan*0.65)
	}
	return defaultSpan
}

func (f *Follower) shorterSide() float32 { return float32(min(f.Camera.Width, f.Camera.Height)) }

// shape is the window's size in shorter sides.
func (f *Follower) shape() geom.Vec { return f.Camera.Screen().Max.Scale(1 / f.shorterSide()) }

func (f *Follower) wholeLevelSpan() float32 {
	return max((f.LevelSize.Y+2*border)/f.shape().Y, (f.LevelSize.X+2*border)/f.shape().X)
}

// Zoom moves in by a number of the wheel's notches.
func (f *Follower) Zoom(notches float32) {
	if notches != 0 {
		span := f.TargetSpan() * float32(math.Pow(0.87, float64(notches)))
		f.Span = min(max(span, minSpan), max(f.wholeLevelSpan(), defaultSpan), maxSpan)
	}
}

// Follow eases toward a place. peek, at most 1 long, shifts the view as far as leaves the place in sight.
func (f *Follower) Follow(place, peek geom.Vec) {
	f.previous, f.Released = f.current, false
	f.current.span += (f.TargetSpan() - f.current.span) * ease * 1.5
	shift := geom.V(peek.X*f.shape().X, peek.Y*f.shape().Y).Scale(0.36 * f.current.span)
	f.current.center = f.current.center.Lerp(f.centerFor(place, shift), ease)
	f.interpolate(1)
}

// JumpTo moves to a place at once.
func (f *Follower) JumpTo(place geom.Vec) {
	f.current.span = f.TargetSpan()
	f.current.center = f.centerFor(place, geom.Vec{})
	f.previous = f.current
	f.interpolate(1)
}

// Release is called instead of Follow while other code moves Camera. Following then goes on from there.
func (f *Follower) Release() {
	f.current = framing{f.Camera.Center, f.shorterSide() / f.Camera.Zoom}
	f.previous, f.Released = f.current, true
}

// Fit sets Camera for a window, at a phase between the last two updates.
func (f *Follower) Fit(window image.Point, phase float32) {
	f.Camera.Width, f.Camera.Height = window.X, window.Y
	f.interpolate(phase)
}

func (f *Follower) interpolate(phase float32) {
	if span := f.previous.span + (f.current.span-f.previous.span)*phase; span > 0 && !f.Released {
		f.Camera.Center, f.Camera.Zoom = f.previous.center.Lerp(f.current.center, phase), f.shorterSide()/span
	}
}

// centerFor returns the centre nearest to place plus shift that wastes no view on what lies outside the level.
func (f *Follower) centerFor(place, shift geom.Vec) geom.Vec {
	shown := f.shape().Scale(f.current.span)
	along := func(at, shift, size, shown, margin float32) float32 {
		slack := max(0, size/2+border-shown/2)
		slack += min(slack, f.current.span*hudShare)
		center := geom.Clamp(at+shift, size/2-slack, size/2+slack)
		if margin > 0 {
			room := max(0.5-margin, 0) * shown
			center = geom.Clamp(center, at-room+min(shift, 0), at+room+max(shift, 0))
		}
		return center
	}
	return geom.V(along(place.X, shift.X, f.LevelSize.X, shown.X, f.Margin.X), along(place.Y, shift.Y, f.LevelSize.Y, shown.Y, f.Margin.Y))
}
