package overlay

import (
	"cmp"

	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/ai/geom"
	"tiptoe/game/overlay/layers"
	"tiptoe/game/sim"
	"tiptoe/game/sim/actor"
	"tiptoe/game/ui"
	"tiptoe/game/window/render"
	"tiptoe/levels"
	"tiptoe/world"
)

// tool is what the left button does on the level while the Edit tab is open.
type tool int

const (
	inspectTool tool = iota
	placeTool
	dragTool
	removeTool
	patrolTool
	wallTool
	doorTool
	windowTool
	coverTool
	lampTool
	eraseTool
	noiseTool
	alarmTool
	playerTool
	toolCount
)

type toolInfo struct {
	name, help string
	paints     bool
	tile       world.Tile
}

func (t tool) info() toolInfo {
	return [toolCount]toolInfo{
		inspectTool: {name: "Inspect", help: "Click a guard to inspect it. With any tool, the right button drags the camera."},
		placeTool:   {name: "Place", help: "Click to place guards on the free floor nearest the cursor."},
		dragTool:    {name: "Drag", help: "Drag the guards nearest the cursor somewhere else."},
		removeTool:  {name: "Remove", help: "Click to remove the guards nearest the cursor."},
		patrolTool:  {name: "Patrol", help: "Click a guard, and then each stop of its new round."},
		wallTool:    {"Wall", "Drag to paint walls. They go round anybody in the way.", true, world.Wall},
		doorTool:    {"Door", "Click a tile to make it a door.", true, world.Door},
		windowTool:  {"Window", "Drag to paint windows, which stop bodies but not sight.", true, world.Window},
		coverTool:   {"Cover", "Drag to paint low cover.", true, world.Cover},
		lampTool:    {name: "Lamp", help: "Click the floor to put a lamp there."},
		eraseTool:   {"Erase", "Drag to clear walls, doors, lamps and other things.", true, world.Floor},
		noiseTool:   {name: "Noise", help: "Click to make a noise there."},
		alarmTool:   {name: "Alarm", help: "Click to tell every guard of an intruder there."},
		playerTool:  {name: "Player", help: "Click to put the player there, which is then the start."},
	}[t]
}

// tools is the state of the sandbox's tools.
type tools struct {
	tool tool
	// many and kind index the choices of how many guards, and which.
	many, kind int
	// cell is the last that a stroke painted, and held the guards who are being dragged.
	cell geom.Cell
	held []int
	// refusal is why the last edit was refused.
	refusal error
	batch   render.Batch
}

func (t *tools) count() int { return [...]int{1, 10, 100}[t.many] }

func (o *Overlay) activeTool() tool {
	if o.panels.tab != editTab {
		return inspectTool
	}
	return o.tools.tool
}

// edited shows what came of an edit.
func (o *Overlay) edited(refusal error) {
	if o.tools.refusal = refusal; refusal != nil && o.panels.tab != editTab {
		o.host.Notify(sentence(refusal))
	}
	o.panels.touch()
}

// pressTool uses the tool on a place, and reports false if there is none to use.
func (o *Overlay) pressTool(place geom.Vec) bool {
	t, e, active, cell := &o.tools, o.editor, o.activeTool(), place.Cell()
	switch active {
	case inspectTool:
		return false
	case patrolTool:
		o.edited(o.drawPatrol(place))
		return true
	}
	o.editor.Begin()
	t.cell, t.held = cell, nil
	var refusal error
	switch active {
	case placeTool:
		refusal = e.AddGuards(levels.BuiltInKinds().Guards[t.kind].Kind, cell, t.count())
	case dragTool:
		t.held = o.guardsAt(place, t.count())
	case removeTool:
		refusal = e.RemoveGuards(o.guardsAt(place, t.count()))
	case lampTool:
		refusal = e.Do(sim.AddThing(levels.NewThing(levels.Lamp, cell)))
	case noiseTool:
		refusal = e.Do(sim.MakeNoise(place, actor.Earshot))
	case alarmTool:
		refusal = e.Do(sim.RaiseAlarm(place))
	case playerTool:
		refusal = e.MovePlayer(place)
	default:
		refusal = e.Paint(cell, cell, active.info().tile)
	}
	o.edited(refusal)
	return true
}

// drawPatrol starts a round for the guard at a place, or adds a stop to the inspected guard's.
func (o *Overlay) drawPatrol(place geom.Vec) error {
	if near := o.guardsAt(place, 1); len(near) > 0 && near[0] != o.inspector.selected {
		o.inspect(near[0])
		return nil
	}
	return o.editor.AddStop(o.inspector.selected, place.Cell())
}

// dragTool carries on a press of a tool.
func (o *Overlay) dragTool(place geom.Vec, released bool) {
	t, cell := &o.tools, place.Cell()
	switch info := o.activeTool().info(); {
	case cell == t.cell:
	case info.paints:
		o.edited(cmp.Or(o.editor.Paint(t.cell, cell, info.tile), t.refusal))
		t.cell = cell
	case o.activeTool() == dragTool && released && len(t.held) > 0:
		o.edited(o.editor.MoveGuards(t.held, cell))
	}
}

// drawTool shows what the tool would act on.
func (o *Overlay) drawTool(screen *ebiten.Image, s layers.Scene) {
	t, active := &o.tools, o.activeTool()
	corner := s.Camera.ToWorld(s.Cursor).Cell().Center().Sub(geom.V(0.5, 0.5))
	switch {
	case active == inspectTool:
		return
	case active == dragTool && o.pointer.grip == toolGrip:
		for _, number := range t.held {
			if id, present := o.match.GuardID(number); present && s.Camera.Screen().Contains(s.Cursor) {
				t.batch.Line(s.Camera.ToScreen(s.Place(id)), s.Cursor, 1.5*s.Scale, ui.Lamp.Fade(0.6))
			}
		}
	case active == dragTool || active == removeTool:
		t.batch.Ring(s.Cursor, o.reach(t.count())*s.Camera.Zoom, 1.5*s.Scale, ui.Lamp)
	case active == noiseTool:
		t.batch.Ring(s.Cursor, actor.Earshot*s.Camera.Zoom, s.Scale, ui.Lamp.Fade(0.6))
	}
	t.batch.StrokeRect(s.Camera.RectToScreen(geom.Rect{Min: corner, Max: corner.Add(geom.V(1, 1))}), 1.5*s.Scale, ui.Lamp)
	t.batch.Flush(screen)
}
