package layers

import (
	"fmt"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/pose"
	"tiptoe/game/overlay/inspect"
	"tiptoe/game/ui"
	"tiptoe/game/window/render/paint"
	"tiptoe/sense"
)

// Tint dims what belongs to other agents while one is inspected.
func (f *Frame) Tint(agent fact.ID, ink ui.Color) ui.Color {
	switch {
	case agent == f.Selected:
		return ink
	case f.Selected.IsZero():
		return ink.Fade(0.65)
	}
	return ink.Fade(0.35)
}

// cones outlines the polygons that detection uses, before walls cut them.
func (f *Frame) cones(a Agent) {
	f.views = f.Game.Senses.Views(a.ID, f.views[:0])
	for _, view := range f.views {
		if !view.Looking {
			continue
		}
		eye := view.Eye
		if view.Sensor.Mount.IsZero() && !view.Sensor.Fixed {
			eye.Place = eye.Place.Add(a.Place.Sub(f.Game.Place(a.ID)))
		}
		if view.LoseCone != view.Cone {
			f.outline(eye, view.LoseCone, f.Tint(a.ID, ui.Caution))
		}
		f.outline(eye, view.Cone, f.Tint(a.ID, ui.Paper))
	}
}

func (f *Frame) outline(eye pose.Pose, cone *sense.Cone, ink ui.Color) {
	f.points = cone.Polygon(eye, f.points[:0])
	for i, corner := range f.points {
		f.points[i] = f.Pixel(corner)
	}
	f.Batch.Path(f.points, true, f.Scale, ink)
}

func (f *Frame) sightLines(a Agent) {
	for _, percept := range f.Game.Senses.Sight.Percepts().Peek(a.ID) {
		if percept.Active && f.Game.Facts.Alive(percept.Thing) {
			ink, target := f.Tint(a.ID, AttitudeColor(percept.Attitude)), f.Pixel(f.Drawn(percept.Thing))
			f.Batch.Line(f.Pixel(a.Place), target, 2*f.Scale, ink)
			f.Batch.Disc(target, 3.5*f.Scale, ink)
		}
	}
}

func (f *Frame) hearing(a Agent) {
	if reach := f.Game.Senses.HearingRange(a.ID); reach > 0 && f.Game.Senses.IsEnabled(a.ID) {
		f.Batch.Ring(f.Pixel(a.Place), reach*f.Camera.Zoom, f.Scale, f.Tint(a.ID, Violet))
	}
}

// memory marks where an agent last perceived what it perceives no longer.
func (f *Frame) memory(a Agent) {
	for _, s := range f.Game.Senses.Senses() {
		traces := s.Traces().Peek(a.ID)
		for i, percept := range s.Percepts().Peek(a.ID) {
			if percept.Active || i >= len(traces) {
				continue
			}
			at, half, ink := f.Pixel(traces[i].Place), f.Size(0.2, 4), f.Tint(a.ID, AttitudeColor(percept.Attitude))
			f.Batch.Line(f.Pixel(a.Place), at, f.Scale, ink.Fade(0.5))
			f.Batch.Box(paint.Box{Center: at, Axis: geom.V(1, 1).Unit(), Half: geom.V(half, half), Stroke: 2 * f.Scale}, ink)
			if f.Hovered(at, 2*half) {
				f.Tip = fmt.Sprintf("%s remembers %s here by %s, from %s ago.", f.Game.Name(a.ID), f.Game.Name(percept.Thing), s.Name(), inspect.Seconds(f.Game.Now-traces[i].Time))
			}
		}
	}
}
