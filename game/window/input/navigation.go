package input

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/ai/geom"
	"tiptoe/game/ui"
)

// keyRepeat makes a held direction repeat, as a held key does in a text box.
type keyRepeat struct {
	tilted  bool // The stick was off centre in the last update.
	nav     ui.Nav
	updates int // How long nav has been held; 0 if nothing is.
}

// Nav returns what the keyboard or a gamepad asks of a menu in this update.
func (d *Devices) Nav() (nav ui.Nav, asked bool) {
	switch {
	case d.KeyPressed(ebiten.KeyEnter, ebiten.KeyNumpadEnter, ebiten.KeySpace), d.pads.pressed(padSouth):
		return ui.Confirm, true
	case d.KeyPressed(ebiten.KeyTab) && ebiten.IsKeyPressed(ebiten.KeyShift):
		return ui.Previous, true
	case d.KeyPressed(ebiten.KeyTab):
		return ui.Next, true
	}
	return d.direction()
}

// direction answers only a fresh press, so that keys still held from play do not move the focus of a menu that has just opened.
func (d *Devices) direction() (ui.Nav, bool) {
	const delay, interval, threshold = 24, 6, 0.5
	r := &d.repeat
	stillHeld, wasTilted := false, r.tilted
	r.tilted = d.pads.left.Len() > threshold
	for nav, way := range [...]struct {
		Action Action
		button ebiten.StandardGamepadButton
		stick  geom.Vec
	}{
		ui.Up:    {MoveUp, padUp, geom.V(0, -1)},
		ui.Down:  {MoveDown, padDown, geom.V(0, 1)},
		ui.Left:  {MoveLeft, padLeft, geom.V(-1, 0)},
		ui.Right: {MoveRight, padRight, geom.V(1, 0)},
	} {
		key, arrow := d.Bindings[way.Action], way.Action.Info().alternate
		tilted := r.tilted && d.pads.left.Unit().Dot(way.stick) > 0.707
		if d.KeyPressed(key, arrow) || d.pads.pressed(way.button) || tilted && !wasTilted {
			r.nav, r.updates = ui.Nav(nav), 1
			return r.nav, true
		}
		if r.nav == ui.Nav(nav) && r.updates > 0 {
			stillHeld = ebiten.IsKeyPressed(key) || ebiten.IsKeyPressed(arrow) || d.pads.held(way.button) || tilted
		}
	}
	if r.updates++; !stillHeld {
		r.updates = 0
	}
	return r.nav, r.updates >= delay && r.updates%interval == 0
}

// ResetNav ignores a stick that is already tilted. Call it when a menu opens.
func (d *Devices) ResetNav() { d.repeat = keyRepeat{tilted: true} }

// Back reports whether the player asks to leave a menu.
func (d *Devices) Back() bool {
	return d.KeyPressed(backKey) || d.pads.pressed(padEast) || d.pads.pressed(padStart)
}

// MenuKeyPressed reports whether one of the menus' fixed keys or buttons was pressed.
func (d *Devices) MenuKeyPressed() bool {
	return slices.ContainsFunc([]ebiten.StandardGamepadButton{padSouth, padEast, padUp, padDown, padLeft, padRight}, d.pads.pressed) ||
		d.KeyPressed(ebiten.KeyEnter, ebiten.KeyNumpadEnter, ebiten.KeySpace, ebiten.KeyTab, ebiten.KeyArrowUp, ebiten.KeyArrowDown, ebiten.KeyArrowLeft, ebiten.KeyArrowRight)
}
