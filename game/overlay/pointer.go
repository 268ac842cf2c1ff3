package overlay

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/ai/geom"
	"tiptoe/game/ui"
)

// mouse is the state of the left, middle and right buttons and of the wheel in one update.
type mouse struct {
	pressed, down [3]bool
	wheel         float64
}

const leftButton = int(ebiten.MouseButtonLeft)

func readMouse() mouse {
	p := ui.CurrentPointer()
	return mouse{p.Pressed, p.Down, p.Wheel}
}

// drag is what a mouse button does from its press to its release.
type drag uint8

const (
	noDrag drag = iota
	panelDrag
	// clickDrag becomes a cameraDrag once the cursor has moved.
	clickDrag
	cameraDrag
	toolDrag
)

// pointer gives the mouse to the panels, a tool, the camera or the selection.
type pointer struct {
	camera *cameraControl
	drag   drag
	button int
	// start is the pixel of the press, and last that of the previous update.
	start, last geom.Vec
	// owned is set while the game must leave the mouse alone.
	owned bool
}

// update reports whether a button was pressed or released. The tool may be nil.
func (p *pointer) update(m mouse, c Cursor, tool Tool) (acted bool) {
	if button := slices.Index(m.pressed[:], true); button >= 0 && p.drag == noDrag {
		p.button, p.start, p.drag, acted = button, c.Pixel, clickDrag, true
		if c.OnPanel {
			p.drag = panelDrag
		} else if button == leftButton && tool != nil && tool.Press(c) {
			p.drag = toolDrag
		}
	}
	// While the game's camera follows something, the wheel is the game's.
	zooms := p.camera.mode != withGame || p.camera.Followed == ""
	p.owned = c.OnPanel || p.drag != noDrag || zooms
	if p.drag != noDrag {
		released := !m.down[p.button]
		if p.continueDrag(c, tool, released); released {
			p.drag, acted = noDrag, true
		}
	}
	if m.wheel != 0 && !c.OnPanel && zooms {
		p.camera.zoom(m.wheel, c.Pixel)
	}
	p.last = c.Pixel
	return acted
}

func (p *pointer) continueDrag(c Cursor, tool Tool, released bool) {
	const slack = 5
	if p.drag == clickDrag && c.Pixel.Dist(p.start) > slack*c.Scale {
		p.drag, p.last = cameraDrag, p.start
	}
	switch {
	case p.drag == cameraDrag:
		p.camera.pan(c.Pixel.Sub(p.last))
	case p.drag == toolDrag && tool != nil && !c.OnPanel:
		tool.Drag(c, released)
	case p.drag == clickDrag && released && p.button == leftButton:
		if near := c.Agents(1); len(near) > 0 {
			*c.Selected = near[0]
		}
	}
}
