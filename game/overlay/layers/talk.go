package layers

import (
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/ui"
	"tiptoe/game/window/render/caption"
	"tiptoe/game/window/render/paint"
)

const (
	// tellingTicks is how long the arrow of a telling lasts.
	tellingTicks = 3 * fact.Second
	// leastTagZoom is the points to a tile below which messages go without their names.
	leastTagZoom = 9
)

// talk shows how the guards on screen work together, unless they are too many to tell apart.
func (f *frame) talk() {
	if len(f.visible) <= maxRings {
		f.squads()
		f.roles()
		f.tellings()
	}
}

// squads joins each guard to its leader.
func (f *frame) squads() {
	for _, g := range f.visible {
		leader := f.Match.Guards.Vocabulary.LeaderOf(g.id)
		if leader == g.id || !f.Match.Facts.Alive(leader) {
			continue
		}
		if from, to, apart := f.between(g.id, leader); apart {
			f.batch.Line(from, to, 1.3*f.Scale, lime)
			f.batch.Disc(to, 3*f.Scale, lime)
		}
	}
}

// tellings draws a fading arrow to each guard from those who have just told it something.
func (f *frame) tellings() {
	for _, g := range f.visible {
		f.told = f.Match.Inboxes.Tellings(g.id, f.told[:0])
		for _, telling := range f.told {
			age := f.Match.Now - telling.Tick
			if age >= tellingTicks || !f.Match.Facts.Alive(telling.Teller) {
				continue
			}
			opacity := paint.Clamp(2 * (1 - float32(age)/float32(tellingTicks)))
			from, to, apart := f.between(telling.Teller, g.id)
			if apart {
				f.arrow(from, to, ui.Paper.Fade(0.9*opacity))
			}
			f.messageTag(telling.Name, from.Add(to).Scale(0.5), ui.Paper, opacity)
		}
	}
}

// roles lists below each guard the messages that it holds, and leads a dashed line to the place of each.
func (f *frame) roles() {
	for _, g := range f.visible {
		f.held = f.Match.Inboxes.Held(g.id, f.held[:0])
		if len(f.held) == 0 || f.Match.Guards.IsDown(g.id) {
			continue
		}
		at, radius := f.pixel(f.Place(g.id)), f.size(0.5, 4)
		for i, message := range f.held {
			if goal, half := f.pixel(message.Place), f.size(0.12, 3); goal.Dist(at) > radius+half {
				f.dashes(at.Add(goal.Sub(at).Unit().Scale(radius)), goal, straw)
				f.batch.Box(paint.Box{Center: goal, Axis: geom.V(1, 1).Unit(), Half: geom.V(half, half)}, straw)
			}
			f.messageTag(message.Name, at.Add(geom.V(0, radius+(12+20*float32(i))*f.Scale)), straw, 1)
		}
	}
}

// between returns the ends of a line from one guard's ring to another's, and whether there is room for it.
func (f *frame) between(one, other fact.ID) (from, to geom.Vec, apart bool) {
	from, to = f.pixel(f.Place(one)), f.pixel(f.Place(other))
	radius := min(f.size(0.5, 4), from.Dist(to)/3)
	step := to.Sub(from).Unit().Scale(radius)
	return from.Add(step), to.Sub(step), radius >= f.Scale
}

func (f *frame) arrow(from, to geom.Vec, ink ui.Color) {
	back := from.Sub(to).Unit().Scale(min(12*f.Scale, from.Dist(to)))
	base, side := to.Add(back), back.Perp().Scale(0.5)
	f.batch.Line(from, base, 2*f.Scale, ink)
	f.points = append(f.points[:0], to, base.Add(side), base.Sub(side))
	f.batch.Polygon(f.points, ink)
}

// dashes draws a dashed line that starts on or near the screen, and no more of it than could be seen.
func (f *frame) dashes(from, to geom.Vec, ink ui.Color) {
	dash, along := 6*f.Scale, to.Sub(from).Unit()
	length := min(from.Dist(to), float32(f.Camera.Width+f.Camera.Height))
	for start := float32(0); start < length; start += 2 * dash {
		f.batch.Line(from.Add(along.Scale(start)), from.Add(along.Scale(min(start+dash, length))), 1.5*f.Scale, ink)
	}
}

func (f *frame) messageTag(name string, at geom.Vec, ink ui.Color, opacity float32) {
	if f.Camera.Zoom >= leastTagZoom*f.Scale {
		f.addTag(f.captions.Text(caption.Style{Font: ui.Bold, Size: 11 * f.Scale, Width: 140 * f.Scale, Lines: 1}, name), at, ink, opacity)
	}
}
