package input

import (
	"errors"
	"fmt"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// buttonNames has the buttons that can be bound. Start always pauses, and Home is the system's.
var buttonNames = [ebiten.StandardGamepadButtonMax + 1]string{
	padSouth: "A", padEast: "B", padWest: "X", padNorth: "Y",
	padUp: "Pad ↑", padDown: "Pad ↓", padLeft: "Pad ←", padRight: "Pad →",
	ebiten.StandardGamepadButtonFrontTopLeft: "LB", ebiten.StandardGamepadButtonFrontTopRight: "RB",
	ebiten.StandardGamepadButtonFrontBottomLeft: "LT", ebiten.StandardGamepadButtonFrontBottomRight: "RT",
	ebiten.StandardGamepadButtonLeftStick: "L3", ebiten.StandardGamepadButtonRightStick: "R3",
	ebiten.StandardGamepadButtonCenterLeft: "Select",
}

// Buttons gives actions a gamepad button of their own. One that has a button by default never loses it, but for another.
type Buttons [ActionCount]ebiten.StandardGamepadButton

// LoadButtons applies saved choices to the defaults, and skips any that make no sense.
func LoadButtons(saved map[string]string) Buttons {
	var b Buttons
	for a := range ActionCount {
		b[a] = a.Info().button
	}
	for a := range ActionCount {
		if name := saved[a.Info().id]; name != "" && slices.Contains(buttonNames[:], name) {
			_, _, _ = b.Bind(a, ebiten.StandardGamepadButton(slices.Index(buttonNames[:], name)))
		}
	}
	return b
}

// Saved returns the choices that differ from the defaults.
func (b *Buttons) Saved() map[string]string {
	saved := map[string]string{}
	for a := range ActionCount {
		if b[a] != a.Info().button {
			saved[a.Info().id] = b.Name(a)
		}
	}
	return saved
}

// Bind is [Bindings.Bind] for a button. After an error nothing has changed.
func (b *Buttons) Bind(a Action, button ebiten.StandardGamepadButton) (other Action, swapped bool, err error) {
	if a.isMove() {
		return 0, false, errors.New("on a gamepad, moving is always the left stick")
	}
	if holder := slices.Index(b[:], button); holder >= 0 && b[a] == noButton {
		return 0, false, fmt.Errorf("“%s” would be left without a button; choose a free one", Action(holder).Info().Title)
	}
	other, swapped = swapIn(b[:], a, button)
	return other, swapped, nil
}

// Name says what does an action on a gamepad, or is empty.
func (b *Buttons) Name(a Action) string {
	switch {
	case a.isMove():
		return "Stick"
	case b[a] == noButton:
		return ""
	}
	return buttonNames[b[a]]
}
