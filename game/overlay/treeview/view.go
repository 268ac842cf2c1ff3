package treeview

import (
	"image"
	"math"
	"slices"

	"tiptoe/ai/geom"
	"tiptoe/game/overlay/treeview/graph"
	"tiptoe/game/ui"
)

// The bounds of the zoom. Following zooms out no further than text stays easy to read.
const leastZoom, leastFollowingZoom, mostZoom = 0.12, 0.8, 2

// view is the graph on its canvas: what is unfolded, and where the camera is.
type view struct {
	*session
	editor  *nodeEditor
	theme   *ui.Theme
	canvas  *ui.Canvas
	painter painter
	legend  ui.Buffer
	pointer pointer

	layout *graph.Layout
	// laidOut is the session's version at the last layout, and running holds the [graph.Node.Key] of each node that is unfolded for running.
	laidOut int
	running []string
	// noted is the session's count of looks at the tree when that was last brought up to date.
	noted int
	// following keeps the running path unfolded and in view, until the user selects a node or moves the camera.
	following bool
	// corner is the point of the graph at the canvas's top left, and room the canvas's size in points.
	corner, room geom.Vec
	zoom         float32
}

func (v *view) build(t *ui.Theme, size image.Point) ui.Widget {
	v.painter.reset(t)
	v.legend.Release()
	v.theme, v.room, v.layout = t, geom.V(float32(size.X), float32(size.Y)).Scale(1/t.Scale), nil
	v.canvas = t.Canvas(v.room.X, v.room.Y, v.paint)
	return v.canvas
}

// follow goes back to showing just the running path.
func (v *view) follow() {
	clear(v.folds)
	v.following = true
	v.choose(nil)
}

func (v *view) unfoldAll() {
	if v.graph == nil {
		return
	}
	for _, n := range v.graph.Nodes {
		v.folds[n.Key] = true
	}
	v.choose(nil)
	v.following = false
	v.layOut()
	v.corner, v.zoom = geom.Vec{}, max(leastZoom, min(1, v.room.X/v.layout.Size.X))
}

// update reports whether the picture has changed by more than the tree's doings.
func (v *view) update() (changed bool) {
	if v.graph == nil {
		v.layout = nil
		return false
	}
	v.refresh()
	changed = v.pointer.update(v)
	return v.refresh() || changed
}

// refresh lays the graph out again if need be. What the user is working on holds still, even if the running path moves on.
func (v *view) refresh() (changed bool) {
	if v.noted != v.looks && v.graph.Root.Running && v.selected == nil && v.pointer.gesture == noGesture {
		v.noted, changed = v.looks, v.noteRunning()
	}
	if !changed && v.layout != nil && v.laidOut == v.version {
		return false
	}
	v.layOut()
	if row := v.layout.RowOf(v.selected); row != nil {
		v.keepClear(row.Box)
	} else if v.following {
		v.fit()
	}
	return true
}

// keepClear puts the panel about a row on the side where it does not hide that, so that the row can stay under the cursor.
func (v *view) keepClear(row geom.Rect) {
	v.reveal(row, v.room.X)
	left, right := (row.Min.X-v.corner.X)*v.zoom, (row.Max.X-v.corner.X)*v.zoom
	onLeft := right > v.room.X-detailsWidth && left > detailsWidth
	if v.editor.moveTo(onLeft); !onLeft {
		v.reveal(row, v.room.X-detailsWidth)
	}
}

func (v *view) noteRunning() (changed bool) {
	var running []string
	for _, n := range v.graph.Nodes {
		if n.Running && n.Folds() {
			running = append(running, n.Key)
		}
	}
	changed, v.running = !slices.Equal(running, v.running), running
	return changed
}

func (v *view) layOut() {
	v.layout, v.laidOut = v.graph.LayOut(graph.Options{IsOpen: v.isOpen, Width: v.painter.width, Room: v.room, Spare: detailsWidth}), v.version
}

func (v *view) isOpen(n *graph.Node) bool {
	if v.selected != n && v.selected.IsUnder(n) {
		return true
	}
	if open, chosen := v.folds[n.Key]; chosen {
		return open
	}
	return slices.Contains(v.running, n.Key) || n.Above == nil || n.Above == v.graph.Root && len(n.Above.Below) == 1
}

// fit shows all of the graph if that leaves it readable, and otherwise the far end of the running path.
func (v *view) fit() {
	const steps = 50 // Text is drawn afresh for each zoom.
	v.corner, v.zoom = geom.Vec{}, max(leastFollowingZoom, float32(int(steps*v.layout.Fit(v.room)))/steps)
	var last *graph.Row
	for _, f := range v.layout.Frames {
		for _, row := range f.Rows {
			if row.Running && (last == nil || f.Box.Min.X >= last.Frame.Box.Min.X) {
				last = row
			}
		}
	}
	if last != nil {
		v.reveal(geom.Rect{Min: last.Box.Min, Max: geom.V(last.Frame.Box.Max.X, last.Box.Max.Y+4)}, v.room.X)
	}
}

// reveal pans as little as it takes to bring a box within some points of the canvas's left edge.
func (v *view) reveal(box geom.Rect, width float32) {
	v.corner.X = min(max(v.corner.X, box.Max.X-width/v.zoom), box.Min.X)
	v.corner.Y = min(max(v.corner.Y, box.Max.Y-v.room.Y/v.zoom), box.Min.Y)
}

// pan moves the graph by some pixels. Some of it always stays in view.
func (v *view) pan(by geom.Vec) {
	const kept = 60
	reach := geom.Rect{Min: v.room.Sub(geom.V(kept, kept)).Scale(-1 / v.zoom), Max: v.layout.Size.Sub(geom.V(kept, kept))}
	v.corner, v.following = reach.Nearest(v.corner.Sub(by.Scale(1/v.scale()))), false
}

// zoomAt zooms by some notches of the wheel, about a pixel.
func (v *view) zoomAt(pixel image.Point, notches float64) {
	held := v.pointAt(pixel)
	v.zoom = geom.Clamp(v.zoom*float32(math.Pow(1.15, max(-3, min(notches, 3)))), leastZoom, mostZoom)
	v.pan(v.pointAt(pixel).Sub(held).Scale(v.scale()))
}

// scale is the number of pixels in a point of the graph.
func (v *view) scale() float32 { return v.zoom * v.theme.Scale }

func (v *view) pointAt(pixel image.Point) geom.Vec {
	pixel = pixel.Sub(v.canvas.GetWidget().Rect.Min)
	return geom.V(float32(pixel.X), float32(pixel.Y)).Scale(1 / v.scale()).Add(v.corner)
}

// pixelsOf returns where a box is on the screen. Its size does not depend on where the camera is.
func (v *view) pixelsOf(box geom.Rect) image.Rectangle {
	at := func(p geom.Vec) image.Point { return image.Pt(round(p.X*v.scale()), round(p.Y*v.scale())) }
	return image.Rectangle{at(box.Min), at(box.Max)}.Add(v.canvas.GetWidget().Rect.Min).Sub(at(v.corner))
}

func round(x float32) int { return int(math.Round(float64(x))) }
