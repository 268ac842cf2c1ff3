package overlay

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"tiptoe/ai/geom"
	"tiptoe/game/window/editor"
)

// grip is what a press of the mouse has taken hold of, until its release.
type grip uint8

const (
	noGrip grip = iota
	panelGrip
	// clickGrip becomes a panGrip once the cursor has moved.
	clickGrip
	panGrip
	toolGrip
)

// pointer is the state of the mouse.
type pointer struct {
	grip   grip
	button ebiten.MouseButton
	// start is the pixel of the press, and last that of the previous update.
	start, last geom.Vec
	owned       bool
}

func (o *Overlay) updatePointer() {
	p, pixel := &o.pointer, image.Pt(ebiten.CursorPosition())
	cursor, onPanel := vec(pixel), o.panels.screen.Covers(pixel)
	buttons := []ebiten.MouseButton{ebiten.MouseButtonLeft, ebiten.MouseButtonRight, ebiten.MouseButtonMiddle}
	if at := slices.IndexFunc(buttons, inpututil.IsMouseButtonJustPressed); at >= 0 && p.grip == noGrip {
		p.button, p.start, p.last = buttons[at], cursor, cursor
		p.grip = o.take(cursor, onPanel)
	}
	p.owned = onPanel || p.grip != noGrip || o.camera != onPlayer
	if p.grip != noGrip {
		o.hold(cursor, onPanel)
	}
	if _, notches := ebiten.Wheel(); notches != 0 && !onPanel && o.camera != onPlayer {
		o.zoom(notches, cursor)
	}
	p.last = cursor
}

// take handles a press.
func (o *Overlay) take(cursor geom.Vec, onPanel bool) grip {
	if onPanel {
		return panelGrip
	}
	o.panels.screen.StopTyping()
	if o.pointer.button == ebiten.MouseButtonLeft && o.pressTool(o.host.Camera.ToWorld(cursor)) {
		return toolGrip
	}
	return clickGrip
}

// hold handles a button that is down, or has just come up.
func (o *Overlay) hold(cursor geom.Vec, onPanel bool) {
	const slack = 5
	p, place := &o.pointer, o.host.Camera.ToWorld(cursor)
	if p.grip == clickGrip && cursor.Dist(p.start) > slack*o.panels.kit.Scale {
		p.grip, p.last = panGrip, p.start
	}
	released := !ebiten.IsMouseButtonPressed(p.button)
	switch {
	case p.grip == panGrip:
		o.pan(cursor.Sub(p.last))
	case p.grip == toolGrip && !onPanel:
		o.dragTool(place, released)
	case p.grip == clickGrip && released && p.button == ebiten.MouseButtonLeft:
		if near := o.guardsAt(place, 1); len(near) > 0 {
			o.inspect(near[0])
		}
	}
	if released {
		p.grip = noGrip
	}
}

// reach returns how far from the cursor, in tiles, a number of guards are picked.
func (o *Overlay) reach(count int) float32 {
	const leastPoints = 14
	return max(0.8*geom.Sqrt(float32(count))*min(float32(count), 2), leastPoints*o.panels.kit.Scale/o.host.Camera.Zoom)
}

func (o *Overlay) guardsAt(place geom.Vec, count int) []int {
	return editor.Nearest(o.match, place, o.reach(count), count)
}
