package ui

import (
	"image"
	"slices"

	"github.com/ebitenui/ebitenui/widget"
)

// The room, in points, that the largest menu takes at its ease. With less, a theme is compact.
const roomyWidth, roomyHeight = 940, 560

// dialogMargin is the least gap between a dialog and the window's edge, in points.
const dialogMargin = 4

// Room returns the points that dialogs have in a window of some pixels. It changes in steps, so that
// dragging the window's edge seldom rebuilds them.
func Room(window image.Point, scale float32) image.Point {
	const step = 5
	points := func(pixels int) int { return int(float32(pixels)/scale) / step * step }
	return image.Pt(min(points(window.X), roomyWidth), min(points(window.Y), 720))
}

// Compact reports whether the window is too small for the usual spacing, as a phone's is.
func (t *Theme) Compact() bool { return isCompact(t.Room) }

func isCompact(room image.Point) bool { return room.X < roomyWidth || room.Y < roomyHeight }

// Fit returns a width in points, or as much of it as there is inside a dialog.
func (t *Theme) Fit(width float32) float32 {
	return min(width, float32(t.Room.X)-2*(dialogMargin+t.padding))
}

// Columns is a [Theme.Grid] within width points, of as few rows as leave each child least points.
func (t *Theme) Columns(width, least float32, children ...Widget) *widget.Container {
	most := max(1, int((t.Fit(width)+t.gap)/(least+t.gap)))
	rows := max(1, (len(children)+most-1)/most)
	return t.Grid(max(1, (len(children)+rows-1)/rows), children...)
}

// Buttons sets buttons out across width points: side by side, or in a compact theme on as many rows as they need.
func (t *Theme) Buttons(width float32, buttons ...*Control) *widget.Container {
	if t.Compact() {
		return t.Flow(t.Fit(width), buttons...)
	}
	row := t.Grid(len(buttons))
	for _, button := range buttons {
		row.AddChild(button)
	}
	return row
}

// Dialog is a panel in the middle of the window.
type Dialog struct {
	// Width is that of its content in points, if the window has the room.
	Width float32
	// Body scrolls between the other two if the window is too low for all three.
	Head, Body, Foot []Widget
}

// Dialog returns a screen that shows d.
func (t *Theme) Dialog(d Dialog) *Screen {
	width := t.Px(t.Fit(d.Width))
	column := func(children []Widget) *widget.Container {
		return container(fixedWidth{t.stack(&widget.Insets{}), width}, children)
	}
	body := column(d.Body)
	parts := []Widget{column(d.Head), body, column(d.Foot)}
	spare := t.Px(float32(t.Room.Y) - 2*(dialogMargin+t.padding+t.gap))
	for _, part := range parts {
		_, height := part.PreferredSize()
		spare -= height
	}
	var scroll *scroller
	if spare < 0 {
		_, height := body.PreferredSize()
		scroll = t.newScroller(body, max(height+spare, t.Px(t.control)))
		parts[1] = scroll.view
	}
	empty := func(part Widget) bool {
		_, height := part.PreferredSize()
		return height == 0
	}
	s := t.Screen(t.Anchor(t.Panel(0, slices.DeleteFunc(parts, empty)...), Middle, Middle, 0))
	s.scroll = scroll
	return s
}

// fixedWidth is a layout that asks for a number of pixels across, whatever its children would like.
type fixedWidth struct {
	widget.Layouter
	pixels int
}

func (f fixedWidth) PreferredSize(children []Widget) (width, height int) {
	_, height = f.Layouter.PreferredSize(children)
	return f.pixels, height
}
