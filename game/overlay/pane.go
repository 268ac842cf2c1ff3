package overlay

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/ai/fact"
	"tiptoe/game/ui"
)

// Pane is a view of the inspected agent that fills the window above the time bar.
type Pane interface {
	// Name labels the inspector's button that opens it.
	Name() string
	// Build makes its widgets, to fill a size in pixels. It is called again whenever the window's size or the game changes.
	Build(t *ui.Theme, size image.Point, closePane func()) ui.Widget
	// Shortcuts returns the keys that are the pane's, before the overlay's own, while it is open.
	Shortcuts() map[ebiten.Key]func()
	// Update is called on each update while it is open, before its widgets see the input. The agent is zero if none is inspected.
	Update(agent fact.ID) (repaint bool)
}

// AddPane adds a pane, which a key opens and closes. Call it before the first update.
func (o *Overlay) AddPane(pane Pane, key ebiten.Key) {
	o.layout.panes = append(o.layout.panes, keyedPane{pane, key})
	o.shortcuts[key] = func() {
		if o.selection.number == nobody && o.layout.openPane != pane {
			o.camera.reveal(o.selection.next(o.highlight.cause))
		}
		o.layout.togglePane(pane)
	}
}

type keyedPane struct {
	Pane
	key ebiten.Key
}

// AddButton adds a button to the time bar. Call it before the first update.
func (o *Overlay) AddButton(label, tip string, press func()) {
	o.layout.bar.buttons = append(o.layout.bar.buttons, button{label, tip, press})
}

// Name says what a thing is called, such as "guard 3".
func (o *Overlay) Name(thing fact.ID) string { return o.game.Name(thing) }

// Selected returns the number of the inspected agent, or -1.
func (o *Overlay) Selected() int { return o.selection.number }
