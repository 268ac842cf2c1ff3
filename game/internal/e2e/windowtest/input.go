//go:build !js

package windowtest

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/vmhost"
)

// Press taps each key in turn: one update down, one up.
func (g *Game) Press(keys ...ebiten.Key) {
	g.t.Helper()
	for _, key := range keys {
		g.Hold(1, key)
		g.Tick(1)
	}
}

// Hold keeps keys down together for a number of updates. They are up from the next.
func (g *Game) Hold(updates int, keys ...ebiten.Key) {
	g.t.Helper()
	g.Holding(func() { g.Tick(updates) }, keys...)
}

// Holding keeps keys down together during a call.
func (g *Game) Holding(do func(), keys ...ebiten.Key) {
	g.t.Helper()
	for _, key := range keys {
		g.session.PressKey(key)
	}
	do()
	for _, key := range keys {
		g.session.ReleaseKey(key)
	}
}

// Type enters text, in one update.
func (g *Game) Type(text string) {
	g.t.Helper()
	for _, letter := range text {
		g.session.TypeRune(letter)
	}
	g.Tick(1)
}

// Point moves the cursor to a pixel, in one update.
func (g *Game) Point(x, y int) {
	g.t.Helper()
	scale := ebiten.Monitor().DeviceScaleFactor()
	g.session.MoveCursor((float64(x)+0.5)/scale, (float64(y)+0.5)/scale)
	g.Tick(1)
}

// mouse presses or releases a button, in one update.
func (g *Game) mouse(button ebiten.MouseButton, down bool) {
	g.t.Helper()
	if down {
		g.session.PressMouseButton(button)
	} else {
		g.session.ReleaseMouseButton(button)
	}
	g.Tick(1)
}

// Click draws a frame unless one was just drawn, so that the panels are laid out, and clicks a pixel. It takes four updates.
func (g *Game) Click(x, y int) {
	g.t.Helper()
	g.Drag(x, y, x, y)
}

// Drag is [Game.Click] with a move while the button is down.
func (g *Game) Drag(x, y, toX, toY int) {
	g.t.Helper()
	laidOut := g.drawn
	if g.Point(x, y); !laidOut {
		g.Frame()
	}
	g.mouse(ebiten.MouseButtonLeft, true)
	g.Point(toX, toY)
	g.mouse(ebiten.MouseButtonLeft, false)
}

// Pad taps each button of a standard gamepad in turn, as [Game.Press] does keys.
func (g *Game) Pad(buttons ...ebiten.StandardGamepadButton) {
	g.t.Helper()
	for _, button := range buttons {
		pad := restingPad()
		pad.StandardButtons[button] = vmhost.GamepadStandardButtonState{Pressed: true, Value: 1}
		g.holdPad(1, pad)
		g.Tick(1)
	}
}

// Stick holds the gamepad's left stick for a number of updates.
func (g *Game) Stick(updates int, x, y float64) {
	g.t.Helper()
	pad := restingPad()
	pad.StandardAxes[ebiten.StandardGamepadAxisLeftStickHorizontal] = x
	pad.StandardAxes[ebiten.StandardGamepadAxisLeftStickVertical] = y
	g.holdPad(updates, pad)
}

func (g *Game) holdPad(updates int, pad vmhost.GamepadState) {
	g.t.Helper()
	g.session.UpdateGamepads([]vmhost.GamepadState{pad})
	g.Tick(updates)
	g.session.UpdateGamepads([]vmhost.GamepadState{restingPad()})
}

func restingPad() vmhost.GamepadState {
	pad := vmhost.GamepadState{
		Name:            "test pad",
		StandardAxes:    map[ebiten.StandardGamepadAxis]float64{},
		StandardButtons: map[ebiten.StandardGamepadButton]vmhost.GamepadStandardButtonState{},
	}
	for axis := range ebiten.StandardGamepadAxisMax + 1 {
		pad.StandardAxes[axis] = 0
	}
	for button := range ebiten.StandardGamepadButtonMax + 1 {
		pad.StandardButtons[button] = vmhost.GamepadStandardButtonState{}
	}
	return pad
}

// Touch keeps a finger on each of some pixels, and lifts any others, for a number of updates. They stay down afterwards.
func (g *Game) Touch(updates int, fingers ...image.Point) {
	g.t.Helper()
	scale := ebiten.Monitor().DeviceScaleFactor()
	for i, at := range fingers {
		put := g.session.MoveTouch
		if i >= g.fingers {
			put = g.session.PressTouch
		}
		put(ebiten.TouchID(i+1), (float64(at.X)+0.5)/scale, (float64(at.Y)+0.5)/scale)
	}
	for i := len(fingers); i < g.fingers; i++ {
		g.session.ReleaseTouch(ebiten.TouchID(i + 1))
	}
	g.fingers = len(fingers)
	g.Tick(updates)
}

// Swipe puts a finger on the first pixel, moves it through the others and lifts it, with two updates for each step.
func (g *Game) Swipe(path ...image.Point) {
	g.t.Helper()
	for _, at := range path {
		g.Touch(2, at)
	}
	g.Touch(2)
}
