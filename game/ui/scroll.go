package ui

import (
	"image"
	"slices"

	eimage "github.com/ebitenui/ebitenui/image"
	"github.com/ebitenui/ebitenui/widget"
	"github.com/hajimehoshi/ebiten/v2"
)

// scroller moves ebitenui's scroll container by the wheel, a finger and the focus.
type scroller struct {
	theme   *Theme
	view    *widget.ScrollContainer
	content *widget.Container
	// hidden is how many pixels of the content do not fit, and speed how many a flick moves it in an update.
	hidden int
	speed  float64
}

// newScroller shows height pixels of some content.
func (t *Theme) newScroller(content *widget.Container, height int) *scroller {
	_, whole := content.PreferredSize()
	return &scroller{theme: t, content: content, hidden: max(1, whole-height), view: widget.NewScrollContainer(
		widget.ScrollContainerOpts.Content(content),
		widget.ScrollContainerOpts.Image(&widget.ScrollContainerImage{Idle: eimage.NewNineSliceColor(Nothing), Mask: eimage.NewNineSliceColor(Paper)}),
		widget.ScrollContainerOpts.WidgetOpts(widget.WidgetOpts.LayoutData(widget.RowLayoutData{Stretch: true, MaxHeight: height})),
	)}
}

// move shows what is some pixels further down.
func (s *scroller) move(pixels float64) {
	s.view.ScrollTop = min(max(s.view.ScrollTop+pixels/float64(s.hidden), 0), 1)
}

// step moves by a number of controls' heights.
func (s *scroller) step(count float64) { s.move(count * float64(s.theme.Px(s.theme.control))) }

func (s *scroller) update() {
	const friction = 0.94
	if s.step(-pointer.Wheel); pointer.Down[ebiten.MouseButtonLeft] {
		s.speed = (s.speed - float64(pointer.Scroll)) / 2
		s.move(-float64(pointer.Scroll))
		return
	}
	s.speed *= friction
	s.move(s.speed)
}

func (s *scroller) holds(c *Control) bool {
	return slices.Contains(s.content.GetFocusers(), widget.Focuser(c))
}

// unrolled returns where a control of the dialog would be if all the content fitted.
func (s *scroller) unrolled(c *Control) image.Rectangle {
	area, view := c.GetWidget().Rect, s.view.ViewRect()
	switch {
	case s.holds(c):
		return area.Add(view.Min.Sub(s.view.ContentRect().Min))
	case area.Min.Y >= view.Max.Y:
		return area.Add(image.Pt(0, s.hidden))
	}
	return area
}

// reveal brings a control into view, with a little of what lies beyond it.
func (s *scroller) reveal(c *Control) {
	if !s.holds(c) || c.GetWidget().Rect.Empty() {
		return
	}
	area := s.unrolled(c).Inset(-s.theme.Px(s.theme.control / 2))
	view := s.view.ViewRect().Add(image.Pt(0, int(s.view.ScrollTop*float64(s.hidden))))
	s.speed = 0
	s.move(float64(max(area.Max.Y-view.Max.Y, 0) + min(area.Min.Y-view.Min.Y, 0)))
}

// drawBar shows, in the dialog's padding, which part is in view.
func (s *scroller) drawBar(dst *ebiten.Image) {
	t, view := s.theme, s.view.ViewRect()
	thumb := view.Dy() * view.Dy() / (view.Dy() + s.hidden)
	top := view.Min.Y + int(float64(view.Dy()-thumb)*s.view.ScrollTop)
	t.Pill(dst, image.Rect(view.Max.X+t.Px(4), top, view.Max.X+t.Px(8), top+thumb), Faint)
}
