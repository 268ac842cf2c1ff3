package hud

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/sim/view"
	"tiptoe/game/ui"
	"tiptoe/game/window/render/art"
	"tiptoe/game/window/render/caption"
	"tiptoe/game/window/render/effect"
	"tiptoe/game/window/render/paint"
	"tiptoe/game/window/render/terrain"
	"tiptoe/world"
)

// Options says how to draw the display.
type Options struct {
	// Scale is the size of a point in pixels. Zero means 1.
	Scale float32
	// The names of keys, for prompts and for {use}, {takedown}, {throw},
	// {sneak}, {run}, {move} and {peek} in signs.
	UseKey, TakedownKey, ThrowKey, SneakKey, RunKey, MoveKeys, PeekKey string
	// These are for {aim}, {pause}, {retry}, {quicksave}, {quickload} and {overlay}.
	AimWith, PauseKey, RetryKey, SaveKey, LoadKey, OverlayKey string
	// These name the keys of the supplies.
	SmokeKey, WedgeKey, ShoveKey string
	// Aiming shows the way of a coin to its Landing.
	Aiming  bool
	Landing geom.Vec
	// Compact leaves out the panels, so that the screen's edges are free.
	Compact bool
}

// Scene is the picture that the display lies over.
type Scene struct {
	Match  view.Scene
	Camera paint.Camera
	Ground *terrain.Ground
	// Lines are the barks and messages to show.
	Lines []effect.Effect
	// Ticks is the moment shown.
	Ticks float64
	// Headroom is how many pixels a figure and its icons rise above its place.
	Headroom float32
	// Placer says where things are drawn, the share Alpha of the way through the last tick.
	Placer interface {
		Place(id fact.ID, alpha float32) geom.Vec
	}
	Alpha float32
}

func (s *Scene) place(id fact.ID) geom.Vec { return s.Placer.Place(id, s.Alpha) }

// Display keeps what can be reused between frames. The zero value is ready.
type Display struct {
	batch    paint.Batch
	captions caption.Cache
	earshot  effect.Earshot
	sign     signText
	layout   layout
	guards   []view.Guard
	props    []view.Prop
	goals    []view.Goal
	rows     []goalRow
	marks    []mapMark
}

// frame is what the parts of one Draw share.
type frame struct {
	*Display
	Scene
	Options
	world  world.Reader
	thief  view.Player
	status view.Status
	screen geom.Vec
	time   float32
}

// margin is the gap between a panel and the screen's edge.
const margin = 16

// Draw draws the display over a scene.
func (d *Display) Draw(screen *ebiten.Image, scene Scene, options Options) {
	f := frame{d, scene, options, scene.Match.World(), scene.Match.Player(), scene.Match.Status(), scene.Camera.Screen().Max, Seconds(scene.Ticks)}
	if !(f.Scale > 0) {
		f.Scale = 1
	}
	// However small the window, the panels must not meet.
	f.Scale = min(f.Scale, f.screen.X/800, f.screen.Y/480)
	d.layout.reset(scene.Camera.Screen().Grow(-4 * f.Scale))
	playing := !f.thief.ID.IsZero()

	f.goals = f.Match.Goals(f.goals[:0])
	f.goalMarks()
	f.dangerVignette()
	if playing && f.Aiming {
		f.throw()
	}
	if !f.Compact {
		f.minimap(screen)
		f.alarm()
		if playing {
			f.alert(f.objective())
			f.playerPanel()
			f.supplies()
		}
		f.clock()
	}
	if playing && f.status.Phase == view.Playing {
		prompts := f.Match.Prompts()
		f.signPanel(prompts.Sign)
		f.prompts(prompts)
		f.escapePrompts(prompts)
		f.threats()
		f.lootLabels()
	}
	f.speech()
	d.batch.Flush(screen)
	d.captions.Flush(screen)
}

// Seconds turns ticks into a time for animations. It starts again every hour, to stay precise.
func Seconds(ticks float64) float32 { return float32(math.Mod(ticks/float64(fact.Second), 3600)) }

// HurtFlash falls from 1 to 0 in the moments after the player is hit.
func HurtFlash(p *view.Player, ticks float64) float32 {
	if p.HurtAt <= 0 {
		return 0
	}
	return paint.Ramp(float32(fact.Second)/2, 0, float32(math.Abs(ticks-float64(p.HurtAt))))
}

// points converts to pixels.
func (f *frame) points(x, y float32) geom.Vec { return geom.V(x*f.Scale, y*f.Scale) }

func (f *frame) pen(at geom.Vec, points float32) art.Pen {
	return art.NewPen(&f.batch, at, points*f.Scale)
}

// style is one line of text.
func (f *frame) style(font ui.Font, points float32) caption.Style {
	return caption.Style{Font: font, Size: points * f.Scale, Width: 320 * f.Scale, Lines: 1}
}

// panel draws a plate with an edge, and keeps speech and markers off it.
func (f *frame) panel(area geom.Rect, edge ui.Color) {
	f.layout.take(area)
	f.plate(area, edge, 1)
}

func (f *frame) plate(area geom.Rect, edge ui.Color, opacity float32) {
	box := paint.BoxOf(area, 9*f.Scale)
	f.batch.Box(box, ui.Deep.Fade(0.96*opacity))
	box.Stroke = max(f.Scale, 1)
	f.batch.Box(box, edge.Fade(opacity))
}

// dangerVignette reddens the screen's edges during an alarm and after a hit.
func (f *frame) dangerVignette() {
	strength := 0.5 * HurtFlash(&f.thief, f.Ticks)
	if f.status.AlarmLeft > 0 {
		strength = max(strength, 0.15+0.1*paint.Wave(f.time/1.2))
	}
	if strength > 0 {
		f.batch.Vignette(f.Camera.Screen(), 80*f.Scale, ui.Danger.Fade(strength))
	}
}
