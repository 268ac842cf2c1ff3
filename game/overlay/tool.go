package overlay

import (
	"cmp"
	"image"
	"maps"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/overlay/layers"
	"tiptoe/game/overlay/panel"
	"tiptoe/game/sim"
	"tiptoe/game/sim/view"
	"tiptoe/game/ui"
	"tiptoe/game/window/render/paint"
)

// TabWidth is the width of a [Tab] in points.
const TabWidth = sideWidth - 16

// Tab is a page of the side panel.
type Tab interface {
	Name() string
	// Build makes its widgets. It is called again whenever the window's size or the match changes.
	Build(k *panel.Kit) ui.Widget
}

// Tool is a tab that gets the left mouse button on the level while it is open.
type Tool interface {
	Tab
	// Press reports whether the tool takes the press. If not, it selects a guard or drags the camera.
	Press(c Cursor) bool
	// Drag follows a press that was taken, on each update with the cursor on the level.
	Drag(c Cursor, released bool)
	// Draw shows what a press would act on.
	Draw(dst *ebiten.Image, c Cursor)
}

// Add adds a tool's tab, and shortcuts that work whichever tab is open. Call it before the first update.
func (o *Overlay) Add(tool Tool, shortcuts Shortcuts) {
	o.addTab(tool)
	maps.Copy(o.shortcuts, shortcuts)
}

func (o *Overlay) addTab(tab Tab) {
	index := len(o.layout.tabs)
	o.layout.tabs = append(o.layout.tabs, tab)
	o.shortcuts[ebiten.KeyDigit1+ebiten.Key(index)] = func() { o.layout.toggleTab(index) }
}

// ShowLayer switches a layer on.
func (o *Overlay) ShowLayer(layer layers.Layer) { o.painter.On[layer] = true }

// Cursor is the mouse over a match.
type Cursor struct {
	Pixel   geom.Vec
	OnPanel bool
	// Dragging is set while a tool has the button.
	Dragging bool
	Camera   paint.Camera
	// Scale is the size of a point in pixels.
	Scale float32
	// Drawn returns where a thing is drawn.
	Drawn func(fact.ID) geom.Vec
	// Selected is the number of the inspected guard, or -1. A tool may change it.
	Selected *int
	Match    *sim.Match
}

func (o *Overlay) cursor(alpha float32) Cursor {
	x, y := ebiten.CursorPosition()
	return Cursor{
		Pixel: geom.V(float32(x), float32(y)), OnPanel: o.layout.screen.Covers(image.Pt(x, y)), Camera: *o.Camera, Scale: o.layout.scale,
		Drawn: func(id fact.ID) geom.Vec { return o.Place(id, alpha) }, Selected: &o.selection.number, Match: o.match,
		Dragging: o.pointer.drag == toolDrag,
	}
}

// Place returns the place under the cursor.
func (c Cursor) Place() geom.Vec { return c.Camera.ToWorld(c.Pixel) }

// Reach returns how far from the cursor, in tiles, a number of guards are picked.
func (c Cursor) Reach(count int) float32 {
	const leastPoints = 14
	return max(0.8*geom.Sqrt(float32(count))*min(float32(count), 2), leastPoints*c.Scale/c.Camera.Zoom)
}

// Guards returns the numbers of up to count guards within reach, nearest first.
func (c Cursor) Guards(count int) (numbers []int) {
	place, reach := c.Place(), c.Reach(count)
	near := c.Match.Guards.In(geom.Rect{Min: place, Max: place}.Grow(reach), nil)
	slices.SortStableFunc(near, func(a, b view.Guard) int { return cmp.Compare(a.Place.DistSq(place), b.Place.DistSq(place)) })
	for _, guard := range near[:min(count, len(near))] {
		if guard.Place.Dist(place) <= reach {
			numbers = append(numbers, guard.Number)
		}
	}
	return numbers
}
