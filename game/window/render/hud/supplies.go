package hud

import (
	"slices"

	"tiptoe/ai/geom"
	"tiptoe/game/sim/view"
	"tiptoe/game/ui"
	"tiptoe/game/window/render/art"
	"tiptoe/game/window/render/paint"
)

// supplies shows, above the player's panel, each way out of trouble that is left, with its key. It returns a free corner above them.
func (f *frame) supplies() geom.Vec {
	const width, height = 66, 32
	have, corner := f.thief.Supplies, geom.V(0, f.screen.Y).Add(f.points(f.margin, -f.margin-116))
	at := corner
	for _, s := range [...]struct {
		count int
		key   string
		draw  func(art.Pen)
	}{{have.Smoke, f.SmokeKey, art.Pen.SmokeBomb}, {have.Wedges, f.WedgeKey, art.Pen.WedgeBlock}, {have.Shoves, f.ShoveKey, art.Pen.Palm}} {
		if s.count <= 0 {
			continue
		}
		key := f.captions.Text(f.style(ui.Bold, 11), s.key)
		keycap := sized(at.Add(f.points(6, 7)), geom.V(max(key.Size.X+8*f.Scale, 17*f.Scale), 18*f.Scale))
		f.panel(geom.Rect{Min: at, Max: geom.V(keycap.Max.X+(width-14)*f.Scale, at.Y+height*f.Scale)}, ui.Steel)
		f.batch.Box(paint.BoxOf(keycap, 4*f.Scale), ui.Muted)
		f.captions.Center(key, middleOf(keycap), ui.Night)
		after := geom.V(keycap.Max.X, at.Y+height/2*f.Scale)
		s.draw(f.pen(after.Add(f.points(16, 0)), 21))
		f.captions.Put(f.captions.Numbers(f.style(ui.Bold, 14), "%d", s.count), after.Add(f.points(32, 0)), ui.Paper)
		at.X = after.X + (width-9)*f.Scale
	}
	if at != corner {
		corner.Y -= (height + 5) * f.Scale
	}
	return corner
}

// guise says what the guards take the player for, unless that is plainly an intruder. It returns the next corner.
func (f *frame) guise(corner geom.Vec) geom.Vec {
	var words string
	p, ink := &f.thief, ui.Player
	switch {
	case p.Guise == view.Disguised:
		words = "Disguised"
	case p.Guise == view.InColumn:
		words = "One of the column"
	case p.Guise == view.InCrowd:
		words = "Lost in the crowd"
	case p.Guise == view.Trespassing:
		words, ink = "Off limits", ui.Caution
	case p.Uniform != "":
		words, ink = "Acting oddly", ui.Caution
	default:
		return corner
	}
	text := f.captions.Text(f.style(ui.Bold, 14), words)
	area := sized(corner, f.points(52, 32).Add(geom.V(text.Size.X, 0)))
	f.panel(area, ink)
	if emblem := f.pen(corner.Add(f.points(21, 16)), 23); p.Guise.Passes() {
		emblem.Mask(ink)
	} else {
		emblem.Keen()
	}
	f.captions.Put(text, corner.Add(f.points(40, 16)), ink)
	return f.under(area)
}

// escapePrompts offers a wedge or a shove, but only with a hunter near: otherwise every door and every guard would.
func (f *frame) escapePrompts(prompts view.Prompts, player geom.Vec) {
	if prompts.Wedge.Text == "" && prompts.Shove.Text == "" {
		return
	}
	if f.findThreats(); slices.ContainsFunc(f.guards, func(g view.Guard) bool { return g.Mood >= view.Searching }) {
		f.prompt(prompts.Shove, f.ShoveKey, player)
		f.prompt(prompts.Wedge, f.WedgeKey, player)
	}
}
