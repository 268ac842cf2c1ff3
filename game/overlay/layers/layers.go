// Package layers draws what the AI knows and does onto the level. It only reads the match.
//
// Keep a [Painter], switch its layers in [Painter.On], and call [Painter.Draw]
// every frame. [Painter.Build] makes the switches and the legend.
package layers

import (
	"cmp"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/query"
	"tiptoe/ai/slot"
	"tiptoe/ai/tree"
	"tiptoe/game/overlay/wakestats"
	"tiptoe/game/sim"
	"tiptoe/game/sim/view"
	"tiptoe/game/sim/words"
	"tiptoe/game/window/render/caption"
	"tiptoe/game/window/render/paint"
	"tiptoe/sense"
)

// maxDetailed is how many guards get the layers that are drawn guard by guard.
const maxDetailed = 40

// Scene is what one frame shows.
type Scene struct {
	Match  *sim.Match
	Meter  *wakestats.Meter
	Camera paint.Camera
	// Scale is the size of a point in pixels.
	Scale float32
	// Place returns where a thing is drawn.
	Place func(fact.ID) geom.Vec
	// Selected is the inspected guard, or zero, and Query the run of its to show.
	Selected fact.ID
	Query    query.Trace
	// Highlight, unless it is zero, rings the guards whom that cause has woken.
	Highlight tree.Cause
	// Cursor is in pixels. It is far away while it is on a panel.
	Cursor geom.Vec
}

// Painter draws layers and keeps what can be reused between frames.
type Painter struct {
	On [layerCount]bool
	// onlySelected limits the guard-by-guard layers to the inspected guard.
	onlySelected bool

	batch    paint.Batch
	captions caption.Cache
	crowd    raster
	light    lightMap
	// visible holds the guards on screen, and detailed those who get the guard-by-guard layers.
	visible  []guard
	detailed []guard
	points   []geom.Vec
	views    []sense.View
	slots    []slot.Info
	props    []view.Prop
	signList []view.Prop
	held     []words.Message
	told     []words.Telling
	tags     []tag
	frames   int
}

type guard struct {
	id     fact.ID
	number int
	place  geom.Vec
}

// frame is what the parts of one Draw share.
type frame struct {
	*Painter
	Scene
	screen *ebiten.Image
	tip    string
}

// New returns a painter with the usual layers on.
func New() *Painter {
	return &Painter{On: [layerCount]bool{Wakes: true, QueryItems: true, Talk: true, Signs: true}}
}

// Draw draws the layers that are on, and returns what there is to say of the spot under the cursor.
func (p *Painter) Draw(screen *ebiten.Image, scene Scene) (tip string) {
	f := &frame{Painter: p, Scene: scene, screen: screen}
	f.findGuards()
	// The legend lists what matters most first, and that belongs on top.
	for i, layer := range slices.Backward(table[:]) {
		if p.On[i] && layer.draw != nil {
			layer.draw(f)
		} else if p.On[i] {
			for _, g := range p.detailed {
				layer.drawGuard(f, g)
			}
		}
	}
	f.drawTags()
	f.selection()
	p.frames++
	p.batch.Flush(screen)
	p.captions.Flush(screen)
	return f.tip
}

func (f *frame) findGuards() {
	f.visible, f.detailed = f.visible[:0], f.detailed[:0]
	view := f.Camera.View().Grow(1)
	for number := range f.Match.Guards.Count() {
		if id, present := f.Match.Guards.ByNumber(number); present && view.Contains(f.Match.Place(id)) {
			f.visible = append(f.visible, guard{id, number, f.Match.Place(id)})
		}
	}
	if !f.onlySelected && slices.Contains(f.On[Cones:Routes+1], true) {
		f.chooseDetailed()
	}
	if !f.Selected.IsZero() && !slices.ContainsFunc(f.detailed, func(g guard) bool { return g.id == f.Selected }) {
		f.detailed = append(f.detailed, guard{id: f.Selected})
	}
	for i := range f.detailed {
		f.detailed[i].place = f.Place(f.detailed[i].id)
	}
}

// chooseDetailed keeps the visible guards who are nearest the middle, in order of distance.
func (f *frame) chooseDetailed() {
	away := func(g guard) float32 { return g.place.DistSq(f.Camera.Center) }
	for _, g := range f.visible {
		if len(f.detailed) == maxDetailed {
			if away(g) >= away(f.detailed[maxDetailed-1]) {
				continue
			}
			f.detailed = f.detailed[:maxDetailed-1]
		}
		at, _ := slices.BinarySearchFunc(f.detailed, g, func(a, b guard) int { return cmp.Compare(away(a), away(b)) })
		f.detailed = slices.Insert(f.detailed, at, g)
	}
}

func (f *frame) pixel(place geom.Vec) geom.Vec { return f.Camera.ToScreen(place) }

// size returns some tiles in pixels, or some points if that is more.
func (f *frame) size(tiles, points float32) float32 { return max(tiles*f.Camera.Zoom, points*f.Scale) }

// hovered reports whether the cursor is within some pixels of one.
func (f *frame) hovered(pixel geom.Vec, radius float32) bool {
	return pixel.DistSq(f.Cursor) <= radius*radius
}
