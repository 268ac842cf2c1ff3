package layers

import (
	"fmt"
	"math"

	"tiptoe/ai/geom"
	"tiptoe/game/overlay/inspect"
	"tiptoe/game/ui"
	"tiptoe/game/window/render/paint"
)

// maxSlots is the number of slots on screen beyond which only held ones are drawn.
const maxSlots = 600

func (f *frame) route(g guard) {
	ink, from := f.tint(g, sky), f.pixel(g.place)
	f.points = f.Match.Nav.Route(g.id, f.points[:0])
	for _, place := range f.points {
		f.batch.Line(from, f.pixel(place), 1.6*f.Scale, ink)
		from = f.pixel(place)
	}
	if goal, bound := f.Match.Nav.Destination().Value(g.id); bound {
		if f.Match.Facts.Alive(goal.Thing) {
			goal.Place = f.Place(goal.Thing)
		}
		f.batch.Ring(f.pixel(goal.Place), f.size(0.18, 3), 1.6*f.Scale, ink)
	}
	if g.id != f.Selected {
		return
	}
	spec, _ := f.Match.Guards.Spec(f.Match.Guards.Number(g.id))
	for i, stop := range spec.Patrol {
		at, half := f.pixel(stop.At.Center()), f.size(0.1, 2.5)
		f.batch.Line(at, f.pixel(spec.Patrol[(i+1)%len(spec.Patrol)].At.Center()), f.Scale, ui.Lamp.Fade(0.3))
		f.batch.Box(paint.Box{Center: at, Half: geom.V(half, half)}, ui.Lamp)
	}
}

func scoreColor(share float32) ui.Color {
	if share < 0.5 {
		return shade.Mix(sky, 0.3).Mix(sky, 2*share)
	}
	return sky.Mix(straw, 2*share-1)
}

func (f *frame) queryItems() {
	low, high := float32(math.MaxFloat32), float32(-math.MaxFloat32)
	for _, item := range f.Query.Items {
		if item.DroppedBy == "" {
			low, high = min(low, item.Total), max(high, item.Total)
		}
	}
	radius := min(f.size(0.2, 2.5), 9*f.Scale)
	nearest := radius + 6*f.Scale
	for _, item := range f.Query.Items {
		at := f.pixel(item.Place)
		f.batch.Disc(at, radius+1.5*f.Scale, ui.Night.Fade(0.8))
		if item.DroppedBy != "" {
			arm := radius * 0.55
			f.batch.Line(at.Add(geom.V(-arm, -arm)), at.Add(geom.V(arm, arm)), 1.4*f.Scale, ui.Danger)
			f.batch.Line(at.Add(geom.V(-arm, arm)), at.Add(geom.V(arm, -arm)), 1.4*f.Scale, ui.Danger)
		} else {
			share := float32(1)
			if high > low {
				share = (item.Total - low) / (high - low)
			}
			f.batch.Disc(at, radius*(0.6+0.4*share), scoreColor(share))
		}
		if item.Picked {
			f.batch.Ring(at, radius+3*f.Scale, 2*f.Scale, ui.Paper)
		}
		if f.hovered(at, nearest) {
			nearest, f.tip = at.Dist(f.Cursor), inspect.ExplainItem(f.Query.Query, item)
		}
	}
}

func (f *frame) slotStates() {
	f.slots = f.Match.Slots.In(f.Camera.View().Grow(1), f.slots[:0])
	half := f.size(0.42, 3)
	for _, s := range f.slots {
		at, ink, state := f.pixel(s.Pose.Place), lime, "free"
		switch {
		case !s.Holder.IsZero():
			ink, state = ui.Caution, "held by "+f.name(s.Holder)
			f.batch.Line(at, f.pixel(f.Place(s.Holder)), 1.5*f.Scale, ink)
		case len(f.slots) > maxSlots:
			continue
		case !s.Enabled:
			ink, state = ui.Faint, "disabled"
		}
		f.batch.Box(paint.Box{Center: at, Half: geom.V(half, half), Round: half / 3, Stroke: 2 * f.Scale}, ink)
		if f.hovered(at, half+2*f.Scale) {
			f.tip = fmt.Sprintf("%s: %s", s.Offer.Name(), state)
		}
	}
}
