package window

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/ai/geom"
	"tiptoe/game/ui"
)

// navRepeat makes a held direction repeat, as a held key does in a text box.
type navRepeat struct {
	tilted  bool // The stick was off centre in the last update.
	nav     ui.Nav
	updates int // How long nav has been held; 0 if nothing is.
}

// nav returns what the keyboard or a gamepad asks of a menu in this update.
func (in *input) nav() (nav ui.Nav, asked bool) {
	switch {
	case in.keyPressed(ebiten.KeyEnter), in.keyPressed(ebiten.KeyNumpadEnter), in.keyPressed(ebiten.KeySpace), in.pads.pressed(padSouth):
		return ui.Confirm, true
	case in.keyPressed(ebiten.KeyTab) && ebiten.IsKeyPressed(ebiten.KeyShift):
		return ui.Previous, true
	case in.keyPressed(ebiten.KeyTab):
		return ui.Next, true
	}
	return in.direction()
}

// direction answers only a fresh press, so that keys still held from play do not stir a menu that has just opened.
func (in *input) direction() (ui.Nav, bool) {
	const delay, interval, firmly = 24, 6, 0.5
	r := &in.repeat
	stillHeld, wasTilted := false, r.tilted
	r.tilted = in.pads.left.Len() > firmly
	for nav, way := range [...]struct {
		action action
		button ebiten.StandardGamepadButton
		stick  geom.Vec
	}{
		ui.Up:    {moveUp, padUp, geom.V(0, -1)},
		ui.Down:  {moveDown, padDown, geom.V(0, 1)},
		ui.Left:  {moveLeft, padLeft, geom.V(-1, 0)},
		ui.Right: {moveRight, padRight, geom.V(1, 0)},
	} {
		key, arrow := in.bindings[way.action], way.action.info().spare
		tilted := r.tilted && in.pads.left.Unit().Dot(way.stick) > 0.707
		if in.keyPressed(key) || in.keyPressed(arrow) || in.pads.pressed(way.button) || tilted && !wasTilted {
			r.nav, r.updates = ui.Nav(nav), 1
			return r.nav, true
		}
		if r.nav == ui.Nav(nav) && r.updates > 0 {
			stillHeld = ebiten.IsKeyPressed(key) || ebiten.IsKeyPressed(arrow) || in.pads.held(way.button) || tilted
		}
	}
	if r.updates++; !stillHeld {
		r.updates = 0
	}
	return r.nav, r.updates >= delay && r.updates%interval == 0
}

// backOut reports whether the player asks to leave a menu.
func (in *input) backOut() bool {
	return in.keyPressed(backKey) || in.pads.pressed(padEast) || in.pads.pressed(padStart)
}

// steersMenu reports whether one of the menus' fixed keys was pressed.
func (in *input) steersMenu() bool {
	return slices.ContainsFunc([]ebiten.Key{
		ebiten.KeyEnter, ebiten.KeyNumpadEnter, ebiten.KeySpace, ebiten.KeyTab,
		ebiten.KeyArrowUp, ebiten.KeyArrowDown, ebiten.KeyArrowLeft, ebiten.KeyArrowRight,
	}, in.keyPressed)
}
