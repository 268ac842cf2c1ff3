package input

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/ai/geom"
	"tiptoe/game/window/touch"
)

// touchActions is what each button on the screen does, but for Pause.
var touchActions = [...]Action{
	touch.Use: Use, touch.Takedown: Takedown, touch.Throw: Throw, touch.Peek: Peek, touch.Smoke: Smoke, touch.Wedge: Wedge, touch.Shove: Shove,
}

func fingers() (down []touch.Finger) {
	for _, id := range ebiten.AppendTouchIDs(nil) {
		down = append(down, touch.Finger{ID: int(id), At: geom.C(ebiten.TouchPosition(id)).Vec()})
	}
	return down
}

func (s *State) addTouch(c *touch.Controls) {
	for button, a := range touchActions {
		s.add(a, c.Buttons[button].Held, c.Buttons[button].Pressed)
	}
	s.Back = s.Back || c.Buttons[touch.Pause].Tapped
	s.Move, s.Stick, s.Look, s.CancelThrow = c.Stick.Direction(), &c.Stick, c.Look, c.Cancelled
	s.Zoom += c.Zoom
}

// touchLabel names what does an action on a touch screen, in words that follow "hold" or "press". It is empty if only a menu does.
func touchLabel(a Action) string {
	switch button := slices.Index(touchActions[:], a); {
	case button >= 0:
		return touch.Button(button).String()
	case a.isMove():
		return "your left thumb"
	case a == Sneak:
		return "the stick in its inner ring"
	case a == Run:
		return "the stick past its outer ring"
	}
	return ""
}
