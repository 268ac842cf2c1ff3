package overlay

import (
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/ai/event"
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/overlay/breakpoints"
	"tiptoe/game/overlay/layers"
	"tiptoe/game/ui/clock"
	"tiptoe/game/window/notice"
)

// Overlay is the debugger of one window.
type Overlay struct {
	target
	open bool
	// unsubscribe stops the game's events. It is nil while nobody needs them.
	unsubscribe func()

	painter   *layers.Painter
	breaks    breakpoints.Set
	highlight highlight
	selection selection
	time      timeControl
	camera    cameraControl
	whatIf    whatIf
	inspector inspector
	layout    layout
	pointer   pointer
	shortcuts Shortcuts
	// notices is used unless the host has its own.
	notices notice.Board
}

// New returns a closed overlay. It panics if the host lacks Systems or Camera.
func New(host Host) *Overlay {
	o := &Overlay{}
	t, selected := &o.target, &o.selection
	t.Clock, t.Notify = clock.New(), o.notices.Info
	t.setHost(host)
	o.painter = layers.New(&t.game)
	o.selection = selection{target: t, number: nobody}
	o.time = timeControl{selection: selected}
	o.camera = cameraControl{selection: selected, uncovered: o.layout.uncovered}
	o.whatIf = whatIf{target: t, time: &o.time, camera: &o.camera}
	o.pointer = pointer{camera: &o.camera}
	o.inspector = inspector{
		selection: selected, camera: &o.camera, time: &o.time, breaks: &o.breaks, tree: treePage{selection: selected},
		knowledge: knowledgePage{selection: selected, whatIf: &o.whatIf}, queries: queriesPage{selection: selected},
	}
	o.layout = layout{inspector: &o.inspector, whatIf: &o.whatIf, bar: timeBar{time: &o.time, camera: &o.camera, whatIf: &o.whatIf}}
	o.shortcuts = o.builtInShortcuts()
	o.addTab(&wakesTab{t, &o.highlight})
	o.addTab(&profileTab{target: t, highlight: &o.highlight})
	o.addTab(o.painter)
	o.addTab(&breakTab{selection: selected, breaks: &o.breaks})
	return o
}

// SetHost moves to another game with the same kinds of system, or to another past of the same one. The panels keep their settings.
func (o *Overlay) SetHost(host Host) {
	o.time.stopSeeking()
	o.selection.stopTracing()
	o.subscribe(false)
	if o.setHost(host) {
		o.highlight = highlight{}
		o.layout.discard()
	}
	o.time.scrub, o.pointer.drag, o.whatIf.ghost = scrub{}, noDrag, nil
	o.breaks.Sync(&o.game)
	o.subscribe(o.open || o.breaks.Armed())
}

// SetOpen shows or hides the overlay. Breakpoints stay set while it is hidden, and open it.
func (o *Overlay) SetOpen(open bool) {
	if o.open && !open {
		o.time.continueSeeking(o.end()) // The user must not be left part of the way.
		o.selection.stopTracing()
		o.layout.release()
		o.Clock.Speed, o.time.scrub, o.pointer.drag = 1, scrub{}, noDrag
	}
	o.open = open
	o.subscribe(open || o.breaks.Armed())
}

// OpenAt opens the overlay paused at a tick, inspecting and following an agent unless its number is negative.
func (o *Overlay) OpenAt(tick fact.Tick, agent int) {
	o.SetOpen(true)
	if agent >= 0 {
		o.selection.number, o.camera.mode = agent, onAgent
	}
	o.time.goTo(tick)
}

// IsOpen reports whether the overlay is shown.
func (o *Overlay) IsOpen() bool { return o.open }

// Close lets go of the match.
func (o *Overlay) Close() {
	o.time.stopSeeking()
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
func (o *Overlay) OwnsCamera() bool { return o.open && o.camera.mode != withGame }

// Update handles the input. Scale is the size of a point in pixels.
func (o *Overlay) Update(scale float32) {
	jumps := o.jumps
	if o.notices.Update(); o.meter.Sync() {
		o.jumps++
	}
	if o.open {
		o.updatePanels(scale, jumps)
	} else {
		o.meter.EndFrame()
	}
	if o.jumps != jumps {
		o.breaks.Sync(&o.game)
	}
}

// updatePanels gets the count of jumps from before this update.
func (o *Overlay) updatePanels(scale float32, jumps int) {
	screen := o.layout.fit(*o.Camera, scale)
	typing := screen.Typing()
	if pane := o.layout.openPane; pane != nil && pane.Update(o.selection.id()) {
		screen.Repaint()
	}
	screen.Update()
	acted := !typing && (o.layout.paneShortcuts().run(o.Bound) || o.shortcuts.run(o.Bound))
	acted = o.pointer.update(readMouse(), o.cursor(1), o.layout.tool()) || acted
	o.time.update()
	o.selection.update(o.time.busy())
	o.camera.update()
	if o.inspector.update() || acted || o.jumps != jumps {
		screen.Refresh()
	}
}

// AfterTick counts the tick that has just run, and stops time if it hit a breakpoint.
func (o *Overlay) AfterTick() {
	o.meter.Record()
	if agent := o.selection.agent; agent != nil && !agent.Present() {
		o.selection.stopTracing()
	}
	o.whatIf.afterTick()
	o.breaks.Check(&o.game, o.selection.number)
	if hit, found := o.breaks.Take(); found {
		o.Clock.Paused = true
		o.SetOpen(true)
		o.camera.reveal(hit.Agent)
		o.Notify(fmt.Sprintf("Stopped at tick %d: %s, %s.", hit.Tick, o.game.AgentName(hit.Agent), hit.What))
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
	tip := ""
	if o.layout.openPane == nil {
		tip = o.drawLevel(dst, alpha)
	}
	o.layout.screen.Draw(dst, tip)
	o.notices.Draw(dst, o.layout.theme, false)
}

// drawLevel draws the layers and the tool, and returns what there is to say of the spot under the cursor.
func (o *Overlay) drawLevel(dst *ebiten.Image, alpha float32) (tip string) {
	cursor := o.cursor(alpha)
	scene := layers.Scene{
		Meter: o.meter, Camera: cursor.Camera, Scale: cursor.Scale, Drawn: cursor.Drawn,
		Highlight: o.highlight.cause, Ghost: o.whatIf.ghost, Cursor: cursor.Pixel,
	}
	if cursor.OnPanel {
		scene.Cursor = geom.V(-1e6, -1e6)
	}
	if agent := o.selection.agent; agent != nil {
		scene.Selected, scene.Query = agent.ID, o.inspector.queries.unfolded()
	}
	tip = o.painter.Draw(dst, scene)
	if tool := o.layout.tool(); tool != nil && !cursor.OnPanel {
		tool.Draw(dst, cursor)
	}
	return tip
}

func (o *Overlay) subscribe(on bool) {
	switch {
	case on && o.unsubscribe == nil:
		o.meter.ForgetWakes()
		o.unsubscribe = o.game.Events.Listen(func(e event.Event) {
			o.meter.Observe(e)
			o.selection.observe(e)
			o.breaks.Observe(e, o.selection.number)
		})
	case !on && o.unsubscribe != nil:
		o.unsubscribe()
		o.unsubscribe = nil
	}
}
