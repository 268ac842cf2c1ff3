package render

import (
	"tiptoe/ai/geom"
	"tiptoe/game/sim/view"
	"tiptoe/game/ui"
	"tiptoe/game/window/render/art"
	"tiptoe/game/window/render/paint"
)

// mostIcons is the most guards that carry icons at once.
const mostIcons = 12

// aims adds a line that firms up for each guard who takes aim, and a ring that closes until the next shot.
func (f *frame) aims() {
	width := max(0.035*f.cam.Zoom, 1)
	var next *view.Guard
	for i := range f.guards {
		g := &f.guards[i]
		if g.Activity != view.TakingAim || g.Down || g.Aim.IsZero() {
			continue
		}
		from, to := f.cam.ToScreen(g.Place.Add(g.Aim.Sub(g.Place).Unit().Scale(0.7))), f.cam.ToScreen(g.Aim)
		f.batch.Line(from, to, 3*width, ui.Night.Fade(0.3))
		f.batch.Line(from, to, width, ui.Danger)
		f.batch.Line(from, from.Lerp(to, g.Progress), 1.5*width, ui.Danger.Mix(ui.Paper, 0.3+0.7*g.Progress))
		if next == nil || g.Progress > next.Progress {
			next = g
		}
	}
	if next != nil {
		at, radius := f.cam.ToScreen(next.Aim), paint.Lerp(1.2, 0.55, next.Progress)*f.cam.Zoom
		for quarter := range 4 {
			f.batch.Arc(at, radius, 2*width, 90*(float32(quarter)+next.Progress)+18, 54, ui.Danger.Mix(ui.Paper, next.Progress))
		}
	}
}

func (f *frame) iconSize() float32 { return min(max(0.58*f.cam.Zoom, 11*f.dot), 34*f.dot) }

// headroom is how many pixels a figure and its icons rise above its place.
func (f *frame) headroom() float32 { return 0.46*f.cam.Zoom + 1.15*f.iconSize() }

// icons adds what is over the guards' heads, the most pressing first. One that nears
// another shrinks away, and past the first few only a pip says that a guard is roused.
func (f *frame) icons(guards []view.Guard) {
	size, near := f.iconSize(), f.cam.Zoom >= 16*f.dot
	focus, _ := f.focus()
	byUrgency(guards, focus)
	f.badges = f.badges[:0]
	for i := range guards {
		g := &guards[i]
		if g.Down || !showsMood(g) && (!near || !showsActivity(g) && !g.Wary && !g.Keen) {
			continue
		}
		at := f.cam.ToScreen(g.Place).Sub(geom.V(0, f.headroom()-0.58*size))
		roomSq := 4 * size * size
		for _, other := range f.badges {
			roomSq = paint.Least(roomSq, at.DistSq(other))
		}
		switch scale := paint.Ramp(0.6, 1.3, geom.Sqrt(roomSq)/size); {
		case scale <= 0.3:
		case len(f.badges) < mostIcons:
			f.badges = append(f.badges, at)
			f.badge(art.NewPen(&f.batch, at, size*scale), g, near)
		case g.Mood != view.Calm:
			art.NewPen(&f.batch, at, size).Moved(0, 0.3).Scaled(0.36).Pip(g.Mood)
		}
	}
}

func showsMood(g *view.Guard) bool { return g.Mood != view.Calm || g.Awareness > 0.02 }

// showsActivity leaves out taking aim, which has its line, and the pastimes, which the figure shows.
func showsActivity(g *view.Guard) bool {
	switch g.Activity {
	case view.Idle, view.TakingAim, view.Sleeping, view.Eating, view.Working, view.Coughing, view.Battering, view.Floored:
		return false
	}
	return true
}

// badge draws a guard's mood and, from near, its activity to the right and its wariness to the left.
func (f *frame) badge(pen art.Pen, g *view.Guard, near bool) {
	if g.Keen && !showsMood(g) {
		pen.Keen()
		return
	}
	wary := g.Wary && g.Mood == view.Calm
	var aside float32
	if showsMood(g) {
		aside = 0.98
		pen.Mood(g.Mood, g.Awareness, f.time)
	} else if showsActivity(g) && wary {
		aside = 0.45
	}
	if near && showsActivity(g) {
		pen.Moved(aside, 0.1).Scaled(0.82).Activity(g.Activity, g.Progress, f.time)
	}
	if near && wary {
		pen.Moved(-aside, 0.2).Scaled(0.75).Wary()
	}
}
