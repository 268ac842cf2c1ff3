package window

import "github.com/hajimehoshi/ebiten/v2"

// action is something that the player can bind a key to.
type action uint8

const (
	moveUp action = iota
	moveDown
	moveLeft
	moveRight
	run
	sneak
	use
	takedown
	throw
	peek
	zoomIn
	zoomOut
	retry
	quicksave
	quickload
	toggleOverlay
	actionCount
)

// These two keys cannot be bound, so that no binding can lock the player in.
const (
	backKey       = ebiten.KeyEscape
	fullscreenKey = ebiten.KeyF11
)

// Stand-ins for an action that has no spare key or no button.
const (
	noKey    ebiten.Key                   = -1
	noButton ebiten.StandardGamepadButton = -1
)

// The gamepad's buttons, by their place on the standard layout.
const (
	padSouth = ebiten.StandardGamepadButtonRightBottom
	padEast  = ebiten.StandardGamepadButtonRightRight
	padWest  = ebiten.StandardGamepadButtonRightLeft
	padUp    = ebiten.StandardGamepadButtonLeftTop
	padDown  = ebiten.StandardGamepadButtonLeftBottom
	padLeft  = ebiten.StandardGamepadButtonLeftLeft
	padRight = ebiten.StandardGamepadButtonLeftRight
	padStart = ebiten.StandardGamepadButtonCenterRight
)

// actionInfo is what never changes about an action.
type actionInfo struct {
	// id names the action in the settings file.
	id, title string
	// key is the default. spare works too, unless the player binds it to something.
	key, spare ebiten.Key
	// others names the spare key or the mouse's way, for the controls screen.
	others     string
	button     ebiten.StandardGamepadButton
	buttonName string
}

func (a action) info() actionInfo {
	return [actionCount]actionInfo{
		moveUp:        {"up", "Move up", ebiten.KeyW, ebiten.KeyArrowUp, "↑", noButton, "Stick"},
		moveDown:      {"down", "Move down", ebiten.KeyS, ebiten.KeyArrowDown, "↓", noButton, "Stick"},
		moveLeft:      {"left", "Move left", ebiten.KeyA, ebiten.KeyArrowLeft, "←", noButton, "Stick"},
		moveRight:     {"right", "Move right", ebiten.KeyD, ebiten.KeyArrowRight, "→", noButton, "Stick"},
		run:           {"run", "Run", ebiten.KeyShiftLeft, ebiten.KeyShiftRight, "", ebiten.StandardGamepadButtonFrontBottomRight, "RT"},
		sneak:         {"sneak", "Sneak", ebiten.KeyC, noKey, "", ebiten.StandardGamepadButtonFrontBottomLeft, "LT"},
		use:           {"use", "Use", ebiten.KeyE, noKey, "", padSouth, "A"},
		takedown:      {"takedown", "Take down, drag", ebiten.KeySpace, noKey, "", padWest, "X"},
		throw:         {"throw", "Throw a coin", ebiten.KeyQ, noKey, "Left mouse", ebiten.StandardGamepadButtonFrontTopRight, "RB"},
		peek:          {"peek", "Peek ahead", ebiten.KeyTab, noKey, "Right mouse", ebiten.StandardGamepadButtonFrontTopLeft, "LB"},
		zoomIn:        {"zoom_in", "Zoom in", ebiten.KeyEqual, ebiten.KeyNumpadAdd, "Wheel", padUp, "Pad ↑"},
		zoomOut:       {"zoom_out", "Zoom out", ebiten.KeyMinus, ebiten.KeyNumpadSubtract, "Wheel", padDown, "Pad ↓"},
		retry:         {"retry", "Retry", ebiten.KeyR, noKey, "", noButton, ""},
		quicksave:     {"quicksave", "Quicksave", ebiten.KeyF5, noKey, "", noButton, ""},
		quickload:     {"quickload", "Quickload", ebiten.KeyF9, noKey, "", noButton, ""},
		toggleOverlay: {"overlay", "Debug overlay", ebiten.KeyF1, noKey, "", noButton, ""},
	}[a]
}
