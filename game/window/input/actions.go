package input

import (
	"github.com/hajimehoshi/ebiten/v2"
)

// Action is something that the player can bind a key or a button to.
type Action uint8

// The actions, in the order of the controls screen.
const (
	MoveUp Action = iota
	MoveDown
	MoveLeft
	MoveRight
	Run
	Sneak
	Use
	Takedown
	Throw
	Smoke
	Wedge
	Shove
	Peek
	ZoomIn
	ZoomOut
	Retry
	Quicksave
	Quickload
	ToggleOverlay
	ActionCount
)

// These two keys cannot be bound, so that no binding can lock the player in.
const (
	backKey       = ebiten.KeyEscape
	FullscreenKey = ebiten.KeyF11
)

// These mark an action that has no alternate key or no button.
const (
	noKey    ebiten.Key                   = -1
	noButton ebiten.StandardGamepadButton = -1
)

// The gamepad's buttons, by their place on the standard layout.
const (
	padSouth = ebiten.StandardGamepadButtonRightBottom
	padEast  = ebiten.StandardGamepadButtonRightRight
	padWest  = ebiten.StandardGamepadButtonRightLeft
	padNorth = ebiten.StandardGamepadButtonRightTop
	padUp    = ebiten.StandardGamepadButtonLeftTop
	padDown  = ebiten.StandardGamepadButtonLeftBottom
	padLeft  = ebiten.StandardGamepadButtonLeftLeft
	padRight = ebiten.StandardGamepadButtonLeftRight
	padStart = ebiten.StandardGamepadButtonCenterRight
)

// Info is what never changes about an action.
type Info struct {
	// id names the action in the settings file.
	id, Title string
	// key is the default. The alternate key works too, unless the player binds it to something.
	key, alternate ebiten.Key
	// alternateName names the alternate key or the mouse button, for the controls screen.
	alternateName string
	// button is the default on a gamepad.
	button ebiten.StandardGamepadButton
}

// Info describes the action.
func (a Action) Info() Info {
	return [ActionCount]Info{
		MoveUp:        {"up", "Move up", ebiten.KeyW, ebiten.KeyArrowUp, "↑", noButton},
		MoveDown:      {"down", "Move down", ebiten.KeyS, ebiten.KeyArrowDown, "↓", noButton},
		MoveLeft:      {"left", "Move left", ebiten.KeyA, ebiten.KeyArrowLeft, "←", noButton},
		MoveRight:     {"right", "Move right", ebiten.KeyD, ebiten.KeyArrowRight, "→", noButton},
		Run:           {"run", "Run", ebiten.KeyShiftLeft, ebiten.KeyShiftRight, "", ebiten.StandardGamepadButtonFrontBottomRight},
		Sneak:         {"sneak", "Sneak", ebiten.KeyC, noKey, "", ebiten.StandardGamepadButtonFrontBottomLeft},
		Use:           {"use", "Use", ebiten.KeyE, noKey, "", padSouth},
		Takedown:      {"takedown", "Take down, drag", ebiten.KeySpace, noKey, "", padWest},
		Throw:         {"throw", "Throw a coin", ebiten.KeyQ, noKey, "Left mouse", ebiten.StandardGamepadButtonFrontTopRight},
		Smoke:         {"smoke", "Smoke bomb", ebiten.KeyDigit1, noKey, "", padNorth},
		Wedge:         {"wedge", "Wedge a door", ebiten.KeyDigit2, noKey, "", padLeft},
		Shove:         {"shove", "Shove", ebiten.KeyDigit3, noKey, "", padEast},
		Peek:          {"peek", "Peek ahead", ebiten.KeyTab, noKey, "Right mouse", ebiten.StandardGamepadButtonFrontTopLeft},
		ZoomIn:        {"zoom_in", "Zoom in", ebiten.KeyEqual, ebiten.KeyNumpadAdd, "Wheel", padUp},
		ZoomOut:       {"zoom_out", "Zoom out", ebiten.KeyMinus, ebiten.KeyNumpadSubtract, "Wheel", padDown},
		Retry:         {"retry", "Retry", ebiten.KeyR, noKey, "", noButton},
		Quicksave:     {"quicksave", "Quicksave", ebiten.KeyF5, noKey, "", noButton},
		Quickload:     {"quickload", "Quickload", ebiten.KeyF9, noKey, "", noButton},
		ToggleOverlay: {"overlay", "Debug overlay", ebiten.KeyF1, noKey, "", noButton},
	}[a]
}

func (a Action) isMove() bool { return a <= MoveRight }
