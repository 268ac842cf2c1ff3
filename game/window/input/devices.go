// Package input turns the keyboard, the mouse, gamepads and a touch screen into actions, menu navigation and a match's controls.
package input

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"tiptoe/ai/geom"
	"tiptoe/game/ui"
	"tiptoe/game/window/touch"
)

// Device is a way to play.
type Device uint8

// The devices. The mouse goes with the keyboard.
const (
	Keyboard Device = iota
	Gamepad
	Touch
)

// Devices reads the keyboard, the mouse, every gamepad and the touch screen.
type Devices struct {
	Bindings Bindings // Change it with Rebind.
	Buttons  Buttons
	// Using is the device that was used last.
	Using Device
	// Touch is the controls on the screen. Whoever shows them arranges them.
	Touch touch.Controls

	usingMouse bool // From when the mouse is used until a gamepad or a finger is.
	labels     [ActionCount]string
	pads       gamepads
	cursor     image.Point
	keys       []ebiten.Key // Pressed in this update.
	repeat     keyRepeat
	updates    int
}

// State is what the player does in one update, whatever the device.
type State struct {
	Held, Pressed [ActionCount]bool
	Back          bool
	// Move and Look are at most 1 long. Look is the right stick.
	Move, Look geom.Vec
	// Stick is the thumb stick, which sets the gait. It is nil unless the touch screen is in use.
	Stick *touch.Stick
	// CancelThrow is set when a finger lets go of a throw without making it.
	CancelThrow bool
	// Zoom is in notches of the wheel, and positive to zoom in.
	Zoom float32
	// Cursor is a pixel, and counts only if UsingMouse is set.
	Cursor                   geom.Vec
	UsingMouse, PeekAtCursor bool
}

// Update reads the devices. Call it once, at the start of each update.
func (d *Devices) Update() {
	d.pads.update()
	d.keys = inpututil.AppendJustPressedKeys(d.keys[:0])
	ui.UpdatePointer()
	pointer := ui.CurrentPointer()
	d.Touch.Update(fingers())
	switch moved := pointer.At != d.cursor && d.updates > 0; {
	case d.pads.used():
		d.usingMouse, d.Using = false, Gamepad
	case pointer.Finger && pointer.Down[ebiten.MouseButtonLeft]:
		d.usingMouse, d.Using = false, Touch
	case !pointer.Finger && (moved || pointer.Pressed[ebiten.MouseButtonLeft]):
		d.usingMouse, d.Using = true, Keyboard
	case len(d.keys) > 0:
		d.Using = Keyboard
	}
	d.cursor = pointer.At
	// The layout can change at any time, but asking for a key's name is slow.
	if d.updates%120 == 0 {
		d.Rebind(d.Bindings)
	}
	d.updates++
}

// Rebind replaces the bindings.
func (d *Devices) Rebind(b Bindings) {
	d.Bindings = b
	for a, key := range b {
		d.labels[a] = KeyLabel(key)
	}
}

// KeyPressed reports whether any of the keys went down in this update.
func (d *Devices) KeyPressed(keys ...ebiten.Key) bool {
	return slices.ContainsFunc(d.keys, func(key ebiten.Key) bool { return slices.Contains(keys, key) })
}

// BindableKey returns a key that went down in this update and may be bound, if there is one.
func (d *Devices) BindableKey() (ebiten.Key, bool) {
	if at := slices.IndexFunc(d.keys, bindable); at >= 0 {
		return d.keys[at], true
	}
	return noKey, false
}

// BindableButton is [Devices.BindableKey] for a gamepad.
func (d *Devices) BindableButton() (ebiten.StandardGamepadButton, bool) {
	for button, name := range buttonNames {
		if button := ebiten.StandardGamepadButton(button); name != "" && d.pads.pressed(button) {
			return button, true
		}
	}
	return noButton, false
}

// State gathers the gamepads and the touch controls, and the keyboard and the mouse where allowed.
func (d *Devices) State(keyboard, mouse bool) State {
	s := State{Back: d.pads.pressed(padStart) || keyboard && d.KeyPressed(backKey), Move: d.pads.left, Look: d.pads.right}
	for a := range ActionCount {
		if button := d.Buttons[a]; button != noButton {
			s.add(a, d.pads.held(button), d.pads.pressed(button))
		}
		for _, key := range [...]ebiten.Key{d.Bindings[a], d.Bindings.alternate(a)} {
			if keyboard && key != noKey {
				s.add(a, ebiten.IsKeyPressed(key), d.KeyPressed(key))
			}
		}
	}
	s.Cursor, s.UsingMouse = geom.V(float32(d.cursor.X), float32(d.cursor.Y)), d.usingMouse
	if pointer := ui.CurrentPointer(); mouse && !pointer.Finger {
		s.add(Throw, pointer.Down[ebiten.MouseButtonLeft], pointer.Pressed[ebiten.MouseButtonLeft])
		s.add(Peek, pointer.Down[ebiten.MouseButtonRight], false)
		s.Zoom, s.PeekAtCursor = float32(min(max(pointer.Wheel, -2), 2)), d.usingMouse && pointer.Down[ebiten.MouseButtonRight]
	}
	const notchesPerUpdate = 0.15
	s.Zoom += s.axis(ZoomOut, ZoomIn) * notchesPerUpdate
	if keys := geom.V(s.axis(MoveLeft, MoveRight), s.axis(MoveUp, MoveDown)); !keys.IsZero() {
		s.Move = keys.Unit()
	}
	if d.Using == Touch {
		s.addTouch(&d.Touch)
	}
	return s
}

func (s *State) add(a Action, held, pressed bool) {
	s.Held[a], s.Pressed[a] = s.Held[a] || held, s.Pressed[a] || pressed
}

// axis returns -1, 0 or 1 for a pair of opposite actions.
func (s *State) axis(less, more Action) float32 {
	switch {
	case s.Held[less] == s.Held[more]:
		return 0
	case s.Held[less]:
		return -1
	}
	return 1
}
