package render

import (
	"tiptoe/ai/geom"
	"tiptoe/game/sim/view"
	"tiptoe/game/ui"
	"tiptoe/game/window/render/art"
	"tiptoe/game/window/render/hud"
)

const (
	// figureScale draws people a little larger than their bodies, to be read more easily.
	figureScale = 1.15
	// mostFigures is the most guards that are drawn in full. A larger crowd is drawn as specks.
	mostFigures = 700
)

// crowd adds the guards in view, with their icons and lines of aim.
func (f *frame) crowd() {
	area, inView := f.view.Grow(1), 0
	for i := range f.guards {
		if area.Contains(f.guards[i].Place) {
			f.guards[inView], f.guards[i] = f.guards[i], f.guards[inView]
			inView++
		}
	}
	if f.detailed && inView <= mostFigures {
		f.people(f.guards[:inView])
		f.furnishings(true)
		f.aims()
		f.icons(f.guards[:inView])
	} else {
		f.specks(f.guards[:inView])
	}
}

func (f *frame) people(guards []view.Guard) {
	for i := range guards {
		g := &guards[i]
		if g.Look = art.Dressed(g.Look, g.Number); g.Down || g.Activity == view.Floored {
			place := g.Place
			if g.ID == f.thief.Dragging {
				place = place.Sub(g.Facing.Scale(0.2)) // Clear of the player's back.
			}
			f.figure(place, g.Facing).Body(g.Look)
			f.pen(place.Add(g.Facing.Scale(0.38))).Moved(0, -0.3).Dazed(f.time)
		} else if g.Activity == view.Sleeping {
			f.figure(g.Place, g.Facing).Sleeper(g.Look)
			f.pen(g.Place.Add(g.Facing.Scale(0.3))).Snores(f.time + 0.37*float32(g.Number%16))
		}
	}
	for i := range guards {
		if g := &guards[i]; !g.Down && g.Activity != view.Sleeping && g.Activity != view.Floored {
			f.figure(g.Place, g.Facing).Guard(g.Look, g.Mood, art.Motion{
				Stride: f.motion.stride(g.ID, g.Place, f.ticks), Activity: g.Activity, Progress: g.Progress,
				Tense: g.Mood != view.Calm, Time: f.time + 0.37*float32(g.Number%16),
			})
			f.gear(g)
		}
	}
}

// figure returns the pen for a person. People never fall as dark as furniture does.
func (f *frame) figure(place, facing geom.Vec) art.Pen {
	return f.pen(place).Lit(0.3 + 0.7*f.world.Light(place)).Facing(facing).Scaled(figureScale)
}

func (f *frame) specks(guards []view.Guard) {
	// Under a pixel or two a tile, the calm ones grow faint rather than hide the map.
	size := max(0.5*f.cam.Zoom, min(1+0.5*f.cam.Zoom, 1.7)*f.dot)
	calm := art.MoodColor(view.Calm).Fade(0.05 + 0.6*f.cam.Zoom/f.dot)
	for i := range guards {
		g := &guards[i]
		color, size := art.MoodColor(g.Mood), size*[...]float32{view.Calm: 1, view.Suspicious: 1.25, view.Searching: 1.25, view.Alert: 1.7}[g.Mood]
		if g.Down {
			color = ui.Faint
		} else if g.Mood == view.Calm {
			color = calm
		}
		art.Speck(&f.batch, f.cam.ToScreen(g.Place), g.Facing, size, color)
	}
}

// player adds the player, and the ghost where they were last seen.
func (f *frame) player() {
	if ghost := f.scene.Ghost(); ghost.Shown {
		f.mark(ghost.Place, 14).Facing(ghost.Facing).Scaled(figureScale).Ghost(f.time)
	}
	p := &f.thief
	if p.ID.IsZero() {
		return
	}
	at := f.motion.between(p.ID, f.scene.Pose(p.ID), f.alpha)
	pen := f.mark(at.Place, 16)
	if p.Hiding {
		pen.Peeking(f.time)
		return
	}
	pen.Scaled(figureScale).Halo()
	if p.Invisible {
		pen = pen.Faded(0.45)
	}
	motion := art.Motion{Stride: f.motion.stride(p.ID, at.Place, f.ticks), Time: f.time}
	if f.disguised(pen, at.Place, at.Facing, motion) {
		return
	}
	pen.Lit(0.4+0.6*p.Light).Facing(at.Facing).Scaled(figureScale).Player(motion,
		art.Stance{Gait: p.Gait, Dragging: !p.Dragging.IsZero(), Down: p.Health <= 0, Hurt: hud.HurtFlash(p, f.ticks)})
}
