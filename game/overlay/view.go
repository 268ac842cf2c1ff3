package overlay

import (
	"math"

	"tiptoe/ai/geom"
)

// mode is who steers the camera.
type mode uint8

const (
	onPlayer mode = iota
	onGuard
	// onLevel keeps the whole level between the panels, as they open and close.
	onLevel
	free
)

func (o *Overlay) followPlayer() { o.camera = onPlayer }

func (o *Overlay) toggleFollow() {
	if o.camera == onGuard {
		o.camera = free
	} else if o.inspector.selected != nobody {
		o.camera = onGuard
	}
}

// reveal inspects a guard, and follows it if it is out of sight.
func (o *Overlay) reveal(number int) {
	o.inspect(number)
	if guard, present := o.match.Guard(number); present && o.camera != onLevel && !o.clearing().Contains(o.host.Camera.ToScreen(guard.Place)) {
		o.camera = onGuard
	}
}

// centering returns the camera's centre that puts a place in the middle of what the panels leave free.
func (o *Overlay) centering(place geom.Vec) geom.Vec {
	area, camera := o.clearing(), o.host.Camera
	return place.Add(camera.Center.Sub(camera.ToWorld(area.Min.Lerp(area.Max, 0.5))))
}

func (o *Overlay) levelSize() geom.Vec {
	width, height := o.match.World.Size()
	return geom.V(float32(width), float32(height))
}

// wholeZoom is the zoom at which the level just fits between the panels.
func (o *Overlay) wholeZoom() float32 {
	area, size := o.clearing().Grow(-margin*o.panels.kit.Scale), o.levelSize()
	return max(min((area.Max.X-area.Min.X)/size.X, (area.Max.Y-area.Min.Y)/size.Y), 0.05)
}

func (o *Overlay) closestZoom() float32 { return float32(o.host.Camera.Height) / 6 }

func (o *Overlay) showLevel() {
	o.camera, o.host.Camera.Zoom = onLevel, min(o.wholeZoom(), o.closestZoom())
	o.host.Camera.Center = o.centering(o.levelSize().Scale(0.5))
}

// pan moves the level by some pixels, but never out of sight.
func (o *Overlay) pan(pixels geom.Vec) {
	camera, size := o.host.Camera, o.levelSize()
	center := camera.Center.Sub(pixels.Scale(1 / camera.Zoom))
	slack := size.Sub(o.centering(size)).Len()
	o.camera, camera.Center = free, geom.V(max(-slack, min(center.X, size.X+slack)), max(-slack, min(center.Y, size.Y+slack)))
}

// zoom zooms by notches of the wheel, about a pixel or the guard who is followed.
func (o *Overlay) zoom(notches float64, about geom.Vec) {
	camera := o.host.Camera
	if area := o.clearing(); o.camera == onGuard {
		about = area.Min.Lerp(area.Max, 0.5)
	} else {
		o.camera = free
	}
	before := camera.ToWorld(about)
	wanted := camera.Zoom * float32(math.Pow(1.15, max(-3, min(notches, 3))))
	camera.Zoom = min(max(wanted, min(camera.Zoom, 0.7*o.wholeZoom())), o.closestZoom())
	camera.Center = camera.Center.Add(before.Sub(camera.ToWorld(about)))
}

func (o *Overlay) updateView() {
	const ease = 0.2
	if o.camera == onLevel {
		o.showLevel()
	}
	if d := o.inspector.dossier; d != nil && o.camera == onGuard {
		place := o.host.Renderer.Place(d.ID, o.host.Clock.Alpha(1))
		o.host.Camera.Center = o.host.Camera.Center.Lerp(o.centering(place), min(1, ease*float32(max(1, o.host.Clock.Speed))))
	}
}
