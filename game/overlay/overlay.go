package overlay

import (
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/overlay/breakpoints"
	"tiptoe/game/overlay/inspect"
	"tiptoe/game/overlay/layers"
	"tiptoe/game/overlay/wakestats"
	"tiptoe/game/record/timeline"
	"tiptoe/game/sim"
	"tiptoe/game/ui/clock"
	"tiptoe/game/window/render/paint"
)

// Host is what the overlay needs of the game.
type Host struct {
	Timeline *timeline.Timeline
	Clock    *clock.Clock
	Camera   *paint.Camera
	// Place returns where a thing is drawn, the share alpha of the way through the last tick.
	Place func(id fact.ID, alpha float32) geom.Vec
	// Notify shows the user a message for a moment.
	Notify func(string)
	// Bound, if set, reports whether the player uses a key, which is then no shortcut.
	Bound func(ebiten.Key) bool
}

// target is the match that is being debugged. All the parts share one.
type target struct {
	Host
	match *sim.Match
	meter *wakestats.Meter
	// jumps counts the jumps in time.
	jumps int
}

// Overlay is the debugger of one window.
type Overlay struct {
	target
	open bool
	// unsubscribe stops the match's events. It is nil while nobody needs them.
	unsubscribe func()

	painter   *layers.Painter
	breaks    breakpoints.Set
	highlight highlight
	selection selection
	time      timeControl
	camera    cameraControl
	inspector inspector
	layout    layout
	pointer   pointer
	shortcuts Shortcuts
}

// New returns a closed overlay.
func New(host Host) *Overlay {
	o := &Overlay{painter: layers.New()}
	t, selected := &o.target, &o.selection
	o.selection = selection{target: t, number: nobody}
	o.time = timeControl{target: t}
	o.camera = cameraControl{selection: selected, uncovered: o.layout.uncovered}
	o.pointer = pointer{camera: &o.camera}
	o.inspector = inspector{
		selection: selected, camera: &o.camera, time: &o.time, breaks: &o.breaks,
		tree: treePage{selection: selected}, queries: queriesPage{selection: selected},
	}
	o.layout = layout{inspector: &o.inspector, bar: timeBar{&o.time, &o.camera, selected}}
	o.shortcuts = o.builtInShortcuts()
	o.addTab(&wakesTab{t, &o.highlight})
	o.addTab(&profileTab{target: t, highlight: &o.highlight})
	o.addTab(o.painter)
	o.addTab(&breakTab{target: t, breaks: &o.breaks})
	o.SetHost(host)
	return o
}

// SetHost moves to another match, or to another past of the same one. The panels keep their settings.
func (o *Overlay) SetHost(host Host) {
	o.selection.stopTracing()
	if match := host.Timeline.Match(); match != o.match {
		o.subscribe(false)
		o.match, o.meter, o.highlight = match, wakestats.New(match), highlight{}
		o.layout.discard()
	}
	o.Host, o.time.scrub, o.pointer.drag = host, scrub{}, noDrag
	o.meter.Restart()
	o.subscribe(o.open || o.breaks.Armed())
}

// SetOpen shows or hides the overlay. Breakpoints stay set while it is hidden, and open it.
func (o *Overlay) SetOpen(open bool) {
	if o.open && !open {
		o.selection.stopTracing()
		o.layout.release()
		o.Clock.Speed, o.time.scrub, o.pointer.drag = 1, scrub{}, noDrag
	}
	o.open = open
	o.subscribe(open || o.breaks.Armed())
}

// OpenAt opens the overlay paused at a tick, inspecting and following a guard unless its number is negative.
func (o *Overlay) OpenAt(tick fact.Tick, guard int) {
	o.SetOpen(true)
	if o.time.goTo(tick); guard >= 0 {
		o.selection.number, o.camera.mode = guard, onGuard
	}
}

// IsOpen reports whether the overlay is shown.
func (o *Overlay) IsOpen() bool { return o.open }

// Close lets go of the match.
func (o *Overlay) Close() {
	o.SetOpen(false)
	o.subscribe(false)
}

// OwnsMouse reports whether clicks and the wheel must be kept from the player in this update.
func (o *Overlay) OwnsMouse() bool { return o.open && o.pointer.owned }

// OwnsKeyboard reports whether the user is typing into a field.
func (o *Overlay) OwnsKeyboard() bool {
	return o.open && o.layout.screen != nil && o.layout.screen.Typing()
}

// OwnsCamera reports whether the overlay steers the camera.
func (o *Overlay) OwnsCamera() bool { return o.open && o.camera.mode != onPlayer }

// Update handles the input. Scale is the size of a point in pixels.
func (o *Overlay) Update(scale float32) {
	jumps := o.jumps
	if o.meter.Sync() {
		o.jumps++
	}
	if !o.open {
		o.meter.EndFrame()
		return
	}
	screen := o.layout.fit(*o.Camera, scale)
	typing := screen.Typing()
	screen.Update()
	acted := !typing && o.shortcuts.run(o.Bound)
	acted = o.pointer.update(readMouse(), o.cursor(1), o.layout.tool()) || acted
	o.time.update()
	o.selection.update(o.time.scrub.dragging)
	o.camera.update()
	if o.inspector.update() || acted || o.jumps != jumps {
		screen.Refresh()
	}
}

// AfterTick counts the tick that has just run, and stops time if it hit a breakpoint.
func (o *Overlay) AfterTick() {
	o.meter.Record()
	if guard := o.selection.guard; guard != nil && !guard.Present() {
		o.selection.stopTracing()
	}
	if hit, found := o.breaks.Take(); found {
		o.Clock.Paused = true
		o.SetOpen(true)
		o.camera.reveal(hit.Guard)
		o.Notify(fmt.Sprintf("Stopped at tick %d: %s, %s.", hit.Tick, inspect.GuardName(o.match, hit.Guard), inspect.Describe(hit)))
	}
	if o.Clock.Paused && o.layout.screen != nil {
		o.layout.screen.Refresh()
	}
}

// Draw draws the layers and the panels, the share alpha of the way through the last tick.
func (o *Overlay) Draw(dst *ebiten.Image, alpha float32) {
	if !o.open || o.layout.screen == nil {
		return
	}
	o.meter.EndFrame()
	cursor := o.cursor(alpha)
	scene := layers.Scene{
		Match: o.match, Meter: o.meter, Camera: cursor.Camera, Scale: cursor.Scale,
		Place: cursor.Drawn, Highlight: o.highlight.cause, Cursor: cursor.Pixel,
	}
	if cursor.OnPanel {
		scene.Cursor = geom.V(-1e6, -1e6)
	}
	if guard := o.selection.guard; guard != nil {
		scene.Selected, scene.Query = guard.ID, o.inspector.queries.unfolded()
	}
	tip := o.painter.Draw(dst, scene)
	if tool := o.layout.tool(); tool != nil && !cursor.OnPanel {
		tool.Draw(dst, cursor)
	}
	o.layout.screen.Draw(dst, tip)
}

func (o *Overlay) subscribe(on bool) {
	switch {
	case on && o.unsubscribe == nil:
		o.meter.ForgetWakes()
		o.unsubscribe = o.match.Events.Listen(func(event sim.Event) {
			o.meter.Observe(event)
			o.selection.observe(event)
			o.breaks.Observe(event, o.selection.number)
		})
	case !on && o.unsubscribe != nil:
		o.unsubscribe()
		o.unsubscribe = nil
	}
}
