package hud

import (
	"cmp"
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
	"tiptoe/game/window/touch"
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
	// Touch, if set, is drawn too, and has the panels make room for it.
	Touch *touch.Controls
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
	// small is set on a screen that has no room for the panels at their usual size.
	small bool
	// margin is the gap between a panel and the screen's edge.
	margin float32
}

// The size in points of the smallest screen that is not small, and of the smallest that the panels fit on at all.
var roomyScreen, leastScreen = geom.V(800, 480), geom.V(380, 290)

func (d *Display) frame(scene Scene, options Options) frame {
	f := frame{
		Display: d, Scene: scene, Options: options, world: scene.Match.World(), thief: scene.Match.Player(), status: scene.Match.Status(),
		screen: scene.Camera.Screen().Max, time: Seconds(scene.Ticks), margin: 16,
	}
	fitting := func(points geom.Vec) float32 { return min(f.screen.X/points.X, f.screen.Y/points.Y) }
	switch f.Scale = cmp.Or(f.Scale, 1); {
	case f.Touch != nil:
		f.Scale = f.Touch.Scale
	case f.Compact:
		f.Scale = min(f.Scale, fitting(roomyScreen))
	default:
		f.Scale = min(f.Scale, fitting(leastScreen))
	}
	if f.small = f.Scale > fitting(roomyScreen) || f.Touch != nil && f.Touch.Upright; f.small {
		f.margin = 8
	}
	return f
}

// Draw draws the display over a scene.
func (d *Display) Draw(screen *ebiten.Image, scene Scene, options Options) {
	f := d.frame(scene, options)
	d.layout.reset(scene.Camera.Screen().Grow(-4 * f.Scale))
	present := !f.thief.ID.IsZero()
	var prompts view.Prompts
	playing := present && f.status.Phase == view.Playing
	if playing {
		prompts = f.Match.Prompts()
	}

	f.goals = f.Match.Goals(f.goals[:0])
	f.goalMarks()
	f.dangerVignette()
	if present && f.Aiming {
		f.throw()
	}
	if f.Touch != nil {
		f.touchControls(prompts)
	}
	if !f.Compact {
		f.panels(screen, present)
	}
	if playing {
		player := f.Camera.ToScreen(f.place(f.thief.ID))
		f.layout.take(around(player, geom.V(f.Camera.Zoom, f.Camera.Zoom).Scale(0.9)))
		f.signPanel(screen, prompts.Sign)
		f.prompt(prompts.Takedown, f.TakedownKey, player)
		f.prompt(prompts.Use, f.UseKey, player)
		f.escapePrompts(prompts, player)
		f.threats()
		f.lootLabels()
	}
	f.speech()
	d.batch.Flush(screen)
	d.captions.Flush(screen)
}

// panels draws what stands at the screen's edges. Those at the top left are stacked.
func (f *frame) panels(screen *ebiten.Image, hasPlayer bool) {
	minimap, corner := f.minimap(screen), f.points(f.margin, f.margin)
	if hasPlayer {
		corner = f.alert(f.objective(corner, minimap.Min.X-corner.X-6*f.Scale))
		if f.playerPanel(); f.Touch != nil {
			corner = f.guise(corner) // The buttons show the supplies.
		} else {
			f.guise(f.supplies())
		}
	}
	f.alarm(corner)
	f.clock(minimap)
}

// under returns the corner of the next panel in a stack.
func (f *frame) under(area geom.Rect) geom.Vec { return geom.V(area.Min.X, area.Max.Y+6*f.Scale) }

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
