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

func (f *Frame) route(a Agent) {
	ink, from := f.Tint(a.ID, Sky), f.Pixel(a.Place)
	f.points = f.Game.Nav.Route(a.ID, f.points[:0])
	for _, place := range f.points {
		f.Batch.Line(from, f.Pixel(place), 1.6*f.Scale, ink)
		from = f.Pixel(place)
	}
	if goal, bound := f.Game.Nav.Destination().Value(a.ID); bound {
		if f.Game.Facts.Alive(goal.Thing) {
			goal.Place = f.Drawn(goal.Thing)
		}
		f.Batch.Ring(f.Pixel(goal.Place), f.Size(0.18, 3), 1.6*f.Scale, ink)
	}
}

func scoreColor(share float32) ui.Color {
	if share < 0.5 {
		return Shade.Mix(Sky, 0.3).Mix(Sky, 2*share)
	}
	return Sky.Mix(Straw, 2*share-1)
}

func (f *Frame) queryItems() {
	low, high := float32(math.MaxFloat32), float32(-math.MaxFloat32)
	for _, item := range f.Query.Items {
		if item.DroppedBy == "" {
			low, high = min(low, item.Total), max(high, item.Total)
		}
	}
	radius := min(f.Size(0.2, 2.5), 9*f.Scale)
	nearest := radius + 6*f.Scale
	for _, item := range f.Query.Items {
		at := f.Pixel(item.Place)
		f.Batch.Disc(at, radius+1.5*f.Scale, ui.Night.Fade(0.8))
		if item.DroppedBy != "" {
			arm := radius * 0.55
			f.Batch.Line(at.Add(geom.V(-arm, -arm)), at.Add(geom.V(arm, arm)), 1.4*f.Scale, ui.Danger)
			f.Batch.Line(at.Add(geom.V(-arm, arm)), at.Add(geom.V(arm, -arm)), 1.4*f.Scale, ui.Danger)
		} else {
			share := float32(1)
			if high > low {
				share = (item.Total - low) / (high - low)
			}
			f.Batch.Disc(at, radius*(0.6+0.4*share), scoreColor(share))
		}
		if item.Picked {
			f.Batch.Ring(at, radius+3*f.Scale, 2*f.Scale, ui.Paper)
		}
		if f.Hovered(at, nearest) {
			nearest, f.Tip = at.Dist(f.Cursor), inspect.ExplainItem(f.Query.Query, item)
		}
	}
}

func (f *Frame) slotStates() {
	f.slots = f.Game.Slots.In(f.Camera.View().Grow(1), f.slots[:0])
	half := f.Size(0.42, 3)
	for _, s := range f.slots {
		at, ink, state := f.Pixel(s.Pose.Place), Lime, "free"
		switch {
		case !s.Holder.IsZero():
			ink, state = ui.Caution, "held by "+f.Game.Name(s.Holder)
			f.Batch.Line(at, f.Pixel(f.Drawn(s.Holder)), 1.5*f.Scale, ink)
		case len(f.slots) > maxSlots:
			continue
		case !s.Enabled:
			ink, state = ui.Faint, "disabled"
		}
		f.Batch.Box(paint.Box{Center: at, Half: geom.V(half, half), Round: half / 3, Stroke: 2 * f.Scale}, ink)
		if f.Hovered(at, half+2*f.Scale) {
			f.Tip = fmt.Sprintf("%s: %s", s.Offer.Name(), state)
		}
	}
}
