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
	match    *sim.Match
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

// show starts on another match, or on the same one after time has jumped.
func (v *view) show(match *sim.Match) {
	v.match, v.shown = match, match.Now
	v.renderer.Reset(match)
	width, height := match.World.Size()
	v.rig.level = geom.V(float32(width), float32(height))
}

// tick shows the tick that step runs, if it runs one.
func (v *view) tick(step func() bool) bool {
	v.renderer.BeforeTick(v.match)
	if !step() {
		return false
	}
	v.renderer.AfterTick(v.match)
	v.shown = v.match.Now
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
	v.renderer.Draw(screen, v.match, v.camera, alpha)
	return alpha
}
