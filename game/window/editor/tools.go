package editor

import (
	"cmp"
	"fmt"

	"github.com/ebitenui/ebitenui/widget"
	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/ai/geom"
	"tiptoe/game/overlay"
	"tiptoe/game/sim"
	"tiptoe/game/sim/core"
	"tiptoe/game/ui"
	"tiptoe/game/window/render/paint"
	"tiptoe/levels"
	"tiptoe/world"
)

// tool is what the left button does on the level. The zero value leaves it to the overlay.
type tool struct {
	name, help string
	press      func(c overlay.Cursor) error
	// drag, if set, is called while the cursor is on another tile than the toolbox's cell.
	drag func(c overlay.Cursor, released bool) error
	// draw, if set, adds to the outline of the tile under the cursor.
	draw func(c overlay.Cursor)
	// drawsPatrol makes its presses one patrol, and shows the routes.
	drawsPatrol bool
	// textKey names the property of a thing that the user types, if it has one, and faces is set if it has a facing.
	textKey string
	faces   bool
}

// toolbox holds the tool in hand and its settings, and turns the mouse into edits.
type toolbox struct {
	editor *Editor
	tool   tool
	// countIndex and guardKind index the choices of how many guards, and which.
	countIndex, guardKind int
	// thingText and quarterTurns, clockwise from east, are for the next thing.
	thingText    *widget.TextInput
	quarterTurns int
	// cell is where the press was, or where its stroke has got to. Held lists the guards who are being dragged.
	cell geom.Cell
	held []int
	// refusal is why the last edit was refused.
	refusal    error
	showRoutes func()
	batch      paint.Batch
}

func (b *toolbox) count() int { return [...]int{1, 10, 100}[b.countIndex] }

func (b *toolbox) choose(t tool) {
	b.editor.Begin()
	b.thingText.SetText("")
	if b.tool, b.refusal = t, nil; t.drawsPatrol {
		b.showRoutes()
	}
}

// Press implements [overlay.Tool].
func (b *toolbox) Press(c overlay.Cursor) bool {
	if b.tool.press == nil {
		return false
	}
	if !b.tool.drawsPatrol {
		b.editor.Begin()
	}
	b.cell, b.held = c.Place().Cell(), nil
	b.refusal = b.tool.press(c)
	return true
}

// Drag implements [overlay.Tool].
func (b *toolbox) Drag(c overlay.Cursor, released bool) {
	if b.tool.drag != nil && c.Place().Cell() != b.cell {
		b.refusal = cmp.Or(b.tool.drag(c, released), b.refusal)
	}
}

// Draw implements [overlay.Tool].
func (b *toolbox) Draw(dst *ebiten.Image, c overlay.Cursor) {
	if b.tool.press == nil {
		return
	}
	if b.tool.draw != nil {
		b.tool.draw(c)
	}
	middle := c.Place().Cell().Center()
	b.batch.StrokeRect(c.Camera.RectToScreen(geom.Rect{Min: middle, Max: middle}.Grow(0.5)), 1.5*c.Scale, ui.Lamp)
	b.batch.Flush(dst)
}

func (b *toolbox) guardTools() []tool {
	return []tool{{
		name: "Place", help: "Click to place guards on the free floor nearest the cursor.",
		press: func(overlay.Cursor) error {
			return b.editor.AddGuards(b.editor.match.Kinds.Guards[b.guardKind].Kind, b.cell, b.count())
		},
	}, {
		name: "Drag", help: "Drag the guards nearest the cursor somewhere else.", draw: b.drawGuardDrag,
		press: func(c overlay.Cursor) error {
			b.held = c.Agents(b.count())
			return nil
		},
		drag: func(c overlay.Cursor, released bool) error {
			if !released || len(b.held) == 0 {
				return nil
			}
			return b.editor.MoveGuards(b.held, c.Place().Cell())
		},
	}, {
		name: "Remove", help: "Click to remove the guards nearest the cursor.", draw: b.drawReach,
		press: func(c overlay.Cursor) error { return b.editor.RemoveGuards(c.Agents(b.count())) },
	}, {
		name: "Patrol", help: "Click a guard, and then each stop of its new round.", drawsPatrol: true,
		press: func(c overlay.Cursor) error {
			if near := c.Agents(1); len(near) > 0 && near[0] != *c.Selected {
				*c.Selected = near[0]
				return nil
			}
			return b.editor.AddStop(*c.Selected, b.cell)
		},
	}}
}

func (b *toolbox) drawReach(c overlay.Cursor) {
	b.batch.Ring(c.Pixel, c.Reach(b.count())*c.Camera.Zoom, 1.5*c.Scale, ui.Lamp)
}

func (b *toolbox) drawGuardDrag(c overlay.Cursor) {
	if !c.Dragging {
		b.drawReach(c)
		return
	}
	for _, number := range b.held {
		if id, present := c.Systems.Agents.ByNumber(number); present {
			b.batch.Line(c.Camera.ToScreen(c.Drawn(id)), c.Pixel, 1.5*c.Scale, ui.Lamp.Fade(0.6))
		}
	}
}

func (b *toolbox) mapTools() []tool {
	return []tool{
		b.brush(world.Wall, "Wall", "Drag to paint walls. They go round anybody in the way."),
		b.brush(world.Window, "Window", "Drag to paint windows, which stop bodies but not sight."),
		b.brush(world.Cover, "Cover", "Drag to paint low cover."),
		b.brush(world.Floor, "Erase", "Drag to clear walls, doors, lamps and other things."),
	}
}

func (b *toolbox) brush(tile world.Tile, name, help string) tool {
	stroke := func(c overlay.Cursor, _ bool) error {
		from := b.cell
		b.cell = c.Place().Cell()
		return b.editor.Paint(from, b.cell, tile)
	}
	return tool{name: name, help: help, drag: stroke, press: func(c overlay.Cursor) error { return stroke(c, false) }}
}

func (b *toolbox) thingTools() (tools []tool) {
	for _, kind := range b.editor.match.Kinds.Things {
		t := tool{name: ui.Capitalize(kind.Kind.Label()), help: kind.Help + ". Click to place one.", faces: kind.Has(levels.FacingField)}
		if p, found := textProperty(&kind); found {
			t.textKey, t.help = p.Key, fmt.Sprintf("%s %s: %s.", t.help, ui.Capitalize(p.Key), p.Help)
		}
		t.press = func(overlay.Cursor) error {
			return b.editor.AddThing(&kind, b.cell, b.thingText.GetText(), float32(90*b.quarterTurns))
		}
		tools = append(tools, t)
	}
	return tools
}

func (b *toolbox) troubleTools() []tool {
	return []tool{{
		name: "Noise", help: "Click to make a noise there.",
		press: func(c overlay.Cursor) error { return b.editor.Do(sim.MakeNoise(c.Place(), core.Earshot)) },
		draw:  func(c overlay.Cursor) { b.batch.Ring(c.Pixel, core.Earshot*c.Camera.Zoom, c.Scale, ui.Lamp.Fade(0.6)) },
	}, {
		name: "Alarm", help: "Click to tell every guard of an intruder there.",
		press: func(c overlay.Cursor) error { return b.editor.Do(sim.RaiseAlarm(c.Place())) },
	}, {
		name: "Player", help: "Click to put the player there, which is then the start.",
		press: func(c overlay.Cursor) error { return b.editor.MovePlayer(c.Place()) },
	}}
}
