package ui

import (
	"image"

	"github.com/ebitenui/ebitenui/widget"
	"github.com/hajimehoshi/ebiten/v2"
)

// Toggle returns a label with a switch at its right.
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
	}, func() { step(1) })
	c.adjust = step
	c.lowers = func(x int) bool { return x > backAt-width/3 && x < backAt+width/3 }
	return c
}

// Tabs returns a row of buttons of which the chosen one is lit.
func (t *Theme) Tabs(names []string, chosen func() int, choose func(int)) *widget.Container {
	tabs := make([]Widget, len(names))
	for i, name := range names {
		tabs[i] = t.Button(name, func() { choose(i) }).LitWhen(func() bool { return chosen() == i })
	}
	return t.Grid(len(names), tabs...)
}

// setting returns a control with a label, and width pixels at its right for the value.
func (t *Theme) setting(label string, width int, value Paint, press func()) *Control {
	size := image.Pt(t.Body.Width(label)+width+4*t.Px(t.gap), t.Px(t.control))
	c := t.newControl(size, Slate, nil, press)
	c.paint = func(dst *ebiten.Image, area image.Rectangle) {
		left, right := t.inset(area), t.inset(area)
		right.Min.X = right.Max.X - width
		left.Max.X = right.Min.X
		t.Body.In(c.Ink()).DrawIn(dst, label, left)
		value(dst, right)
	}
	return c
}
