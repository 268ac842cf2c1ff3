package menu

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/game/ui"
	"tiptoe/game/window/input"
)

const (
	controlsWidth = 856
	rebindHint    = "Choose an action to give it another key or gamepad button. Esc pauses and F11 fills the screen."
	touchHelp     = "Drag at the left to move: a little to sneak, further to walk, and past the ring to run. Let go while sneaking to stay low. " +
		"Hold Coin and drag to aim, or back to the middle to think again. Pinch to zoom."
)

// controlsMenu is the controls screen.
type controlsMenu struct {
	prefs *Preferences
	input *input.Devices
	// waiting is set from when an action is chosen until its key or button is pressed.
	waiting bool
	chosen  input.Action
	message string
}

// ShowControls opens the controls screen.
func (p *Preferences) ShowControls() {
	c := &controlsMenu{prefs: p, input: p.Menus.Input, message: rebindHint}
	p.Menus.Push(&Menu{Build: c.build, Intercept: c.capture})
}

func (c *controlsMenu) build(t *ui.Theme) *ui.Screen {
	left, right := t.Column(), t.Column()
	for a := range input.ActionCount {
		if 2*a < input.ActionCount || isNarrow(t) {
			left.AddChild(c.row(t, a))
		} else {
			right.AddChild(c.row(t, a))
		}
	}
	body := []ui.Widget{left}
	if !isNarrow(t) {
		body[0] = t.Grid(2, left, right)
	}
	if c.input.Using == input.Touch {
		body = append([]ui.Widget{t.Paragraph(t.Body, controlsWidth, 3, touchHelp), t.Space(0, 2)}, body...)
	}
	lines := int(controlsWidth/t.Fit(controlsWidth) + 0.5)
	message := t.Canvas(0, float32(lines*t.Small.Height())/t.Scale, func(dst *ebiten.Image, area image.Rectangle) {
		t.Small.DrawLines(dst, t.Wrap(t.Small, c.message, area.Dx(), lines), area)
	})
	restore := t.Button("Restore the defaults", func() { c.apply(input.LoadBindings(nil), input.LoadButtons(nil), "Everything is back at its default.") })
	return t.Dialog(ui.Dialog{
		Width: controlsWidth, Head: []ui.Widget{t.Label(t.Title, "Controls"), message}, Body: body,
		Foot: []ui.Widget{t.Spread(1, c.prefs.Menus.backButton(t).Wide(min(130, t.Fit(controlsWidth)/4)), t.Space(0, 0), restore)},
	})
}

// row shows an action's name, the other way to do it if there is room, its gamepad button and its key.
func (c *controlsMenu) row(t *ui.Theme, a input.Action) *ui.Control {
	isWaiting := func() bool { return c.waiting && c.chosen == a }
	return t.Control(0, 34, func(dst *ebiten.Image, area image.Rectangle) {
		area = area.Inset(t.Px(5))
		takeRight := func(points float32) image.Rectangle {
			column := area
			area.Max.X -= t.Px(points)
			column.Min.X = area.Max.X
			return column
		}
		label, color, key := c.input.KeyLabel(a), ui.Paper, takeRight(84)
		if isWaiting() {
			label, color = "Press one", ui.Lamp
		}
		t.Box(dst, key, ui.Night, ui.Nothing)
		t.Small.In(color).Centered().DrawIn(dst, label, key)
		t.Small.In(ui.Player.Mix(ui.Muted, 0.4)).Centered().DrawIn(dst, c.input.Buttons.Name(a), takeRight(66))
		if area.Min.X += t.Px(7); area.Dx() > t.Px(230) {
			t.Small.Right().DrawIn(dst, c.input.Bindings.AlternateName(a), takeRight(90))
		}
		t.Body.DrawIn(dst, a.Info().Title, area)
	}, func() {
		c.waiting, c.chosen, c.message = true, a, "Press the new key or button for "+quoted(a)+". Esc or Start keeps the old one."
	}).LitWhen(isWaiting)
}

func quoted(a input.Action) string { return "“" + a.Info().Title + "”" }

// capture takes all input while a key or a button is awaited.
func (c *controlsMenu) capture() bool {
	if !c.waiting {
		return false
	}
	if key, pressed := c.input.BindableKey(); pressed {
		c.bindKey(key)
	} else if button, pressed := c.input.BindableButton(); pressed {
		c.bindButton(button)
	} else if c.input.Back() || ui.CurrentPointer().Released {
		c.waiting, c.message = false, rebindHint
	}
	return true
}

func (c *controlsMenu) bindKey(key ebiten.Key) {
	keys := c.input.Bindings
	message := quoted(c.chosen) + " is now " + input.KeyLabel(key) + "."
	if other, swapped := keys.Bind(c.chosen, key); swapped {
		message += " That key was taken, so " + quoted(other) + " has moved to " + input.KeyLabel(keys[other]) + "."
	}
	c.apply(keys, c.input.Buttons, message)
}

func (c *controlsMenu) bindButton(button ebiten.StandardGamepadButton) {
	buttons := c.input.Buttons
	other, swapped, err := buttons.Bind(c.chosen, button)
	message := quoted(c.chosen) + " is now " + buttons.Name(c.chosen) + "."
	if err != nil {
		message = ui.Capitalize(err.Error()) + "."
	} else if swapped {
		message += " That button was taken, so " + quoted(other) + " has moved to " + buttons.Name(other) + "."
	}
	c.apply(c.input.Bindings, buttons, message)
}

func (c *controlsMenu) apply(keys input.Bindings, buttons input.Buttons, message string) {
	c.waiting, c.message, c.input.Buttons = false, message, buttons
	c.input.Rebind(keys)
	c.prefs.Keys, c.prefs.Buttons = keys.Saved(), buttons.Saved()
	c.prefs.Store()
}
