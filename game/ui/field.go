package ui

import (
	eimage "github.com/ebitenui/ebitenui/image"
	"github.com/ebitenui/ebitenui/widget"
)

// Field returns a line of editable text at least width points wide. It shows
// hint while empty, and on Enter gives up the keyboard and calls submit. See [Screen.Typing].
func (t *Theme) Field(width float32, hint string, submit func(string)) *widget.TextInput {
	face := t.Body.Face
	side, above := t.Px(t.gap*1.5), t.Px((t.control-t.text*1.2)/2)
	return widget.NewTextInput(
		widget.TextInputOpts.WidgetOpts(widget.WidgetOpts.MinSize(t.Px(width), 0)),
		widget.TextInputOpts.Image(&widget.TextInputImage{
			Idle:      t.background(Night, Steel),
			Disabled:  t.background(Deep, Slate),
			Highlight: eimage.NewNineSliceColor(Lamp.Fade(0.3)),
		}),
		widget.TextInputOpts.Color(&widget.TextInputColor{Idle: Paper, Disabled: Faint, Caret: Lamp, DisabledCaret: Faint}),
		widget.TextInputOpts.Face(&face),
		widget.TextInputOpts.Padding(&widget.Insets{Left: side, Right: side, Top: above, Bottom: above}),
		widget.TextInputOpts.CaretWidth(max(1, t.Px(1.5))),
		widget.TextInputOpts.Placeholder(hint),
		widget.TextInputOpts.AllowDuplicateSubmit(true),
		widget.TextInputOpts.SubmitHandler(func(args *widget.TextInputChangedEventArgs) {
			args.TextInput.Focus(false)
			t.OnPress()
			submit(args.InputText)
		}),
	)
}
