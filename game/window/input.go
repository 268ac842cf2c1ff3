package window

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"tiptoe/ai/geom"
	"tiptoe/game/window/render"
)

// input reads the keyboard, the mouse and every gamepad, once an update.
type input struct {
	bindings bindings
	labels   [actionCount]string
	pads     gamepads
	cursor   image.Point
	// pointing is set from when the mouse is used until a gamepad is, and padding from then until a key or the mouse is.
	pointing, padding bool
	keys              []ebiten.Key // Pressed in this update.
	repeat            navRepeat
	updates           int
}

// gesture is what the player does in one update, whatever the device.
type gesture struct {
	held, pressed [actionCount]bool
	back          bool
	// move and look are at most 1 long. look is the right stick.
	move, look geom.Vec
	wheel      float32
	// cursor is a pixel, and counts only if pointing is set.
	cursor   geom.Vec
	pointing bool
}

func newInput(b bindings) *input { return &input{bindings: b} }

func (in *input) update() {
	in.pads.update()
	in.keys = inpututil.AppendJustPressedKeys(in.keys[:0])
	cursor := image.Pt(ebiten.CursorPosition())
	switch moved := cursor != in.cursor && in.updates > 0; {
	case in.pads.touched():
		in.pointing, in.padding = false, true
	case moved || inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft):
		in.pointing, in.padding = true, false
	case len(in.keys) > 0:
		in.padding = false
	}
	in.cursor = cursor
	// The layout can change at any time, but asking for a key's name is slow.
	if in.updates%120 == 0 {
		in.rebind(in.bindings)
	}
	in.updates++
}

func (in *input) rebind(b bindings) {
	in.bindings = b
	for a, key := range b {
		in.labels[a] = keyLabel(key)
	}
}

// label names an action's key, or its button while a gamepad is in use.
func (in *input) label(a action) string {
	if name := a.info().buttonName; in.padding && name != "" {
		return name
	}
	return in.labels[a]
}

func (in *input) moveLabel() string {
	if in.padding {
		return in.label(moveUp)
	}
	return in.labels[moveUp] + in.labels[moveLeft] + in.labels[moveDown] + in.labels[moveRight]
}

func (in *input) keyPressed(key ebiten.Key) bool { return slices.Contains(in.keys, key) }

// gesture gathers the gamepads, and the keyboard and the mouse where allowed.
func (in *input) gesture(keyboard, mouse bool) gesture {
	g := gesture{back: in.pads.pressed(padStart) || keyboard && in.keyPressed(backKey)}
	note := func(a action, held, pressed bool) {
		g.held[a], g.pressed[a] = g.held[a] || held, g.pressed[a] || pressed
	}
	for a := range actionCount {
		if button := a.info().button; button != noButton {
			note(a, in.pads.held(button), in.pads.pressed(button))
		}
		for _, key := range [...]ebiten.Key{in.bindings[a], in.bindings.spare(a)} {
			if keyboard && key != noKey {
				note(a, ebiten.IsKeyPressed(key), in.keyPressed(key))
			}
		}
	}
	if mouse {
		note(throw, ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft), inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft))
		note(peek, ebiten.IsMouseButtonPressed(ebiten.MouseButtonRight), false)
		_, wheel := ebiten.Wheel()
		g.wheel = float32(min(max(wheel, -2), 2)) // Browsers report pixels, not notches.
	}
	g.cursor, g.pointing = geom.V(float32(in.cursor.X), float32(in.cursor.Y)), in.pointing
	g.move, g.look = in.pads.left, in.pads.right
	if keys := geom.V(g.axis(moveLeft, moveRight), g.axis(moveUp, moveDown)); !keys.IsZero() {
		g.move = keys.Unit()
	}
	return g
}

// axis returns -1, 0 or 1 for a pair of opposite actions.
func (g *gesture) axis(less, more action) float32 {
	switch {
	case g.held[less] == g.held[more]:
		return 0
	case g.held[less]:
		return -1
	}
	return 1
}

// zoom returns how many notches of the wheel the player zooms in by.
func (g *gesture) zoom() float32 {
	const notchesAnUpdate = 0.15
	return g.wheel + g.axis(zoomOut, zoomIn)*notchesAnUpdate
}

// hud returns the HUD's options, with the names of the keys in use.
func (in *input) hud(scale float32) render.HUD {
	return render.HUD{
		Scale: scale, UseKey: in.label(use), TakedownKey: in.label(takedown), ThrowKey: in.label(throw),
		SneakKey: in.label(sneak), RunKey: in.label(run), PeekKey: in.label(peek), MoveKeys: in.moveLabel(),
	}
}
