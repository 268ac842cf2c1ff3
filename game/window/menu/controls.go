package menu

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"tiptoe/game/ui"
	"tiptoe/game/window/input"
)

const rebindHint = "Choose an action to give it another key. Esc pauses and F11 fills the screen."

// controlsMenu is the controls screen.
type controlsMenu struct {
	prefs *Preferences
	input *input.Devices
	// waiting is set from when an action is chosen until its key is pressed.
	waiting bool
	chosen  input.Action
	message string
}

// ShowControls opens the controls screen.
func (p *Preferences) ShowControls() {
	c := &controlsMenu{prefs: p, input: p.Menus.Input, message: rebindHint}
	p.Menus.Push(&Menu{Build: c.build, Intercept: c.captureKey})
}

func (c *controlsMenu) build(t *ui.Theme) *ui.Screen {
	left, right := t.Column(), t.Column()
	for a := range input.ActionCount {
		if 2*a < input.ActionCount {
			left.AddChild(c.row(t, a))
		} else {
			right.AddChild(c.row(t, a))
		}
	}
	return Dialog(t, 0, "Controls",
		t.Live(t.Small, 0, func() string { return c.message }),
		t.Grid(2, left, right),
		t.Spread(1, c.prefs.Menus.backButton(t), t.Space(0, 0), t.Button("Restore the defaults", func() {
			c.apply(input.LoadBindings(nil), "Every key is back at its default.")
		})),
	)
}

// row shows an action's name, the other ways to do it, and its key.
func (c *controlsMenu) row(t *ui.Theme, a input.Action) *ui.Control {
	isWaiting := func() bool { return c.waiting && c.chosen == a }
	return t.Control(424, 36, func(dst *ebiten.Image, area image.Rectangle) {
		column := func(from, to float32) image.Rectangle {
			return image.Rect(area.Min.X+t.Px(from), area.Min.Y+t.Px(5), area.Min.X+t.Px(to), area.Max.Y-t.Px(5))
		}
		t.Body.DrawIn(dst, a.Info().Title, column(12, 160))
		t.Small.Right().DrawIn(dst, c.input.Bindings.AlternateName(a), column(160, 254))
		t.Small.In(ui.Player.Mix(ui.Muted, 0.4)).Centered().DrawIn(dst, a.Info().ButtonName, column(260, 320))
		label, color := c.input.KeyLabel(a), ui.Paper
		if isWaiting() {
			label, color = "Press a key", ui.Lamp
		}
		t.Box(dst, column(324, 418), ui.Night, ui.Nothing)
		t.Small.In(color).Centered().DrawIn(dst, label, column(326, 416))
	}, func() {
		c.waiting, c.chosen, c.message = true, a, "Press the new key for “"+a.Info().Title+"”, or Esc to keep the old one."
	}).LitWhen(isWaiting)
}

// captureKey takes all input while a key is awaited.
func (c *controlsMenu) captureKey() bool {
	if !c.waiting {
		return false
	}
	switch key, pressed := c.input.BindableKey(); {
	case c.input.Back() || inpututil.IsMouseButtonJustReleased(ebiten.MouseButtonLeft):
		c.waiting, c.message = false, rebindHint
	case pressed:
		keys := c.input.Bindings
		message := "“" + c.chosen.Info().Title + "” is now " + input.KeyLabel(key) + "."
		if other, swapped := keys.Bind(c.chosen, key); swapped {
			message += " That key was taken, so “" + other.Info().Title + "” has moved to " + input.KeyLabel(keys[other]) + "."
		}
		c.apply(keys, message)
	}
	return true
}

func (c *controlsMenu) apply(keys input.Bindings, message string) {
	c.waiting, c.message = false, message
	c.input.Rebind(keys)
	c.prefs.Keys = keys.Saved()
	c.prefs.Store()
}
