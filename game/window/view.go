package window

import (
	"image"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/sim"
	"tiptoe/game/ui/clock"
	"tiptoe/game/window/render"
)

// view shows a match: it has the clock, the camera and the renderer that every scene needs.
type view struct {
	scene    sim.Scene
	clock    *clock.Clock
	renderer *render.Renderer
	rig      rig
	// camera is the one transform for drawing and for picking.
	camera render.Camera
	// borrowed is set while the overlay steers the camera.
	borrowed bool
	// shown is the match's tick when the renderer last saw it.
	shown fact.Tick
}

func newView() view { return view{clock: clock.New(), renderer: render.New()} }

// show starts on another run, or on the same one after time has jumped.
func (v *view) show(scene sim.Scene) {
	v.scene, v.shown = scene, scene.Now()
	v.renderer.Show(scene)
	width, height := scene.World().Size()
	v.rig.level = geom.V(float32(width), float32(height))
}

// player returns where the player is drawn at the end of this update, or the level's start in a run without one.
func (v *view) player() geom.Vec {
	if id := v.scene.Player().ID; !id.IsZero() {
		return v.renderer.Place(id, v.clock.Alpha(1))
	}
	return v.scene.Origin().Player.Center()
}

// tick shows the tick that step runs, if it runs one.
func (v *view) tick(step func() bool) bool {
	v.renderer.BeforeTick()
	if !step() {
		return false
	}
	v.renderer.AfterTick()
	v.shown = v.scene.Now()
	return true
}

// frame fits the camera to the window, at a phase between the last two updates.
func (v *view) frame(window image.Point, phase float32) {
	v.rig.aspect = float32(window.X) / float32(window.Y)
	v.camera.Width, v.camera.Height = window.X, window.Y
	if !v.borrowed && v.rig.now.span > 0 {
		v.camera = v.rig.camera(window, phase)
	}
}

// drawMatch draws the world, and returns the point between ticks that it showed.
func (v *view) drawMatch(screen *ebiten.Image, still bool) (alpha float32) {
	phase := float32(1)
	if !still {
		phase = v.clock.Phase(time.Now())
	}
	v.frame(screen.Bounds().Size(), phase)
	alpha = v.clock.Alpha(phase)
	v.renderer.Draw(screen, v.camera, alpha)
	return alpha
}
