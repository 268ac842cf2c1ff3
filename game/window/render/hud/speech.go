package hud

import (
	"cmp"
	"slices"

	"tiptoe/ai/geom"
	"tiptoe/game/sim/view"
	"tiptoe/game/ui"
	"tiptoe/game/window/render/art"
	"tiptoe/game/window/render/caption"
	"tiptoe/game/window/render/effect"
	"tiptoe/game/window/render/paint"
)

// mostMarkers is the most threats off screen that are pointed at.
const mostMarkers = 10

// speech shows barks and messages. One that finds no free place is left out.
func (f *frame) speech() {
	for _, orders := range [...]bool{true, false} { // Orders get the first choice of place.
		for _, line := range f.Lines {
			age := line.Age(f.Ticks)
			switch opacity := min(age*25, (1-age)*7, 1); {
			case line.IsOrder() != orders:
			case line.Kind != view.Bark:
				f.message(line.Text, opacity)
			case f.Camera.Zoom >= 12*f.Scale:
				f.bubble(line, opacity)
			}
		}
	}
}

func (f *frame) message(words string, opacity float32) {
	text := f.captions.Text(caption.Style{Font: ui.Medium, Size: 16 * f.Scale, Width: min(420*f.Scale, f.screen.X-48*f.Scale), Lines: 3}, words)
	size, middle := text.Size.Add(f.points(32, 16)), geom.V(f.screen.X/2, f.screen.Y*0.2)
	if area, ok := f.layout.place(size, middle, middle.Add(f.points(0, 50))); ok {
		f.plate(area, ui.Steel, opacity)
		f.captions.Center(text, middleOf(area), ui.Paper.Fade(opacity))
	}
}

func (f *frame) bubble(line effect.Effect, opacity float32) {
	place := line.Place
	if !f.Match.Pose(line.Who).Place.IsZero() {
		place = f.place(line.Who)
	}
	if !f.Camera.View().Contains(place) {
		return
	}
	style, paper := caption.Style{Font: ui.Medium, Size: 13 * f.Scale, Width: 190 * f.Scale, Lines: 2}, ui.Paper.Fade(opacity)
	if line.IsOrder() {
		style.Font, style.Size, style.Width, paper = ui.Bold, 15*f.Scale, 240*f.Scale, ui.Lamp.Fade(opacity)
	}
	text := f.captions.Text(style, line.Text)
	size, at := text.Size.Add(f.points(18, 8)), f.Camera.ToScreen(place)
	gap := size.Y/2 + 7*f.Scale
	area, ok := f.layout.place(size, at.Sub(geom.V(0, f.Headroom+gap)), at.Add(geom.V(0, 0.5*f.Camera.Zoom+gap)))
	if !ok {
		return
	}
	root, tip := geom.V(within(area.Grow(-12*f.Scale), at).X, area.Max.Y-0.5), f.points(0, 6)
	if at.Y < area.Min.Y {
		root.Y, tip.Y = area.Min.Y+0.5, -tip.Y
	}
	f.batch.Polygon([]geom.Vec{root.Sub(f.points(5, 0)), root.Add(f.points(5, 0)), root.Add(tip)}, paper)
	f.batch.Box(paint.BoxOf(area, 8*f.Scale), paper)
	f.captions.Center(text, middleOf(area), ui.Night.Fade(opacity))
}

// threats points at the guards off screen who suspect or hunt the player, nearest first.
func (f *frame) threats() {
	edge, size := f.Camera.Screen().Grow(-34*f.Scale), f.points(36, 36)
	if f.Compact {
		edge = around(middleOf(edge), geom.V(f.screen.X*0.42, f.screen.Y*0.6))
	}
	shown := 0
	f.findThreats()
	for i := 0; i < len(f.guards) && shown < mostMarkers; i++ {
		g := &f.guards[i]
		target := f.Camera.ToScreen(f.place(g.ID))
		if f.Camera.Screen().Contains(target) {
			continue
		}
		// A marker slides inward past a panel. One that meets another marker is left out.
		at, out := toward(edge, target), target.Sub(middleOf(edge)).Unit()
		for tries := 0; tries < 60 && !f.layout.freeOf(around(at, size), len(f.layout.taken)-shown); tries++ {
			at = at.Sub(out.Scale(5 * f.Scale))
		}
		if _, ok := f.layout.place(size, at); ok {
			shown++
			pen := f.pen(at, 26)
			pen.Facing(out).Moved(0.1, 0).Pointer(art.MoodColor(max(g.Mood, view.Suspicious)))
			pen.Mood(g.Mood, g.Awareness, f.time)
		}
	}
}

// findThreats leaves in guards those nearby who see, suspect or hunt the player, nearest first.
func (f *frame) findThreats() {
	const reach = 26
	place := f.place(f.thief.ID)
	f.guards = slices.DeleteFunc(f.Match.GuardsIn(geom.Rect{Min: place, Max: place}.Grow(reach), f.guards[:0]), func(g view.Guard) bool {
		return g.Mood == view.Calm && g.Awareness == 0 || g.Place.DistSq(place) > reach*reach
	})
	slices.SortFunc(f.guards, func(a, b view.Guard) int { return cmp.Compare(a.Place.DistSq(place), b.Place.DistSq(place)) })
}
