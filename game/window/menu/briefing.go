package menu

import (
	"cmp"
	"fmt"
	"image"
	"strings"

	"github.com/ebitenui/ebitenui/widget"
	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/game/sim/view"
	"tiptoe/game/ui"
	"tiptoe/game/window/render/art"
	"tiptoe/game/window/settings"
	"tiptoe/levels"
)

// Briefing is what the player is told of a job, before it or in a pause.
type Briefing struct {
	Level    *levels.Level
	Goals    []view.Goal
	Skill    view.Skill
	Progress settings.Progress
}

// HasBriefing reports whether a level has more to tell than to take the loot and leave.
func HasBriefing(level *levels.Level) bool {
	return level.Job.Briefing != "" || len(level.Job.Goals)+len(level.Job.Challenges) > 0
}

// Screen returns the briefing with some buttons under it.
func (b Briefing) Screen(t *ui.Theme, buttons ...ui.Widget) *ui.Screen {
	const between, mostGoals = 28, 6
	width := t.Fit(848)
	storyWidth, sideWidth := width, width
	if !isNarrow(t) {
		sideWidth = 0.4 * width
		storyWidth = width - sideWidth - between
	}
	job, marks := b.Level.Job, new(icons)
	story := paragraphs(t, storyWidth, cmp.Or(job.Briefing, b.Level.Brief))
	story.AddChild(t.Space(0, 0), t.Paragraph(t.Small, storyWidth, 2, b.terms()))

	plan := ebiten.NewImageFromImage(thumbnailIn(b.Level, image.Pt(t.Px(sideWidth-16), t.Px(planHeight-16))))
	side := t.Column(t.Canvas(sideWidth, planHeight, func(dst *ebiten.Image, area image.Rectangle) { framed(t, dst, area, plan) }))
	lines := t.Canvas(sideWidth, itemHeight*float32(min(len(b.Goals), mostGoals)+len(job.Challenges))+8, func(dst *ebiten.Image, area image.Rectangle) {
		line := image.Rect(area.Min.X, area.Min.Y, area.Max.X, area.Min.Y+t.Px(itemHeight))
		for _, g := range b.Goals[:min(len(b.Goals), mostGoals)] {
			pen, words := t.Small.In(ui.Paper), g.Text
			if g.State == view.GoalDone {
				pen, words = t.Small.In(ui.Faint), "Done: "+g.Text
			}
			marks.item(dst, line, pen, words, func(p art.Pen) { p.Goal(g.Kind) })
			line = line.Add(image.Pt(0, line.Dy()))
		}
		line = line.Add(image.Pt(0, t.Px(8)))
		for _, c := range job.Challenges {
			marks.item(dst, line, challengePen(t, b.Progress.Has(c)), challengeLabel(c, job), star(b.Progress.Has(c)))
			line = line.Add(image.Pt(0, line.Dy()))
		}
	})
	side.AddChild(lines)
	if isNarrow(t) {
		return Dialog(t, width, b.Level.Name, t.Grid(len(buttons), buttons...), story, side)
	}
	return Dialog(t, width, b.Level.Name, t.Row(buttons...), t.Spread(1, story, t.Space(0, 0), side))
}

// paragraphs sets text out with a gap for each blank line.
func paragraphs(t *ui.Theme, width float32, text string) *widget.Container {
	const mostLines, mostParagraphs = 120, 20
	column, left := t.Column(), mostLines
	for _, part := range strings.SplitN(text, "\n\n", mostParagraphs) {
		if left > 0 {
			column.AddChild(t.Paragraph(t.Body, width, left, part))
			left -= len(t.Wrap(t.Body, part, t.Px(width), left))
		}
	}
	return column
}

// terms lists the par time, the loot and the skill.
func (b Briefing) terms() string {
	var parts []string
	if par := b.Level.Job.Par; par > 0 {
		parts = append(parts, "Par "+ui.ClockTime(par))
	}
	value, optional := lootOf(b.Level)
	if value > 0 {
		parts = append(parts, fmt.Sprintf("Loot worth %d", value))
	}
	if optional > 0 {
		parts = append(parts, fmt.Sprintf("%d optional", optional))
	}
	return strings.Join(append(parts, skillLabel(b.Skill)), "  ·  ")
}

func skillLabel(skill view.Skill) string { return "Skill: " + ui.Capitalize(skill.String()) }

// framed draws a picture, or a question mark for nil, in the middle of a dark box.
func framed(t *ui.Theme, dst *ebiten.Image, area image.Rectangle, picture *ebiten.Image) {
	if t.Box(dst, area, ui.Night, ui.Nothing); picture == nil {
		t.Title.In(ui.Steel).Centered().DrawIn(dst, "?", area)
		return
	}
	drawCentered(dst, area, picture)
}

func drawCentered(dst *ebiten.Image, area image.Rectangle, picture *ebiten.Image) {
	ui.DrawAt(dst, picture, area.Min.Add(area.Size().Sub(picture.Bounds().Size()).Div(2)))
}
