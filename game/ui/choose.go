package ui

import (
	"image"

	"github.com/ebitenui/ebitenui/widget"
	"github.com/hajimehoshi/ebiten/v2"
)

// Toggle returns a label with a switch at its right. Unlike with ebitenui's checkbox, the whole row is the button.
func (t *Theme) Toggle(label string, on func() bool, set func(bool)) *Control {
	height := t.Px(t.text * 1.1)
	width := height * 9 / 5
	return t.setting(label, width, func(dst *ebiten.Image, area image.Rectangle) {
		track := middle(area, width, height)
		knob := image.Rect(0, 0, height, height).Add(track.Min)
		fill, knobFill := Night, Muted
		if on() {
			knob, fill, knobFill = knob.Add(image.Pt(width-height, 0)), Lamp, Night
		}
		t.Pill(dst, track, fill)
		t.Pill(dst, knob.Inset(max(2, height/6)), knobFill)
	}, func() { set(!on()) })
}

// Choice returns a label with the chosen option at its right. A press takes
// the next option; left and right step through them.
func (t *Theme) Choice(label string, options []string, chosen func() int, choose func(int)) *Control {
	width, backAt := t.Px(t.text*6), 0
	for _, option := range options {
		width = max(width, t.Strong.Width("‹  "+option+"  ›"))
	}
	step := func(by int) { choose((chosen() + by + len(options)) % len(options)) }
	c := t.setting(label, width, func(dst *ebiten.Image, area image.Rectangle) {
		backAt = area.Min.X
		t.Head.In(Muted).DrawIn(dst, "‹", area)
		t.Strong.In(Lamp).Centered().DrawIn(dst, options[chosen()], area)
		t.Head.In(Muted).Right().DrawIn(dst, "›", area)
	}, nil)
	c.adjust, c.press = step, func(x int) {
		if x > max(0, backAt-width/3) && x < backAt+width/3 {
			step(-1)
		} else {
			step(1)
		}
	}
	return c
}

// Tabs returns a row of buttons of which the chosen one is lit. ebitenui's tab book
// cannot stretch its buttons or have none chosen.
func (t *Theme) Tabs(names []string, chosen func() int, choose func(int)) *widget.Container {
	tabs := make([]Widget, len(names))
	for i, name := range names {
		tabs[i] = t.Button(name, func() { choose(i) }).LitWhen(func() bool { return chosen() == i })
	}
	return t.Grid(len(names), tabs...)
}

// setting returns a button with a label at its left, and width pixels at its right for the value.
func (t *Theme) setting(label string, width int, value Paint, press func()) *Control {
	padding := t.Px(1.5 * t.gap)
	c := t.newControl(t.Body, label, padding, press)
	c.GetWidget().MinWidth = t.Body.Width(label) + width + 3*padding
	c.paint = func(dst *ebiten.Image, area image.Rectangle) {
		if area.Min.X, area.Max.X = area.Min.X+padding, area.Max.X-padding; label != "" {
			area.Min.X = area.Max.X - width
		}
		value(dst, area)
	}
	return c
}
