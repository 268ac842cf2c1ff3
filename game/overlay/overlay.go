package overlay

import (
	"fmt"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/overlay/breaks"
	"tiptoe/game/overlay/dossier"
	"tiptoe/game/overlay/layers"
	"tiptoe/game/overlay/pulse"
	"tiptoe/game/record/timeline"
	"tiptoe/game/sim"
	"tiptoe/game/ui/clock"
	"tiptoe/game/window/editor"
	"tiptoe/game/window/render"
)

// Host is what the overlay needs of the game.
type Host struct {
	Timeline *timeline.Timeline
	Clock    *clock.Clock
	Camera   *render.Camera
	Renderer *render.Renderer
	// Notify shows the user a message for a moment.
	Notify func(string)
	// SaveDir is the folder that edited levels are saved in.
	SaveDir string
	// Bound, if set, reports whether the player uses a key, which is then no shortcut.
	Bound func(ebiten.Key) bool
}

// Overlay is the debugger of one window.
type Overlay struct {
	host  Host
	match *sim.Match
	open  bool
	// deafen stops the notes. It is nil while nobody needs them.
	deafen func()

	meter   *pulse.Meter
	painter *layers.Painter
	breaks  breaks.Points
	editor  *editor.Editor
	draft   *editor.Draft

	panels    panels
	pointer   pointer
	camera    mode
	inspector inspector
	profile   profile
	scrub     scrub
	tools     tools
	saving    saving
}

// New returns a closed overlay.
func New(host Host) *Overlay {
	o := &Overlay{painter: layers.New(), inspector: inspector{selected: nobody}}
	o.SetHost(host)
	return o
}

// SetHost moves to another match, or to another past of the same one. The panels stay as they are.
func (o *Overlay) SetHost(host Host) {
	o.closeDossier()
	if match := host.Timeline.Match(); match != o.match {
		o.listen(false)
		o.match, o.meter, o.profile.highlight = match, pulse.New(match), 0
		o.editor = editor.New(host.Timeline)
		o.startDraft(host)
	}
	o.host, o.scrub = host, scrub{}
	o.tools.held, o.tools.refusal = nil, nil
	o.meter.Restart()
	o.listen(o.open || o.breaks.Armed())
}

// SetOpen shows or hides the overlay. Breakpoints stay set while it is hidden, and open it.
func (o *Overlay) SetOpen(open bool) {
	if o.open && !open {
		o.closeDossier()
		o.panels.release()
		o.host.Clock.Speed, o.pointer, o.scrub = 1, pointer{}, scrub{}
	}
	o.open = open
	o.listen(open || o.breaks.Armed())
}

// IsOpen reports whether the overlay is shown.
func (o *Overlay) IsOpen() bool { return o.open }

// Close lets go of the match.
func (o *Overlay) Close() {
	o.SetOpen(false)
	o.listen(false)
	o.draft.Close()
}

// OwnsMouse reports whether clicks and the wheel must be kept from the player in this update.
func (o *Overlay) OwnsMouse() bool { return o.open && o.pointer.owned }

// OwnsKeyboard reports whether the user is typing into a field.
func (o *Overlay) OwnsKeyboard() bool { return o.open && o.panels.typing() }

// OwnsCamera reports whether the overlay steers the camera.
func (o *Overlay) OwnsCamera() bool { return o.open && o.camera != onPlayer }

func (o *Overlay) listen(on bool) {
	switch {
	case on && o.deafen == nil:
		o.meter.ForgetWakes()
		o.deafen = o.match.Listen(o.hear)
	case !on && o.deafen != nil:
		o.deafen()
		o.deafen = nil
	}
}

func (o *Overlay) hear(n sim.Note) {
	o.meter.Hear(n)
	if d := o.inspector.dossier; d != nil && n.Guard == d.Number {
		d.Add(n)
	}
	o.breaks.Hear(n, o.inspector.selected)
}

// Update handles the input. Scale is the size of a point in pixels.
func (o *Overlay) Update(scale float32) {
	o.catchUp()
	if !o.open {
		o.meter.Shown()
		return
	}
	o.fit(scale)
	o.updatePanels()
	o.updatePointer()
	o.updateScrub()
	o.updateDossier()
	o.updateView()
}

// catchUp notices a jump in time, whoever made it.
func (o *Overlay) catchUp() {
	if o.meter.Sync() {
		o.jumped()
	}
}

func (o *Overlay) jumped() {
	o.inspector.stale = true
	o.panels.touch()
}

// AfterTick counts the tick that has just run, and stops time if it hit a breakpoint.
func (o *Overlay) AfterTick() {
	o.meter.Record()
	if d := o.inspector.dossier; d != nil && !d.Present() {
		o.closeDossier()
	}
	if hit, found := o.breaks.Take(); found {
		o.host.Clock.Paused = true
		o.SetOpen(true)
		o.reveal(hit.Guard)
		o.host.Notify(fmt.Sprintf("Stopped at tick %d: guard %d, %s.", hit.Tick, hit.Guard, dossier.Phrase(hit)))
	}
	if o.host.Clock.Paused {
		o.panels.touch()
	}
}

// Draw draws the layers and the panels, the share alpha of the way through the last tick.
func (o *Overlay) Draw(screen *ebiten.Image, alpha float32) {
	if !o.open || o.panels.screen == nil || o.panels.window.X*o.panels.window.Y == 0 {
		return
	}
	o.meter.Shown()
	cursor := image.Pt(ebiten.CursorPosition())
	scene := layers.Scene{
		Match: o.match, Meter: o.meter, Camera: *o.host.Camera, Scale: o.panels.kit.Scale,
		Place:     func(id fact.ID) geom.Vec { return o.host.Renderer.Place(id, alpha) },
		Highlight: o.profile.highlight, Cursor: vec(cursor),
	}
	if d := o.inspector.dossier; d != nil {
		scene.Selected, scene.Query = d.ID, d.Query(o.inspector.query)
	}
	if o.panels.screen.Covers(cursor) {
		scene.Cursor = geom.V(-1e6, -1e6)
	}
	tip := o.painter.Draw(screen, scene)
	o.drawTool(screen, scene)
	o.drawPanels(screen, tip)
}

func vec(pixel image.Point) geom.Vec { return geom.V(float32(pixel.X), float32(pixel.Y)) }
