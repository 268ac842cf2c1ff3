package ui

import (
	"github.com/ebitenui/ebitenui/widget"
	"github.com/hajimehoshi/ebiten/v2"
)

// Control is an ebitenui button that also shows the focus, reads its state through
// functions, and may have a part painted on it. Everything that can be worked is one, except a text field.
type Control struct {
	*widget.Button
	theme *Theme
	inks  widget.ButtonTextColor
	paint Paint
	// press gets the column of pixels that was clicked, or -1 for a key.
	press func(x int)
	// adjust, if set, takes left and right as -1 and 1 instead of moving the focus.
	adjust       func(step int)
	lit, enabled func() bool
}

// Button returns a button with a label.
func (t *Theme) Button(label string, press func()) *Control {
	return t.newControl(t.Strong.Centered(), label, 2*t.Px(t.gap), press)
}

// IconButton returns a button that shows a picture.
func (t *Theme) IconButton(icon *ebiten.Image, press func()) *Control {
	c := t.Button("", press).Wide(t.control + 1.5*t.gap)
	widget.ButtonOpts.TextColor(nil)(c.Button) // Or else room is kept for a label.
	widget.ButtonOpts.TextPadding(&widget.Insets{})(c.Button)
	c.SetGraphicImage(&widget.GraphicImage{Idle: icon})
	return c
}

// Control returns a button of at least the given size in points, whose content a function paints.
func (t *Theme) Control(width, height float32, paint Paint, press func()) *Control {
	c := t.Button("", press).Wide(width)
	c.paint, c.GetWidget().MinHeight = paint, t.Px(height)
	return c
}

func (t *Theme) newControl(pen Pen, label string, padding int, press func()) *Control {
	c := &Control{theme: t, inks: widget.ButtonTextColor{Idle: Paper, Pressed: Lamp, Disabled: Faint}}
	if press != nil {
		c.press = func(int) { press() }
	}
	c.Button = widget.NewButton(
		widget.ButtonOpts.WidgetOpts(widget.WidgetOpts.MinSize(0, t.Px(t.control))),
		widget.ButtonOpts.Image(&widget.ButtonImage{
			Idle:         t.background(Slate, Nothing),
			Hover:        t.background(Steel, Nothing),
			Pressed:      t.background(Slate.Mix(Lamp, 0.16), Slate.Mix(Lamp, 0.45)),
			PressedHover: t.background(Steel.Mix(Lamp, 0.16), Steel.Mix(Lamp, 0.45)),
			Disabled:     t.background(Slate.Fade(0.4), Nothing),
		}),
		widget.ButtonOpts.Text(label, &pen.Face, &c.inks),
		widget.ButtonOpts.TextPosition(pen.position(), widget.TextPositionCenter),
		widget.ButtonOpts.TextPadding(&widget.Insets{Left: padding, Right: padding}),
		widget.ButtonOpts.DisableDefaultKeys(),
		widget.ButtonOpts.ClickedHandler(func(click *widget.ButtonClickedEventArgs) {
			if pointer.Gesture == Tapping {
				c.work(c.GetWidget().Rect.Min.X + click.OffsetX)
			}
		}),
	)
	return c
}

// Wide makes the control at least some points wide.
func (c *Control) Wide(points float32) *Control {
	c.GetWidget().MinWidth = c.theme.Px(points)
	return c
}

// LitWhen makes the control glow while lit returns true, as a chosen tool does.
func (c *Control) LitWhen(lit func() bool) *Control {
	c.lit, c.ToggleMode = lit, true
	return c
}

// EnabledWhen has the control ask, now and at each drawing, whether it is on. One that is off is dim and takes no focus.
func (c *Control) EnabledWhen(enabled func() bool) *Control {
	c.enabled, c.GetWidget().Disabled = enabled, !enabled()
	return c
}

// Render implements widget.Renderer.
func (c *Control) Render(dst *ebiten.Image) {
	if c.enabled != nil {
		c.GetWidget().Disabled = !c.enabled()
	}
	if c.lit != nil && c.lit() {
		c.SetState(widget.WidgetChecked)
	} else {
		c.SetState(widget.WidgetUnchecked)
	}
	// ebitenui draws the focus just as it draws the cursor's hovering.
	if c.inks.Hover = Paper; c.IsFocused() {
		c.inks.Hover = Lamp
	}
	c.Button.Render(dst)
	if c.IsFocused() {
		c.theme.Box(dst, c.GetWidget().Rect, Nothing, Lamp)
	}
	if c.paint != nil {
		c.paint(dst, c.GetWidget().Rect)
	}
}

func (c *Control) work(x int) {
	if c.press != nil {
		c.theme.OnPress()
		c.press(x)
	}
}
