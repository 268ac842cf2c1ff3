package debug

import (
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/overlay/layers"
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
	if !f.Crowded() {
		f.squads()
		f.roles()
		f.tellings()
	}
}

// squads joins each guard to its leader.
func (f *frame) squads() {
	for _, g := range f.Visible {
		leader := f.match.Guards.Vocabulary.LeaderOf(g.ID)
		if leader == g.ID || !f.match.Facts.Alive(leader) {
			continue
		}
		if from, to, apart := f.between(g.ID, leader); apart {
			f.Batch.Line(from, to, 1.3*f.Scale, layers.Lime)
			f.Batch.Disc(to, 3*f.Scale, layers.Lime)
		}
	}
}

// tellings draws a fading arrow to each guard from those who have just told it something.
func (f *frame) tellings() {
	for _, g := range f.Visible {
		f.told = f.match.Inboxes.Tellings(g.ID, f.told[:0])
		for _, telling := range f.told {
			age := f.match.Now - telling.Tick
			if age >= tellingTicks || !f.match.Facts.Alive(telling.Teller) {
				continue
			}
			opacity := paint.Clamp(2 * (1 - float32(age)/float32(tellingTicks)))
			from, to, apart := f.between(telling.Teller, g.ID)
			if apart {
				f.arrow(from, to, ui.Paper.Fade(0.9*opacity))
			}
			f.messageTag(telling.Name, from.Add(to).Scale(0.5), ui.Paper, opacity)
		}
	}
}

// roles lists below each guard the messages that it holds, and leads a dashed line to the place of each.
func (f *frame) roles() {
	for _, g := range f.Visible {
		f.held = f.match.Inboxes.Held(g.ID, f.held[:0])
		if len(f.held) == 0 || f.match.Guards.IsDown(g.ID) {
			continue
		}
		at, radius := f.Pixel(f.Drawn(g.ID)), f.Size(0.5, 4)
		for i, message := range f.held {
			if goal, half := f.Pixel(message.Place), f.Size(0.12, 3); goal.Dist(at) > radius+half {
				f.dashes(at.Add(goal.Sub(at).Unit().Scale(radius)), goal, layers.Straw)
				f.Batch.Box(paint.Box{Center: goal, Axis: geom.V(1, 1).Unit(), Half: geom.V(half, half)}, layers.Straw)
			}
			f.messageTag(message.Name, at.Add(geom.V(0, radius+(12+20*float32(i))*f.Scale)), layers.Straw, 1)
		}
	}
}

// between returns the ends of a line from one guard's ring to another's, and whether there is room for it.
func (f *frame) between(one, other fact.ID) (from, to geom.Vec, apart bool) {
	from, to = f.Pixel(f.Drawn(one)), f.Pixel(f.Drawn(other))
	radius := min(f.Size(0.5, 4), from.Dist(to)/3)
	step := to.Sub(from).Unit().Scale(radius)
	return from.Add(step), to.Sub(step), radius >= f.Scale
}

func (f *frame) arrow(from, to geom.Vec, ink ui.Color) {
	back := from.Sub(to).Unit().Scale(min(12*f.Scale, from.Dist(to)))
	base, side := to.Add(back), back.Perp().Scale(0.5)
	f.Batch.Line(from, base, 2*f.Scale, ink)
	f.Batch.Triangle(to, base.Add(side), base.Sub(side), ink)
}

// dashes draws a dashed line that starts on or near the screen, and no more of it than could be seen.
func (f *frame) dashes(from, to geom.Vec, ink ui.Color) {
	dash, along := 6*f.Scale, to.Sub(from).Unit()
	length := min(from.Dist(to), float32(f.Camera.Width+f.Camera.Height))
	for start := float32(0); start < length; start += 2 * dash {
		f.Batch.Line(from.Add(along.Scale(start)), from.Add(along.Scale(min(start+dash, length))), 1.5*f.Scale, ink)
	}
}

func (f *frame) messageTag(name string, at geom.Vec, ink ui.Color, opacity float32) {
	if f.Camera.Zoom >= leastTagZoom*f.Scale {
		f.AddTag(f.Captions.Text(caption.Style{Font: ui.Bold, Size: 11 * f.Scale, Width: 140 * f.Scale, Lines: 1}, name), at, ink, opacity)
	}
}
