package treeview

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/ai/geom"
	"tiptoe/ai/tree/treefile/treeedit"
	"tiptoe/game/overlay/treeview/graph"
	"tiptoe/game/ui"
)

// gesture is what a press of the mouse has turned into.
type gesture uint8

const (
	noGesture gesture = iota
	pressing
	panning
	dragging
)

// pointer works the graph with the mouse or a finger.
type pointer struct {
	gesture        gesture
	button         ebiten.MouseButton
	pressedAt, was image.Point
	// pressed is the row under the press, and hovered the one under the cursor. Either may be nil.
	pressed, hovered *graph.Row
	// where is where a dragged node would go in relation to the hovered one.
	where treeedit.Position
}

// update reports whether there is something new to paint.
func (p *pointer) update(v *view) (changed bool) {
	now := ui.CurrentPointer()
	cursor := now.At
	onGraph := cursor.In(v.canvas.GetWidget().Rect) && !v.editor.covers(cursor)
	if p.hovered = nil; onGraph {
		p.hovered = v.layout.RowAt(v.pointAt(cursor))
	}
	if now.Wheel != 0 && onGraph {
		v.zoomAt(cursor, now.Wheel)
		changed = true
	}
	if button := slices.Index(now.Pressed[:], true); button >= 0 && p.gesture == noGesture && onGraph {
		p.gesture, p.button, p.pressedAt, p.was, p.pressed = pressing, ebiten.MouseButton(button), cursor, cursor, p.hovered
	}
	if p.gesture != noGesture {
		p.move(v, now)
		if changed = true; !now.Down[p.button] {
			p.release(v, cursor)
		}
	}
	p.was = cursor
	return changed
}

func (p *pointer) move(v *view, now ui.Pointer) {
	const slack = 5
	cursor := now.At
	if now.Gesture == ui.Pinching {
		p.gesture = panning
	} else if moved := cursor.Sub(p.pressedAt); p.gesture == pressing && max(moved.X, -moved.X, moved.Y, -moved.Y) > v.theme.Px(slack) {
		// A finger has no other button to pan with, so it drags only the selected node.
		drags := p.pressed != nil && p.button == ebiten.MouseButtonLeft && (!now.Finger || p.pressed.Node == v.selected)
		if p.gesture, p.was = panning, p.pressedAt; drags {
			p.gesture = dragging
		}
	}
	switch by := cursor.Sub(p.was); {
	case p.gesture == panning:
		v.pan(geom.V(float32(by.X), float32(by.Y)))
	case p.gesture == dragging && p.hovered != nil:
		p.where = dropAt(p.hovered, v.pointAt(cursor))
	}
}

// dropAt says where a node goes that is dropped on a row. The middle of a composite means inside it.
func dropAt(row *graph.Row, at geom.Vec) treeedit.Position {
	switch share := (at.Y - row.Box.Min.Y) / (row.Box.Max.Y - row.Box.Min.Y); {
	case row.Composite != "" && share > 0.25 && share < 0.75:
		return treeedit.Inside
	case share < 0.5:
		return treeedit.Before
	}
	return treeedit.After
}

func (p *pointer) release(v *view, cursor image.Point) {
	ended := p.gesture
	p.gesture = noGesture
	switch {
	case p.pressed != nil && !p.pressed.IsUnder(v.graph.Root): // The tree has been replaced meanwhile.
	case ended == dragging && p.hovered != nil && p.hovered.Node != p.pressed.Node:
		node, target := p.pressed.Outline, p.hovered.Outline
		v.choose(p.pressed.Node)
		v.edit(func(e treeedit.Editor) (treeedit.Result, error) { return e.Move(node, p.where, target) })
	case ended == pressing && p.button == ebiten.MouseButtonLeft:
		click(v, p.pressed, v.pointAt(cursor))
	}
}

// click folds a row by its arrow, selects it, or starts to change the part of the selected one that was hit.
func click(v *view, row *graph.Row, at geom.Vec) {
	switch {
	case row == nil:
		v.choose(nil)
	case row.Folds() && (at.X >= row.Split && at.X < row.Split+graph.MarkWidth+2 || at.X > row.Box.Max.X):
		v.setOpen(row.Node, !row.Open)
	case row.Node != v.selected:
		v.choose(row.Node)
	case at.X < row.Split && at.X >= row.Box.Min.X:
		v.editor.start("when")
	default:
		v.editor.start(bodyKey)
	}
}
