package window

import (
	"image"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/sim/view"
	"tiptoe/game/ui/clock"
	"tiptoe/game/window/camera"
	"tiptoe/game/window/input"
	"tiptoe/game/window/render"
	"tiptoe/game/window/render/hud"
	"tiptoe/game/window/touch"
)

// resultsDelay is how many updates the end of a run stays on screen before its results.
const resultsDelay = 60

// viewport shows a run: it has the clock, the camera and the renderer that every scene needs.
type viewport struct {
	camera.Follower
	scene    view.Scene
	clock    *clock.Clock
	renderer render.Renderer
	// shownTick is the run's tick when the renderer last saw it.
	shownTick fact.Tick
}

func newViewport(window image.Point) *viewport {
	v := &viewport{clock: clock.New()}
	v.Fit(window, 1)
	return v
}

// show starts on another run, or on the same one after time has jumped.
func (v *viewport) show(scene view.Scene, recent ...view.TimedCue) {
	v.scene, v.shownTick = scene, scene.Now()
	v.renderer.Show(scene, recent...)
	v.LevelSize = geom.C(scene.World().Size()).Vec()
}

// tick shows the tick that step runs, if it runs one.
func (v *viewport) tick(step func() bool) bool {
	v.renderer.BeforeTick()
	if !step() {
		return false
	}
	v.renderer.AfterTick()
	v.shownTick = v.scene.Now()
	return true
}

// player returns where the player is drawn at the end of this update, or the level's start in a run without one.
func (v *viewport) player() geom.Vec {
	if id := v.scene.Player().ID; !id.IsZero() {
		return v.renderer.Place(id, v.clock.Alpha(1))
	}
	return v.scene.Level().Start().Center()
}

func (v *viewport) facing() geom.Vec { return v.scene.Pose(v.scene.Player().ID).Facing }

// listener returns where sounds are heard from.
func (v *viewport) listener() geom.Vec {
	if v.Released {
		return v.Camera.Center
	}
	return v.player()
}

// aim returns where the player points: along the right stick, at the cursor, or ahead.
func (v *viewport) aim(in input.State) geom.Vec {
	const ahead, stickReach = 5, 9
	switch {
	case !in.Look.IsZero():
		return v.player().Add(in.Look.Scale(stickReach))
	case in.UsingMouse:
		return v.Camera.ToWorld(in.Cursor)
	}
	return v.player().Add(v.facing().Scale(ahead))
}

// peek returns which way the player looks ahead, and how far, up to 1.
func (v *viewport) peek(in input.State, aiming bool) geom.Vec {
	switch {
	case aiming:
		return in.Look.Scale(0.3)
	case in.PeekAtCursor:
		fromMiddle := in.Cursor.Sub(v.Camera.Screen().Max.Scale(0.5)).Scale(3 / float32(v.Camera.Height))
		return fromMiddle.Scale(1 / max(1, fromMiddle.Len()))
	case in.Held[input.Peek] && in.Look.IsZero():
		return v.facing()
	}
	return in.Look
}

// draw draws the world, and returns the point between ticks that it showed.
func (v *viewport) draw(screen *ebiten.Image, frozen bool) (alpha float32) {
	phase := float32(1)
	if !frozen {
		phase = v.clock.Phase(time.Now())
	}
	v.Fit(screen.Bounds().Size(), phase)
	alpha = v.clock.Alpha(phase)
	v.renderer.Draw(screen, v.Camera, alpha)
	return alpha
}

// hudOptions returns the HUD's options, with the names of the keys in use.
func hudOptions(in *input.Devices, scale float32) hud.Options {
	var controls *touch.Controls
	if in.Using == input.Touch && in.Touch.Scale > 0 {
		controls = &in.Touch
	}
	return hud.Options{
		Touch: controls,
		Scale: scale, UseKey: in.Label(input.Use), TakedownKey: in.Label(input.Takedown), ThrowKey: in.Label(input.Throw),
		SneakKey: in.Label(input.Sneak), RunKey: in.Label(input.Run), PeekKey: in.Label(input.Peek), MoveKeys: in.MoveLabel(),
		AimWith: in.AimLabel(), PauseKey: in.PauseLabel(), RetryKey: in.Label(input.Retry), SaveKey: in.Label(input.Quicksave), LoadKey: in.Label(input.Quickload),
		OverlayKey: in.Label(input.ToggleOverlay),
		SmokeKey:   in.Label(input.Smoke), WedgeKey: in.Label(input.Wedge), ShoveKey: in.Label(input.Shove),
	}
}
