package overlay

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
)

// Run is a game's whole Update: F1 opens and closes the overlay, and step is called for
// each tick that is due. That is once, unless the user has paused or changed the speed.
func (o *Overlay) Run(step func()) {
	const usualHeight = 720
	if inpututil.IsKeyJustPressed(ebiten.KeyF1) {
		o.SetOpen(!o.open)
		o.Clock.Paused = o.Clock.Paused && o.open
	}
	o.Clock.Update(time.Now())
	o.Update(max(1, float32(o.Camera.Height)/usualHeight))
	for o.Clock.Tick() {
		step()
		o.AfterTick()
	}
}
