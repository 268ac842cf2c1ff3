package ui

import (
	"image"
	"math"

	"github.com/ebitenui/ebitenui/widget"
	"github.com/hajimehoshi/ebiten/v2"
)

// Slider describes a number from 0 to 1 that is set by dragging.
type Slider struct {
	// Label may be empty, and the track then fills the control.
	Label string
	// Width is the least length of the track, in points.
	Width float32
	// Step is how far left and right move it.
	Step float32
	Get  func() float32
	// Set is called on a press and then whenever the cursor moves along the track.
	Set func(float32)
	// Done is called at the end of a drag or a step.
	Done func()
	// Marks, if set, paints on the track.
	Marks Paint
}

// Slider returns a control for s. A press anywhere on the track jumps there and drags
// on, where ebitenui's slider only steps by a page.
func (t *Theme) Slider(s Slider) *Control {
	knob := t.Px(t.text)
	var track image.Rectangle
	paint := func(dst *ebiten.Image, area image.Rectangle) {
		track = middle(area, area.Dx()-knob, max(2, knob/4))
		filled := track
		filled.Max.X = track.Min.X + int(float32(track.Dx())*min(max(s.Get(), 0), 1))
		t.Pill(dst, track, Night)
		t.Pill(dst, filled, Lamp)
		if s.Marks != nil {
			s.Marks(dst, track)
		}
		t.Pill(dst, middle(image.Rect(filled.Max.X, track.Min.Y, filled.Max.X, track.Max.Y), knob, knob), Paper)
	}
	c := t.setting(s.Label, t.Px(s.Width), paint, nil)
	set := func(value float32) { s.Set(min(max(value, 0), 1)) }
	c.adjust = func(by int) {
		set(float32(math.Round(float64(s.Get()/s.Step))+float64(by)) * s.Step)
		s.Done()
	}
	dragging, lastX := false, 0
	widget.ButtonOpts.PressedHandler(func(*widget.ButtonPressedEventArgs) {
		dragging, lastX = pointer.At.X >= track.Min.X-knob, math.MinInt
	})(c.Button)
	c.GetWidget().OnUpdate = func(widget.HasWidget) {
		down := pointer.Down[ebiten.MouseButtonLeft]
		// A finger that has not moved yet may be about to scroll.
		if dragging = dragging && pointer.Gesture != Scrolling; !dragging || down && pointer.Finger && pointer.Gesture == Tapping {
			return
		}
		if x := pointer.At.X; x != lastX {
			lastX = x
			set(float32(x-track.Min.X) / float32(max(track.Dx(), 1)))
		}
		if dragging = down; !dragging {
			s.Done()
		}
	}
	return c
}
