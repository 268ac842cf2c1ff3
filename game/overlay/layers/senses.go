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

// tint dims what belongs to other guards while one is inspected.
func (f *frame) tint(g guard, ink ui.Color) ui.Color {
	switch {
	case g.id == f.Selected:
		return ink
	case f.Selected.IsZero():
		return ink.Fade(0.65)
	}
	return ink.Fade(0.35)
}

// cones outlines the polygons that detection uses, before walls cut them.
func (f *frame) cones(g guard) {
	f.views = f.Match.Senses.Views(g.id, f.views[:0])
	for _, view := range f.views {
		if !view.Looking {
			continue
		}
		eye := view.Eye
		if view.Sensor.Mount.IsZero() && !view.Sensor.Fixed {
			eye.Place = eye.Place.Add(g.place.Sub(f.Match.Place(g.id)))
		}
		if view.LoseCone != view.Cone {
			f.outline(eye, view.LoseCone, f.tint(g, ui.Caution))
		}
		f.outline(eye, view.Cone, f.tint(g, ui.Paper))
	}
}

func (f *frame) outline(eye pose.Pose, cone *sense.Cone, ink ui.Color) {
	f.points = cone.Polygon(eye, f.points[:0])
	for i, corner := range f.points {
		f.points[i] = f.pixel(corner)
	}
	f.batch.Path(f.points, true, f.Scale, ink)
}

func (f *frame) sightLines(g guard) {
	for _, percept := range f.Match.Senses.Sight.Percepts().Peek(g.id) {
		if percept.Active && f.Match.Facts.Alive(percept.Thing) {
			ink, target := f.tint(g, AttitudeColor(percept.Attitude)), f.pixel(f.Place(percept.Thing))
			f.batch.Line(f.pixel(g.place), target, 2*f.Scale, ink)
			f.batch.Disc(target, 3.5*f.Scale, ink)
		}
	}
}

func (f *frame) hearing(g guard) {
	if reach := f.Match.Senses.HearingRange(g.id); reach > 0 && f.Match.Senses.IsEnabled(g.id) {
		f.batch.Ring(f.pixel(g.place), reach*f.Camera.Zoom, f.Scale, f.tint(g, violet))
	}
}

// memory marks where a guard last perceived what it perceives no longer.
func (f *frame) memory(g guard) {
	for _, s := range f.Match.Senses.Senses() {
		traces := s.Traces().Peek(g.id)
		for i, percept := range s.Percepts().Peek(g.id) {
			if percept.Active || i >= len(traces) {
				continue
			}
			at, half, ink := f.pixel(traces[i].Place), f.size(0.2, 4), f.tint(g, AttitudeColor(percept.Attitude))
			f.batch.Line(f.pixel(g.place), at, f.Scale, ink.Fade(0.5))
			f.batch.Box(paint.Box{Center: at, Axis: geom.V(1, 1).Unit(), Half: geom.V(half, half), Stroke: 2 * f.Scale}, ink)
			if f.hovered(at, 2*half) {
				f.tip = fmt.Sprintf("%s remembers %s here by %s, from %s ago.", f.name(g.id), f.name(percept.Thing), s.Name(), inspect.Seconds(f.Match.Now-traces[i].Time))
			}
		}
	}
}

func (f *frame) name(thing fact.ID) string { return inspect.Name(f.Match, thing) }
