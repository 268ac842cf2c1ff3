package hud

import (
	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/ai/geom"
	"tiptoe/game/sim/view"
	"tiptoe/game/ui"
	"tiptoe/game/window/render/art"
	"tiptoe/game/window/render/paint"
	"tiptoe/levels"
)

const (
	mapWidth, mapHeight = 192, 136
	// leastTile and mostTile bound the size of a tile on the minimap, in points.
	leastTile, mostTile = 2, 9
	// mostDots is the most guards on the minimap.
	mostDots = 600
)

// minimapCamera returns the camera of a minimap, in pixels from its own corner. It shows
// the whole of a map that fits, and otherwise the part round a place.
func minimapCamera(width, height int, place geom.Vec, scale float32) paint.Camera {
	whole := geom.V(float32(width), float32(height))
	zoom := min(max(min(mapWidth/whole.X, mapHeight/whole.Y), leastTile), mostTile) * scale
	size := geom.V(min(whole.X*zoom, mapWidth*scale), min(whole.Y*zoom, mapHeight*scale))
	half := size.Scale(0.5 / zoom)
	return paint.Camera{
		Center: within(geom.Rect{Min: half, Max: whole.Sub(half)}, place),
		Zoom:   zoom, Width: max(int(size.X+0.5), 1), Height: max(int(size.Y+0.5), 1),
	}
}

// minimap shows at the top right the walls, light and guards nearby, and the way to each goal. It returns its panel.
func (f *frame) minimap(screen *ebiten.Image) geom.Rect {
	player, focus := f.thief.ID, f.Camera.Center
	if !player.IsZero() {
		focus = f.place(player)
	}
	width, height := f.world.Size()
	scale, inset := f.Scale, f.points(-f.margin-6, f.margin+6)
	if f.small {
		scale *= 0.6
	}
	if f.Touch != nil && !f.Touch.Upright {
		inset.X = -66 * f.Scale // Beside the pause button.
	}
	cam := minimapCamera(width, height, focus, scale)
	corner := geom.V(f.screen.X-float32(cam.Width), 0).Add(inset)
	area := sized(corner, cam.Screen().Max)
	at := func(place geom.Vec) geom.Vec { return corner.Add(cam.ToScreen(place)) }
	panel := area.Grow(6 * f.Scale)
	f.panel(panel, ui.Steel)
	f.batch.Flush(screen)
	f.Ground.DrawMinimap(screen, area, cam.View())

	shown := f.Camera.View()
	f.batch.StrokeRect(geom.Rect{Min: within(area, at(shown.Min)), Max: within(area, at(shown.Max))}, f.Scale, ui.Paper.Fade(0.25))
	f.guards = f.Match.GuardsIn(cam.View(), f.guards[:0])
	for i := range min(len(f.guards), mostDots) {
		if g := &f.guards[i]; g.Mood != view.Calm {
			art.NewPen(&f.batch, at(g.Place), max(4.4*f.Scale, cam.Zoom)).Pip(g.Mood)
		} else if !g.Down {
			f.batch.Disc(at(g.Place), max(0.95*f.Scale, 0.3*cam.Zoom), art.MoodColor(g.Mood).Fade(0.8))
		}
	}
	var beyond *mapMark
	f.listMarks()
	for i := range f.marks {
		mark := &f.marks[i]
		if cam.View().Contains(mark.place) {
			f.mapMark(mark, at(mark.place))
		} else if mark.wanted && (beyond == nil || mark.place.DistSq(focus) < beyond.place.DistSq(focus)) {
			beyond = mark
		}
	}
	if beyond != nil {
		edge := toward(area.Grow(-9*f.Scale), at(beyond.place))
		f.pen(edge, 12).Facing(edge.Sub(middleOf(area)).Unit()).Pointer(ui.Paper)
		f.mapMark(beyond, edge)
	}
	if !player.IsZero() {
		f.pen(at(focus), 11).Facing(f.Match.Pose(player).Facing).Arrow(ui.Player)
	}
	return panel
}

// mapMark is a thing, or else a goal, on the minimap.
type mapMark struct {
	place geom.Vec
	thing *view.Prop
	goal  *view.Goal
	// wanted is set if the job is now to go there.
	wanted bool
}

func (f *frame) listMarks() {
	f.props, f.marks = f.Match.Objectives(f.props[:0]), f.marks[:0]
	for i := range f.props {
		p := &f.props[i]
		wanted := p.Kind == levels.Loot && !p.Optional && !p.Locked || p.Kind == levels.Exit && f.status.ExitOpen
		f.marks = append(f.marks, mapMark{place: p.At.Center(), thing: p, wanted: wanted})
	}
	for i := range f.goals {
		if place, marked := f.placeOf(&f.goals[i]); marked {
			f.marks = append(f.marks, mapMark{place: place, goal: &f.goals[i], wanted: true})
		}
	}
}

func (f *frame) mapMark(mark *mapMark, at geom.Vec) {
	switch pen, thing := f.pen(at, 11), mark.thing; {
	case thing == nil:
		pen.Scaled(1.35).GoalBadge(mark.goal.Kind, 1)
	case thing.Kind == levels.Loot && thing.Optional:
		pen.Scaled(0.85).Purse()
	case thing.Kind == levels.Loot:
		pen.Gem(ui.Loot)
	case thing.Kind == levels.Key:
		pen.Key(art.KeyColor(thing.Name))
	case thing.Kind == levels.Exit:
		color := ui.Muted
		if f.status.ExitOpen {
			color = ui.Player
		}
		f.batch.Disc(at, 7*f.Scale, ui.Deep)
		pen.Doorway(color)
	}
}
