package window

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"tiptoe/game/ui"
)

const rebindHint = "Choose an action to give it another key. Esc pauses and F11 fills the screen."

// rebinder is the controls screen.
type rebinder struct {
	app *app
	// waiting is set from when an action is chosen until its key is pressed.
	waiting bool
	chosen  action
	message string
}

func (a *app) controlsMenu() *menu {
	r := &rebinder{app: a, message: rebindHint}
	return &menu{build: r.build, first: r.listen}
}

func (r *rebinder) build(t *ui.Theme) *ui.Screen {
	left, right := t.Column(), t.Column()
	for a := range actionCount / 2 {
		left.AddChild(r.row(t, a))
		right.AddChild(r.row(t, a+actionCount/2))
	}
	return dialog(t, 0, "Controls",
		t.Live(t.Small, 0, func() string { return r.message }),
		t.Grid(2, left, right),
		t.Spread(1, r.app.backButton(t), t.Space(0, 0), t.Button("Restore the defaults", func() {
			r.keep(bindingsFrom(nil), "Every key is back at its default.")
		})),
	)
}

// row shows an action's name, the other ways to do it, and its key.
func (r *rebinder) row(t *ui.Theme, a action) *ui.Control {
	info, in := a.info(), r.app.input
	awaited := func() bool { return r.waiting && r.chosen == a }
	return t.Control(424, 36, func(dst *ebiten.Image, area image.Rectangle) {
		column := func(from, to float32) image.Rectangle {
			return image.Rect(area.Min.X+t.Px(from), area.Min.Y+t.Px(5), area.Min.X+t.Px(to), area.Max.Y-t.Px(5))
		}
		t.Body.DrawIn(dst, info.title, column(12, 160))
		if info.spare == noKey || in.bindings.spare(a) != noKey {
			t.Small.Right().DrawIn(dst, info.others, column(160, 254))
		}
		t.Small.In(ui.Player.Mix(ui.Muted, 0.4)).Centered().DrawIn(dst, info.buttonName, column(260, 320))
		label, ink := in.labels[a], ui.Paper
		if awaited() {
			label, ink = "Press a key", ui.Lamp
		}
		t.Box(dst, column(324, 418), ui.Night, ui.Nothing)
		t.Small.In(ink).Centered().DrawIn(dst, label, column(326, 416))
	}, func() {
		r.waiting, r.chosen, r.message = true, a, "Press the new key for “"+info.title+"”, or Esc to keep the old one."
	}).LitWhen(awaited)
}

// listen takes all input while a key is awaited.
func (r *rebinder) listen() bool {
	if !r.waiting {
		return false
	}
	in := r.app.input
	switch at := slices.IndexFunc(in.keys, bindable); {
	case in.backOut() || inpututil.IsMouseButtonJustReleased(ebiten.MouseButtonLeft):
		r.waiting, r.message = false, rebindHint
	case at >= 0:
		keys, key := in.bindings, in.keys[at]
		message := "“" + r.chosen.info().title + "” is now " + keyLabel(key) + "."
		if other, swapped := keys.bind(r.chosen, key); swapped {
			message += " That key was taken, so “" + other.info().title + "” has moved to " + keyLabel(keys[other]) + "."
		}
		r.keep(keys, message)
	}
	return true
}

func (r *rebinder) keep(keys bindings, message string) {
	r.waiting, r.message = false, message
	r.app.input.rebind(keys)
	r.app.settings.Keys = keys.saved()
	r.app.saveSettings()
}
