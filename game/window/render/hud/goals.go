package hud

import (
	"tiptoe/ai/geom"
	"tiptoe/game/sim/view"
	"tiptoe/game/ui"
	"tiptoe/game/window/render/caption"
	"tiptoe/game/window/render/paint"
	"tiptoe/levels"
)

const (
	// mostRows is the most open goals that the panel lists.
	mostRows = 3
	// labelReach is how near the player must be, in tiles, to read what a piece of loot is.
	labelReach = 4.5
)

// goalRow is a goal as the panel shows it.
type goalRow struct {
	kind        levels.GoalKind
	title, note *caption.Caption
}

func (r goalRow) height() float32 { return r.title.Size.Y + 1.2*r.note.Size.Y }

// objective says what to do next, in a panel at most room pixels wide, and returns where the next panel may start.
func (f *frame) objective(corner geom.Vec, room float32) geom.Vec {
	const haulHeight, textFrom, sides = 24, 55, 70
	titles, most := f.style(ui.Bold, 17), mostRows
	if f.small {
		titles.Size, titles.Lines = 15*f.Scale, 2
	}
	if f.screen.Y < roomyScreen.Y*f.Scale {
		most = 1
	}
	titles.Width = min(titles.Width, room-sides*f.Scale)
	f.listRows(titles, most)
	size, haul := f.points(0, 10), f.haul()
	for _, row := range f.rows {
		size = geom.V(max(size.X, row.title.Size.X, row.note.Size.X), size.Y+row.height())
	}
	if haul != nil {
		size = geom.V(max(size.X, haul.Size.X), size.Y+haulHeight*f.Scale)
	}
	area := sized(corner, size.Add(f.points(sides, 0)))
	f.panel(area, ui.Steel)
	at := corner.Add(f.points(textFrom, 6))
	for _, row := range f.rows {
		f.pen(at.Add(geom.V(-26*f.Scale, row.height()/2)), 30).Goal(row.kind)
		f.captions.Put(row.title, at.Add(geom.V(0, row.title.Size.Y/2)), ui.Paper)
		f.captions.Put(row.note, at.Add(geom.V(0, row.title.Size.Y+row.note.Size.Y/2)), ui.Muted)
		at.Y += row.height()
	}
	if haul != nil {
		f.pen(at.Add(f.points(-26, 11)), 17).Purse()
		f.captions.Put(haul, at.Add(f.points(0, 11)), ui.Muted)
	}
	return f.under(area)
}

// haul words what has been taken, or is nil in a level whose loot has no value and cannot be left.
func (f *frame) haul() *caption.Caption {
	small, taken, total := f.style(ui.Medium, 12.5), f.status.Haul, f.status.HaulTotal
	switch {
	case total.Value > 0:
		return f.captions.Numbers(small, "Haul %d of %d", taken.Value, total.Value)
	case total.Extras > 0:
		return f.captions.Numbers(small, "%d of %d extras", taken.Extras, total.Extras)
	}
	return nil
}

// listRows leaves the open goals in rows, or what stands for them in a level that lists none.
func (f *frame) listRows(titles caption.Style, most int) {
	f.rows = f.rows[:0]
	add := func(g view.Goal) {
		f.rows = append(f.rows, goalRow{g.Kind, f.captions.Text(titles, g.Text), f.noteOn(g, titles.Width)})
	}
	for _, g := range f.goals {
		if g.State == view.GoalOpen && len(f.rows) < most {
			add(g)
		}
	}
	switch s := &f.status; {
	case len(f.rows) > 0:
	case s.Loot < s.LootTotal:
		add(view.Goal{Kind: levels.Steal, Text: "Steal the loot", Taken: s.Loot, Total: s.LootTotal})
	case s.Sandbox:
		add(view.Goal{Kind: levels.GetOut, Text: "Sandbox"})
	default:
		add(view.Goal{Kind: levels.GetOut, Text: "Get out"})
	}
}

func (f *frame) noteOn(g view.Goal, width float32) *caption.Caption {
	small, words := f.style(ui.Medium, 12.5), "The exit is open"
	small.Width, small.Lines = width, 2
	switch {
	case g.Kind == levels.Steal && (g.Total > 1 || len(f.goals) == 0):
		return f.captions.Numbers(small, "%d of %d taken", g.Taken, g.Total)
	case g.Kind == levels.Tail && g.Counting:
		return f.captions.Numbers(small, "On the trail: %d%%", int(100*g.Progress))
	case g.Kind == levels.Tail:
		return f.captions.Numbers(small, "Keep them in view as they walk: %d%%", int(100*g.Progress))
	case g.Kind != levels.GetOut:
		words = "Marked on the map"
	case f.status.Sandbox:
		words = "No exit, and no hurry"
	case f.status.Straggler != "":
		words = "Wait for " + f.status.Straggler
	}
	return f.captions.Text(small, words)
}

// placeOf returns where an open goal is marked. Loot and exits show as themselves.
func (f *frame) placeOf(g *view.Goal) (place geom.Vec, marked bool) {
	if !f.Match.Pose(g.Guard).Place.IsZero() {
		return f.place(g.Guard), g.State == view.GoalOpen
	}
	return g.Place, g.State == view.GoalOpen && !g.Place.IsZero()
}

// goalMarks puts a badge over each spot and person of an open goal, and rings the ground that a tail must keep to.
func (f *frame) goalMarks() {
	for i := range f.goals {
		g := &f.goals[i]
		place, marked := f.placeOf(g)
		if !marked || !f.Camera.View().Grow(g.Reach).Contains(place) {
			continue
		}
		at, zoom, lift := f.Camera.ToScreen(place), f.Camera.Zoom, f.Headroom+10*f.Scale
		f.batch.Ring(at, (0.5+0.04*paint.Wave(f.time))*zoom, 2*f.Scale, ui.Loot.Fade(0.8))
		if g.Kind == levels.Plant {
			lift = 0.5*zoom + 16*f.Scale
		}
		if g.Kind == levels.Tail {
			const dashes = 36
			for dash := range dashes {
				f.batch.Arc(at, g.Reach*zoom, 1.5*f.Scale, 360/dashes*float32(dash), 180/dashes, ui.Loot.Fade(0.45))
			}
		}
		f.pen(at.Sub(geom.V(0, lift)), 26).GoalBadge(g.Kind, g.Progress)
	}
}

// lootLabels names the loot that the player is near and could see.
func (f *frame) lootLabels() {
	here := f.place(f.thief.ID)
	f.props = f.Match.PropsIn(geom.Rect{Min: here, Max: here}.Grow(labelReach), f.props[:0])
	for i := range f.props {
		p := &f.props[i]
		if p.Kind != levels.Loot || p.Name == "" || !f.inView(here, p.At.Center()) {
			continue
		}
		name, worth := f.captions.Text(f.style(ui.Medium, 12.5), p.Name), f.captions.Text(f.style(ui.Bold, 12.5), "Locked")
		size := geom.V(name.Size.X, 0).Add(f.points(18, 22))
		if !p.Locked {
			worth = f.captions.Numbers(f.style(ui.Bold, 12.5), "%d", p.Value)
		}
		shown := p.Locked || p.Value > 0
		if shown {
			size.X += worth.Size.X + 7*f.Scale
		}
		if area, ok := f.layout.place(size, f.Camera.ToScreen(p.At.Center()).Sub(geom.V(0, 0.55*f.Camera.Zoom+size.Y/2))); ok {
			f.plate(area, ui.Steel, 0.9)
			left := geom.V(area.Min.X+9*f.Scale, middleOf(area).Y)
			if f.captions.Put(name, left, ui.Paper); shown {
				f.captions.Put(worth, left.Add(geom.V(name.Size.X+7*f.Scale, 0)), ui.Loot)
			}
		}
	}
}

func (f *frame) inView(from, to geom.Vec) bool {
	distance := from.Dist(to)
	return distance < 1 || f.world.Cast(from, to.Sub(from).Unit(), distance+1) >= distance
}
