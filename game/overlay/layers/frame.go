package layers

import (
	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/query"
	"tiptoe/ai/slot"
	"tiptoe/ai/tree"
	"tiptoe/game/overlay/inspect"
	"tiptoe/game/overlay/wakestats"
	"tiptoe/game/overlay/whatif"
	"tiptoe/game/window/render/caption"
	"tiptoe/game/window/render/paint"
	"tiptoe/sense"
)

// maxRings is the number of agents on screen beyond which each is only a dot.
const maxRings = 700

// Scene is what one frame shows.
type Scene struct {
	Meter  *wakestats.Meter
	Camera paint.Camera
	// Scale is the size of a point in pixels.
	Scale float32
	// Drawn returns where a thing is drawn.
	Drawn func(fact.ID) geom.Vec
	// Selected is the inspected agent, or zero, and Query the run of its to show.
	Selected fact.ID
	Query    query.Trace
	// Highlight, unless it is zero, rings the agents whom that cause has woken.
	Highlight tree.Cause
	// Ghost is an earlier future, or nil.
	Ghost *whatif.Ghost
	// Cursor is in pixels. It is far away while it is on a panel.
	Cursor geom.Vec
}

// Agent is one that a layer draws.
type Agent struct {
	ID     fact.ID
	Number int
	Place  geom.Vec
}

// Frame is what layers draw with.
type Frame struct {
	Scene
	Game *inspect.Game
	// Batch and Captions are drawn after the last layer. Flush the batch before drawing straight onto Screen.
	Batch    paint.Batch
	Captions caption.Cache
	Screen   *ebiten.Image
	// Visible holds the agents on screen.
	Visible []Agent
	// Tip is shown beside the cursor.
	Tip string

	crowd  Raster
	points []geom.Vec
	views  []sense.View
	slots  []slot.Info
	tags   []tag
}

func (f *Frame) begin(game *inspect.Game, screen *ebiten.Image, scene Scene) {
	f.Scene, f.Game, f.Screen, f.Tip, f.Visible = scene, game, screen, "", f.Visible[:0]
	view := f.Camera.View().Grow(1)
	for number, id := range game.AllAgents() {
		if place := game.Poses.Of(id).Place; view.Contains(place) {
			f.Visible = append(f.Visible, Agent{id, number, place})
		}
	}
}

// Crowded reports whether the agents on screen are too many to tell apart.
func (f *Frame) Crowded() bool { return len(f.Visible) > maxRings }

// Pixel returns where a place is on screen.
func (f *Frame) Pixel(place geom.Vec) geom.Vec { return f.Camera.ToScreen(place) }

// Size returns some tiles in pixels, or some points if that is more.
func (f *Frame) Size(tiles, points float32) float32 { return max(tiles*f.Camera.Zoom, points*f.Scale) }

// Hovered reports whether the cursor is within some pixels of one.
func (f *Frame) Hovered(pixel geom.Vec, radius float32) bool {
	return pixel.DistSq(f.Cursor) <= radius*radius
}
