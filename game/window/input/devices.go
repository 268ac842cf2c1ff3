// Package input turns the keyboard, the mouse and gamepads into actions, menu navigation and a match's controls.
package input

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"tiptoe/ai/geom"
)

// Devices reads the keyboard, the mouse and every gamepad.
type Devices struct {
	Bindings Bindings // Change it with Rebind.
	// UsingGamepad is set from when a gamepad is used until a key or the mouse is.
	UsingGamepad bool

	usingMouse bool // From when the mouse is used until a gamepad is.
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
	cursor := image.Pt(ebiten.CursorPosition())
	switch moved := cursor != d.cursor && d.updates > 0; {
	case d.pads.used():
		d.usingMouse, d.UsingGamepad = false, true
	case moved || inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft):
		d.usingMouse, d.UsingGamepad = true, false
	case len(d.keys) > 0:
		d.UsingGamepad = false
	}
	d.cursor = cursor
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

// KeyLabel names an action's key.
func (d *Devices) KeyLabel(a Action) string { return d.labels[a] }

// Label names an action's key, or its button while a gamepad is in use.
func (d *Devices) Label(a Action) string {
	if name := a.Info().ButtonName; d.UsingGamepad && name != "" {
		return name
	}
	return d.labels[a]
}

// Way is Label for an action that a gamepad reaches only through the pause menu.
func (d *Devices) Way(a Action) string {
	if d.UsingGamepad {
		return "The pause menu"
	}
	return d.labels[a]
}

// PauseLabel names the key or the button that pauses.
func (d *Devices) PauseLabel() string {
	if d.UsingGamepad {
		return "Start"
	}
	return "Esc"
}

// AimLabel names what aims a throw.
func (d *Devices) AimLabel() string {
	if d.UsingGamepad {
		return "the right stick"
	}
	return "the mouse"
}

// MoveLabel names the four movement keys, or the stick.
func (d *Devices) MoveLabel() string {
	if d.UsingGamepad {
		return d.Label(MoveUp)
	}
	return d.labels[MoveUp] + d.labels[MoveLeft] + d.labels[MoveDown] + d.labels[MoveRight]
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

// State gathers the gamepads, and the keyboard and the mouse where allowed.
func (d *Devices) State(keyboard, mouse bool) State {
	s := State{Back: d.pads.pressed(padStart) || keyboard && d.KeyPressed(backKey)}
	add := func(a Action, held, pressed bool) {
		s.Held[a], s.Pressed[a] = s.Held[a] || held, s.Pressed[a] || pressed
	}
	for a := range ActionCount {
		if button := a.Info().button; button != noButton {
			add(a, d.pads.held(button), d.pads.pressed(button))
		}
		for _, key := range [...]ebiten.Key{d.Bindings[a], d.Bindings.alternate(a)} {
			if keyboard && key != noKey {
				add(a, ebiten.IsKeyPressed(key), d.KeyPressed(key))
			}
		}
	}
	if mouse {
		add(Throw, ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft), inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft))
		add(Peek, ebiten.IsMouseButtonPressed(ebiten.MouseButtonRight), false)
		_, wheel := ebiten.Wheel()
		s.Zoom = float32(min(max(wheel, -2), 2)) // Browsers report pixels, not notches.
	}
	s.Cursor, s.UsingMouse = geom.V(float32(d.cursor.X), float32(d.cursor.Y)), d.usingMouse
	s.PeekAtCursor = s.Held[Peek] && d.usingMouse && ebiten.IsMouseButtonPressed(ebiten.MouseButtonRight)
	const notchesPerUpdate = 0.15
	s.Zoom += s.axis(ZoomOut, ZoomIn) * notchesPerUpdate
	s.Move, s.Look = d.pads.left, d.pads.right
	if keys := geom.V(s.axis(MoveLeft, MoveRight), s.axis(MoveUp, MoveDown)); !keys.IsZero() {
		s.Move = keys.Unit()
	}
	return s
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
