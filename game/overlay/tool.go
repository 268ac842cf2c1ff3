package overlay

import (
	"cmp"
	"maps"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/ai"
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/overlay/layers"
	"tiptoe/game/overlay/panel"
	"tiptoe/game/ui"
	"tiptoe/game/window/render/paint"
)

// TabWidth is the width of a [Tab] in points.
const TabWidth = sideWidth - 16

// Tab is a page of the side panel.
type Tab interface {
	Name() string
	// Build makes its widgets. It is called again whenever the window's size or the game changes.
	Build(k *panel.Kit) ui.Widget
}

// Tool is a tab that gets the left mouse button on the level while it is open.
type Tool interface {
	Tab
	// Press reports whether the tool takes the press. If not, it selects an agent or drags the camera.
	Press(c Cursor) bool
	// Drag follows a press that was taken, on each update with the cursor on the level.
	Drag(c Cursor, released bool)
	// Draw shows what a press would act on.
	Draw(dst *ebiten.Image, c Cursor)
}

// Add adds a tab, which may be a [Tool], and shortcuts that work whichever tab is open. Call it before the first update.
func (o *Overlay) Add(tab Tab, shortcuts Shortcuts) {
	o.addTab(tab)
	maps.Copy(o.shortcuts, shortcuts)
}

func (o *Overlay) addTab(tab Tab) {
	index := len(o.layout.tabs)
	o.layout.tabs = append(o.layout.tabs, tab)
	o.shortcuts[ebiten.KeyDigit1+ebiten.Key(index)] = func() { o.layout.toggleTab(index) }
}

// Layers returns the painter of the layers, to which a game adds its own before the first update.
func (o *Overlay) Layers() *layers.Painter { return o.painter }

// Cursor is the mouse over a game.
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
	// Selected is the number of the inspected agent, or -1. A tool may change it.
	Selected *int
	Systems  *ai.Systems
}

func (o *Overlay) cursor(alpha float32) Cursor {
	at := ui.CurrentPointer().At
	return Cursor{
		Pixel: geom.V(float32(at.X), float32(at.Y)), OnPanel: o.layout.openPane != nil || o.layout.screen.Covers(at), Camera: *o.Camera, Scale: o.layout.scale,
		Drawn: func(id fact.ID) geom.Vec { return o.Place(id, alpha) }, Selected: &o.selection.number, Systems: o.Systems,
		Dragging: o.pointer.drag == toolDrag,
	}
}

// Place returns the place under the cursor.
func (c Cursor) Place() geom.Vec { return c.Camera.ToWorld(c.Pixel) }

// Reach returns how far from the cursor, in tiles, a number of agents are picked.
func (c Cursor) Reach(count int) float32 {
	const leastPoints = 14
	return max(0.8*geom.Sqrt(float32(count))*min(float32(count), 2), leastPoints*c.Scale/c.Camera.Zoom)
}

// Agents returns the numbers of up to count agents within reach, nearest first.
func (c Cursor) Agents(count int) (numbers []int) {
	place, reach := c.Place(), c.Reach(count)
	away := func(number int) float32 {
		id, _ := c.Systems.Agents.ByNumber(number)
		return c.Systems.Poses.Of(id).Place.Dist(place)
	}
	for number := range c.Systems.AllAgents() {
		if away(number) <= reach {
			numbers = append(numbers, number)
		}
	}
	slices.SortStableFunc(numbers, func(a, b int) int { return cmp.Compare(away(a), away(b)) })
	return numbers[:min(count, len(numbers))]
}
