package input

import "cmp"

// KeyLabel names an action's key.
func (d *Devices) KeyLabel(a Action) string { return d.labels[a] }

// Label names what does an action on the device in use.
func (d *Devices) Label(a Action) string {
	switch {
	case d.Using == Touch:
		return cmp.Or(touchLabel(a), menuLabel(a))
	case d.Using == Gamepad && a != ToggleOverlay:
		return cmp.Or(d.Buttons.Name(a), menuLabel(a))
	}
	return d.labels[a]
}

// menuLabel says where the pause menu has an action.
func menuLabel(a Action) string {
	switch a {
	case Quicksave, Quickload:
		return "Pause › " + a.Info().Title
	case ToggleOverlay:
		return "Pause › Overlay"
	}
	return "The pause menu"
}

// PauseLabel names what pauses.
func (d *Devices) PauseLabel() string {
	return [...]string{Keyboard: "Esc", Gamepad: "Start", Touch: "The button at the top right"}[d.Using]
}

// AimLabel names what aims a throw.
func (d *Devices) AimLabel() string {
	return [...]string{Keyboard: "the mouse", Gamepad: "the right stick", Touch: "a drag"}[d.Using]
}

// MoveLabel names the four movement keys, or the stick.
func (d *Devices) MoveLabel() string {
	if d.Using != Keyboard {
		return d.Label(MoveUp)
	}
	return d.labels[MoveUp] + d.labels[MoveLeft] + d.labels[MoveDown] + d.labels[MoveRight]
}
