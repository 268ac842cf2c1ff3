package ui

import (
	"image"

	"github.com/ebitenui/ebitenui/widget"
	"github.com/hajimehoshi/ebiten/v2"
)

// Control is an ebitenui button whose face a function paints. Every widget
// that can be worked, except a text field, is one.
type Control struct {
	*widget.Button
	theme *Theme
	size  image.Point
	paint Paint
	press func()
	// adjust, if set, takes left and right as -1 and 1 instead of moving the focus.
	adjust func(step int)
	// lowers, if set, says whether a click in a column of pixels counts as left.
	lowers func(x int) bool
	lit    func() bool
}

// Control returns a button of at least the given size in points, with any content.
func (t *Theme) Control(width, height float32, paint Paint, press func()) *Control {
	return t.newControl(image.Pt(t.Px(width), t.Px(height)), Slate, paint, press)
}

func (t *Theme) newControl(size image.Point, fill Color, paint Paint, press func()) *Control {
	c := &Control{theme: t, size: size, paint: paint, press: press}
	c.Button = widget.NewButton(
		widget.ButtonOpts.Image(&widget.ButtonImage{
			Idle:     t.background(fill, Nothing),
			Hover:    t.background(Steel, Nothing),
			Pressed:  t.background(Steel.Mix(Lamp, 0.2), Nothing),
			Disabled: t.background(fill.Fade(0.4), Nothing),
		}),
		widget.ButtonOpts.DisableDefaultKeys(),
		widget.ButtonOpts.ClickedHandler(func(click *widget.ButtonClickedEventArgs) {
			if c.lowers != nil && c.lowers(c.GetWidget().Rect.Min.X+click.OffsetX) {
				c.step(-1)
			} else {
				c.work()
			}
		}),
	)
	return c
}

// Button returns a button with a label.
func (t *Theme) Button(label string, press func()) *Control {
	c := t.LiveButton(0, func() string { return label }, press)
	c.size.X = t.Strong.Width(label) + 4*t.Px(t.gap)
	return c
}

// LiveButton returns a button, at least width points wide, that asks for its label every frame.
func (t *Theme) LiveButton(width float32, label func() string, press func()) *Control {
	c := t.Control(width, t.control, nil, press)
	c.paint = func(dst *ebiten.Image, area image.Rectangle) {
		t.Strong.In(c.Ink()).Centered().DrawIn(dst, label(), area)
	}
	return c
}

// LitWhen makes the control glow while lit returns true, as a chosen tool does.
func (c *Control) LitWhen(lit func() bool) *Control {
	c.lit = lit
	return c
}

// SetEnabled switches the control on or off. One that is off is dim and takes no focus.
func (c *Control) SetEnabled(enabled bool) { c.GetWidget().Disabled = !enabled }

// Ink returns the colour of the control's text in its present state.
func (c *Control) Ink() Color {
	switch {
	case c.GetWidget().Disabled:
		return Faint
	case c.isLit(), c.IsFocused():
		return Lamp
	}
	return Paper
}

// PreferredSize implements [Widget].
func (c *Control) PreferredSize() (width, height int) { return max(c.size.X, 1), max(c.size.Y, 1) }

// Render implements widget.Renderer.
func (c *Control) Render(dst *ebiten.Image) {
	area := c.GetWidget().Rect
	c.Button.Render(dst)
	if c.isLit() {
		c.theme.Box(dst, area, Lamp.Fade(0.16), Lamp.Fade(0.45))
	}
	if c.IsFocused() {
		c.theme.Box(dst, area, Nothing, Lamp)
	}
	c.paint(dst, area)
}

func (c *Control) isLit() bool { return c.lit != nil && c.lit() }

func (c *Control) work() {
	if c.press != nil {
		c.theme.pressed()
		c.press()
	}
}

func (c *Control) step(by int) {
	c.adjust(by)
	c.theme.pressed()
}

func (t *Theme) pressed() {
	if t.OnPress != nil {
		t.OnPress()
	}
}

// inset returns the part of a control's area that its content may use.
func (t *Theme) inset(area image.Rectangle) image.Rectangle {
	return middle(area, area.Dx()-3*t.Px(t.gap), area.Dy())
}
