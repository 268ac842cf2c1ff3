package render

import (
	"tiptoe/ai/geom"
	"tiptoe/game/actor"
	"tiptoe/game/render/art"
	"tiptoe/game/render/hud"
	"tiptoe/game/render/paint"
	"tiptoe/game/sim"
	"tiptoe/game/ui"
)

const (
	// figureScale draws people a little larger than their bodies, to be read more easily.
	figureScale = 1.15
	// mostFigures is the most guards that are drawn in full. A larger crowd is drawn as specks.
	mostFigures = 700
	// mostIcons is the most guards that carry icons at once.
	mostIcons = 150
)

// figures adds the fallen, the ghost, the guards and the player, in that order.
func (f *frame) figures() {
	stage, inView := f.view.Grow(1), 0
	for i := range f.guards {
		if stage.Contains(f.guards[i].Place) {
			f.guards[inView], f.guards[i] = f.guards[i], f.guards[inView]
			inView++
		}
	}
	if f.detailed && inView <= mostFigures {
		f.people(f.guards[:inView])
	} else {
		f.specks(f.guards[:inView])
	}
	if ghost := f.match.Ghost(); ghost.Shown {
		f.mark(ghost.Place, 14).Facing(ghost.Facing).Scaled(figureScale).Ghost(f.time)
	}
	f.player()
}

func (f *frame) people(guards []sim.GuardView) {
	for i := range guards {
		if g := &guards[i]; g.Down {
			f.figure(g.Place, g.Facing).Body(g.Kind)
			f.pen(g.Place.Add(g.Facing.Scale(0.38))).Moved(0, -0.3).Dazed(f.time)
		}
	}
	for i := range guards {
		if g := &guards[i]; !g.Down {
			f.figure(g.Place, g.Facing).Guard(g.Kind, g.Mood, art.Motion{
				Stride: f.motion.stride(g.ID, g.Place, f.ticks), Activity: g.Activity, Progress: g.Progress,
				Tense: g.Mood != actor.Calm, Time: f.time + 0.37*float32(g.Number%16),
			})
		}
	}
}

// figure returns the pen for a person. People never fall as dark as furniture does.
func (f *frame) figure(place, facing geom.Vec) art.Pen {
	return f.pen(place).Lit(0.3 + 0.7*f.match.World.Light(place)).Facing(facing).Scaled(figureScale)
}

func (f *frame) specks(guards []sim.GuardView) {
	size := max(0.5*f.cam.Zoom, 1.7*f.dot)
	for i := range guards {
		g := &guards[i]
		color := art.MoodColor(g.Mood)
		if g.Down {
			color = ui.Faint
		}
		art.Speck(&f.batch, f.cam.ToScreen(g.Place), g.Facing, size, color)
	}
}

func (f *frame) player() {
	p := &f.match.Player
	if p.ID.IsZero() {
		return
	}
	at := f.motion.between(p.ID, f.match.Poses.Of(p.ID), f.alpha)
	pen := f.mark(at.Place, 16)
	if !p.Hiding.IsZero() {
		pen.Peeking(f.time)
		return
	}
	pen.Scaled(figureScale).Halo()
	if p.Invisible {
		pen = pen.Faded(0.45)
	}
	pen.Lit(0.4+0.6*p.Light).Facing(at.Facing).Scaled(figureScale).Player(
		art.Motion{Stride: f.motion.stride(p.ID, at.Place, f.ticks), Time: f.time},
		art.Stance{Gait: p.Gait, Dragging: !p.Dragging.IsZero(), Down: p.Health <= 0, Hurt: hud.Sting(p, f.ticks)})
}

// intentions adds what guards aim at, and the icons over their heads.
func (f *frame) intentions() {
	if !f.detailed {
		return
	}
	stage, icons := f.view.Grow(1), 0
	for i := 0; i < len(f.guards) && icons < mostIcons; i++ {
		g := &f.guards[i]
		if g.Down {
			continue
		}
		if g.Activity == actor.TakingAim {
			f.aim(g)
		}
		if stage.Contains(g.Place) && f.icons(g) {
			icons++
		}
	}
}

// aim draws a line that firms up, and a ring that closes, until the shot comes.
func (f *frame) aim(g *sim.GuardView) {
	from, to := f.cam.ToScreen(g.Place.Add(g.Aim.Sub(g.Place).Unit().Scale(0.7))), f.cam.ToScreen(g.Aim)
	width := max(0.035*f.cam.Zoom, 1)
	f.batch.Line(from, to, width, ui.Danger.Fade(0.55))
	f.batch.Line(from, from.Lerp(to, g.Progress), 2*width, ui.Danger.Mix(ui.Paper, paint.Ramp(0.8, 1.1, g.Progress)))
	f.batch.Ring(to, paint.Lerp(1, 0.3, g.Progress)*f.cam.Zoom, 1.4*width, ui.Danger.Fade(0.3+g.Progress))
}

func (f *frame) iconSize() float32 { return min(max(0.62*f.cam.Zoom, 12*f.dot), 34*f.dot) }

// headroom is how many pixels a figure and its icons rise above its place.
func (f *frame) headroom() float32 { return 0.48*f.cam.Zoom + 1.15*f.iconSize() }

// icons draws a guard's mood, with its activity to the right and its wariness
// to the left, and reports whether there were any.
func (f *frame) icons(g *sim.GuardView) bool {
	size, near := f.iconSize(), f.cam.Zoom >= 16*f.dot
	moody := g.Mood != actor.Calm || g.Awareness > 0.02
	busy, wary := near && g.Activity != actor.Idle, near && g.Wary && g.Mood == actor.Calm
	pen := art.NewPen(&f.batch, f.cam.ToScreen(g.Place).Sub(geom.V(0, f.headroom()-0.58*size)), size)
	var aside float32
	if moody || busy && wary {
		aside = 0.5
	}
	if moody {
		aside = 0.98
		pen.Mood(g.Mood, g.Awareness, f.time)
	}
	if busy {
		pen.Moved(aside, 0.1).Scaled(0.8).Activity(g.Activity, g.Progress, f.time)
	}
	if wary {
		pen.Moved(-aside, 0.2).Scaled(0.75).Wary()
	}
	return moody || busy || wary
}
