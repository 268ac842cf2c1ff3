package ui

import (
	"image"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// Nav is a request from the keyboard or a gamepad.
type Nav uint8

// The requests.
const (
	Up Nav = iota
	Down
	Left
	Right
	Next
	Previous
	Confirm
)

// Focused returns the number of the focused control among those shown and enabled, or -1.
func (s *Screen) Focused() int { return slices.IndexFunc(s.controls(), (*Control).IsFocused) }

// Focus gives the focus to the control of that number, or to the nearest there is.
func (s *Screen) Focus(number int) {
	if controls := s.controls(); len(controls) > 0 {
		s.focusOn(controls[min(max(number, 0), len(controls)-1)])
	}
}

// focusOn gives the focus to a control.
func (s *Screen) focusOn(chosen *Control) {
	for _, c := range s.controls() {
		if c.IsFocused() != (c == chosen) {
			c.Focus(c == chosen)
		}
	}
}

// Navigate moves the focus, or works the control that has it.
func (s *Screen) Navigate(nav Nav) {
	controls, at := s.controls(), s.Focused()
	if at < 0 {
		s.Focus(0)
		return
	}
	c := controls[at]
	if c.GetWidget().Rect.Empty() {
		// ebitenui lays widgets out only as it draws them, and a key can come before the first frame.
		s.Root.Validate()
		s.Root.Render(ebiten.NewImage(1, 1))
	}
	direction := [Confirm + 1]image.Point{Up: {0, -1}, Down: {0, 1}, Left: {-1, 0}, Right: {1, 0}}[nav]
	switch {
	case nav == Confirm:
		c.work(-1)
	case nav == Next:
		s.Focus((at + 1) % len(controls))
	case nav == Previous:
		s.Focus((at + len(controls) - 1) % len(controls))
	case direction.X != 0 && c.adjust != nil:
		c.adjust(direction.X)
		c.theme.OnPress()
	default:
		s.move(c, direction)
	}
	if at := s.Focused(); at >= 0 && s.scroll != nil {
		s.scroll.reveal(s.controls()[at])
	}
}

// move takes the focus in a direction. In a dialog that scrolls only text, up and down scroll it.
func (s *Screen) move(from *Control, direction image.Point) {
	switch {
	case s.scroll == nil:
		s.focusOn(neighbour(s.controls(), from, direction, func(c *Control) image.Rectangle { return c.GetWidget().Rect }))
	case direction.Y != 0 && len(s.scroll.content.GetFocusers()) == 0:
		s.scroll.step(float64(direction.Y))
	default:
		s.focusOn(neighbour(s.controls(), from, direction, s.scroll.unrolled))
	}
}

func (s *Screen) controls() []*Control {
	var controls []*Control
	for _, focuser := range s.Root.GetFocusers() {
		if c, ok := focuser.(*Control); ok {
			controls = append(controls, c)
		}
	}
	return controls
}

// neighbour returns the nearest control in a direction. Up and down wrap round; left
// and right stay in the row. ebitenui follows only links that were made by hand.
func neighbour(controls []*Control, from *Control, direction image.Point, areaOf func(*Control) image.Rectangle) *Control {
	const wrap = 1 << 20
	here := areaOf(from)
	best, least := from, math.MaxInt
	for _, c := range controls {
		there := areaOf(c)
		sameRow := there.Min.Y < here.Max.Y && here.Min.Y < there.Max.Y
		offset := there.Min.Sub(here.Min)
		ahead := offset.X*direction.X + offset.Y*direction.Y
		if sameRow != (direction.X != 0) || sameRow && ahead <= 0 {
			continue
		}
		if ahead < 0 {
			ahead += wrap
		}
		if cost := 64*ahead + max(offset.X, -offset.X); cost < least {
			best, least = c, cost
		}
	}
	return best
}
