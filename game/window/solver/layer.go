package solver

import (
	"tiptoe/game/overlay/layers"
	"tiptoe/game/overlay/panel"
	"tiptoe/game/ui"
)

// Layer draws the whole of the run that was found.
func (t *Tab) Layer() layers.Layer {
	return layers.Layer{Name: "The solver's route", On: true, Draw: t.draw, Legend: []panel.Row{layers.Key(panel.Dash, ui.Player, "its way through")}}
}

func (t *Tab) draw(f *layers.Frame) {
	const stride = 0.5
	path, view := t.Path(), f.Camera.View().Grow(1)
	for last, i := 0, 1; i < len(path); i++ {
		if path[i].DistSq(path[last]) < stride*stride {
			continue
		}
		if view.Contains(path[i]) {
			f.Batch.Line(f.Pixel(path[last]), f.Pixel(path[i]), f.Size(0.06, 1.5), ui.Player.Fade(0.5))
		}
		last = i
	}
}
