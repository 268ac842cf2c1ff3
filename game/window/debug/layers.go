package debug

import (
	"tiptoe/ai/geom"
	"tiptoe/game/overlay/layers"
	"tiptoe/game/overlay/panel"
	"tiptoe/game/sim"
	"tiptoe/game/sim/view"
	"tiptoe/game/sim/words"
	"tiptoe/game/ui"
	"tiptoe/game/window/render/paint"
)

// frame draws Tiptoe's layers, and keeps what can be reused between frames.
type frame struct {
	*layers.Frame
	match *sim.Match

	light           lightMap
	props, signList []view.Prop
	held            []words.Message
	told            []words.Telling
	// signFrames counts the frames that have shown signs.
	signFrames int
}

func addLayers(p *layers.Painter, match func() *sim.Match) {
	f, key := new(frame), layers.Key
	bind := func(draw func(*frame)) func(*layers.Frame) {
		return func(shared *layers.Frame) {
			f.Frame, f.match = shared, match()
			draw(f)
		}
	}
	p.Add(layers.Layer{Name: "Messages, roles and squads", On: true, OnTop: true, Draw: bind((*frame).talk), Legend: []panel.Row{
		key(panel.Dash, ui.Paper, "just told"), key(panel.Square, layers.Straw, "a message's place"), key(panel.Dash, layers.Lime, "to its leader"),
	}})
	p.Add(layers.Layer{Name: "Signs and spots", On: true, Draw: bind((*frame).markup), Legend: []panel.Row{
		{Text: "signs' headings"}, key(panel.Ring, layers.Violet, "a spot and its name"),
	}})
	p.Add(layers.Layer{Name: "Search belief", Draw: bind((*frame).belief), Legend: []panel.Row{
		key(panel.Square, beliefColor(0), "the player could be here"), key(panel.Square, beliefColor(1), "likely"),
	}})
	p.Add(layers.Layer{Name: "Light", Draw: bind((*frame).lighting), Legend: []panel.Row{
		key(panel.Square, layers.Shade, "dark enough to hide in"), key(panel.Square, ui.Lamp, "lit"),
	}})
	route, patrol := p.Routes.DrawAgent, bind((*frame).patrol)
	p.Routes.Legend = append(p.Routes.Legend, key(panel.Square, ui.Lamp, "patrol stop"))
	p.Routes.DrawAgent = func(shared *layers.Frame, guard layers.Agent) {
		if route(shared, guard); guard.ID == shared.Selected {
			patrol(shared)
		}
	}
}

// patrol draws the inspected guard's round.
func (f *frame) patrol() {
	spec, _ := f.match.Guards.Spec(f.match.Guards.Number(f.Selected))
	for i, stop := range spec.Patrol {
		at, half := f.Pixel(stop.At.Center()), f.Size(0.1, 2.5)
		f.Batch.Line(at, f.Pixel(spec.Patrol[(i+1)%len(spec.Patrol)].At.Center()), f.Scale, ui.Lamp.Fade(0.3))
		f.Batch.Box(paint.Box{Center: at, Half: geom.V(half, half)}, ui.Lamp)
	}
}
