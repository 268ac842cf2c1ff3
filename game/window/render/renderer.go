package render

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/sim/view"
	"tiptoe/game/window/render/art"
	"tiptoe/game/window/render/effect"
	"tiptoe/game/window/render/hud"
	"tiptoe/game/window/render/paint"
	"tiptoe/game/window/render/terrain"
	"tiptoe/world"
)

// Renderer draws matches, one at a time. The zero value is ready, and needs no window until it draws.
type Renderer struct {
	ground  terrain.Ground
	cones   cones
	effects effect.Set
	motion  motion
	display hud.Display
	batch   paint.Batch

	scene view.Scene
	trail Trail
	// recalled holds the cues from before a jump in time, until a frame says which of them are in view.
	recalled []view.TimedCue
	// view and alpha are those of the last Draw.
	view  geom.Rect
	alpha float32
	// sight is the longest range of any guard: how far off screen a cone may start.
	sight  float32
	guards []view.Guard
	props  []view.Prop
	badges []geom.Vec
	rooms  view.Rooms
	pieces []furnishing
}

// Show starts on a scene, or on the same one after time has jumped. What is left of the recent cues, oldest first, shows again.
func (r *Renderer) Show(scene view.Scene, recent ...view.TimedCue) {
	r.effects.Clear()
	r.motion.reset()
	if r.recalled = recent; scene == r.scene {
		return
	}
	const usualSight, longestSight = 14, 128
	r.scene, r.sight = scene, geom.Clamp(scene.Level().LongestSight(), usualSight, longestSight)
	r.ground.Use(scene.World(), scene.Level())
	r.pieces = furnish(scene.Level())
}

// BeforeTick records where everything is, so that frames can fall between this tick and the next.
func (r *Renderer) BeforeTick() { r.motion.remember(r.scene) }

// AfterTick starts the effects of the tick's cues.
func (r *Renderer) AfterTick() {
	r.startRecalled()
	r.effects.Add(r.scene.Cues(), r.scene.Now()-1, r.view)
	for _, cue := range r.scene.Cues() {
		switch cue.Kind {
		case view.LampOn, view.LampOff:
			const usualRadius = 12
			r.ground.Relight(geom.Rect{Min: cue.Place, Max: cue.Place}.Grow(usualRadius))
		case view.PowerCut, view.PowerRestored:
			const widestCut = 76
			r.ground.Relight(geom.Rect{Min: cue.Place, Max: cue.Place}.Grow(widestCut))
		}
	}
}

func (r *Renderer) startRecalled() {
	for _, e := range r.recalled {
		r.effects.Add([]view.Cue{e.Cue}, e.Tick, r.view)
	}
	r.effects.Add(nil, r.scene.Now()-1, r.view)
	r.recalled = nil
}

// Place returns where a thing is drawn, the share alpha of the way through the last tick.
func (r *Renderer) Place(id fact.ID, alpha float32) geom.Vec {
	return r.motion.between(id, r.scene.Pose(id), alpha).Place
}

// Draw covers the screen with the scene, the share alpha of the way through its last tick.
func (r *Renderer) Draw(screen *ebiten.Image, cam paint.Camera, alpha float32) {
	if cam.Width <= 0 || cam.Height <= 0 || !(cam.Zoom > 0) {
		return
	}
	r.view, r.alpha = cam.View(), alpha
	r.startRecalled()
	r.motion.frame++
	f := r.frame(cam)
	r.guards = r.scene.GuardsIn(r.view.Grow(r.sight), r.guards[:0])
	for i := range r.guards {
		g := &r.guards[i]
		g.Pose = r.motion.between(g.ID, g.Pose, alpha)
	}
	r.cones.add(&f)
	r.ground.Draw(screen, cam)
	if f.detailed {
		f.litter()
		f.furniture()
		f.furnishings(false)
		const longestReach = 24 // Of a thing that is drawn as far as its radius.
		f.things(slices.DeleteFunc(r.scene.PropsIn(r.view.Grow(longestReach), r.props[:0]), func(p view.Prop) bool {
			return !r.view.Grow(2 + p.Radius).Contains(p.At.Center())
		}))
		f.crowd()
	} else {
		// From afar only what the player is after shows, and no crowd may hide it.
		f.crowd()
		f.things(r.scene.Objectives(r.props[:0]))
	}
	r.effects.Draw(&r.batch, cam, f.world, f.ticks)
	f.ghostRun()
	f.smoke()
	f.player()
	r.batch.Flush(screen)
}

// DrawHUD draws speech, prompts, markers and panels over the last [Renderer.Draw].
func (r *Renderer) DrawHUD(screen *ebiten.Image, cam paint.Camera, options hud.Options) {
	if cam.Width <= 0 || cam.Height <= 0 || !(cam.Zoom > 0) {
		return
	}
	f := r.frame(cam)
	r.display.Draw(screen, hud.Scene{
		Match: r.scene, Camera: cam, Ground: &r.ground, Lines: r.effects.Lines(), Ticks: f.ticks, Headroom: f.headroom(),
		Placer: r, Alpha: r.alpha,
	}, options)
}

// frame is what the parts of one Draw share.
type frame struct {
	*Renderer
	cam   paint.Camera
	world world.Reader
	thief view.Player
	// ticks and time are the moment shown, in ticks and in seconds.
	ticks    float64
	time     float32
	detailed bool
	// dot is the size of a pixel of a 720-line screen, for marks that do not shrink with the zoom.
	dot float32
}

func (r *Renderer) frame(cam paint.Camera) frame {
	ticks := float64(r.scene.Now()-1) + float64(r.alpha)
	return frame{
		Renderer: r, cam: cam, world: r.scene.World(), thief: r.scene.Player(), ticks: ticks, time: hud.Seconds(ticks),
		detailed: terrain.Detailed(cam), dot: max(float32(min(cam.Width, cam.Height))/720, 0.75),
	}
}

// pen returns a pen at a place whose unit is a tile.
func (f *frame) pen(place geom.Vec) art.Pen {
	return art.NewPen(&f.batch, f.cam.ToScreen(place), f.cam.Zoom)
}

// mark returns a pen at a place whose unit is a tile, or some dots if that is more.
func (f *frame) mark(place geom.Vec, dots float32) art.Pen {
	return art.NewPen(&f.batch, f.cam.ToScreen(place), max(f.cam.Zoom, dots*f.dot))
}

// litPen returns a pen in the light that falls on a place.
func (f *frame) litPen(place geom.Vec) art.Pen {
	return f.pen(place).Lit(f.world.Light(place))
}
