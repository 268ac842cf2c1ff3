package input

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"tiptoe/ai/geom"
)

// gamepads treats every pad with the standard layout as one.
type gamepads struct {
	ids         []ebiten.GamepadID
	left, right geom.Vec
}

func (p *gamepads) update() {
	p.ids = ebiten.AppendGamepadIDs(p.ids[:0])
	p.left = p.stick(ebiten.StandardGamepadAxisLeftStickHorizontal, ebiten.StandardGamepadAxisLeftStickVertical)
	p.right = p.stick(ebiten.StandardGamepadAxisRightStickHorizontal, ebiten.StandardGamepadAxisRightStickVertical)
}

func (p *gamepads) stick(across, down ebiten.StandardGamepadAxis) geom.Vec {
	for _, id := range p.ids {
		raw := geom.V(float32(ebiten.StandardGamepadAxisValue(id, across)), float32(ebiten.StandardGamepadAxisValue(id, down)))
		if tilt := withoutDeadZone(raw); !tilt.IsZero() {
			return tilt
		}
	}
	return geom.Vec{}
}

// withoutDeadZone ignores a stick's drift, and counts a worn stick's reach as full.
func withoutDeadZone(raw geom.Vec) geom.Vec {
	const dead, full = 0.22, 0.92
	return raw.Unit().Scale(min(max(raw.Len()-dead, 0)/(full-dead), 1))
}

func (p *gamepads) held(button ebiten.StandardGamepadButton) bool {
	return slices.ContainsFunc(p.ids, func(id ebiten.GamepadID) bool { return ebiten.IsStandardGamepadButtonPressed(id, button) })
}

func (p *gamepads) pressed(button ebiten.StandardGamepadButton) bool {
	return slices.ContainsFunc(p.ids, func(id ebiten.GamepadID) bool { return inpututil.IsStandardGamepadButtonJustPressed(id, button) })
}

// used reports whether a stick is tilted or a button was just pressed.
func (p *gamepads) used() bool {
	for button := range ebiten.StandardGamepadButtonMax + 1 {
		if p.pressed(button) {
			return true
		}
	}
	return !p.left.IsZero() || !p.right.IsZero()
}
