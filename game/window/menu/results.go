package menu

import (
	"fmt"
	"image"
	"slices"
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/game/sim/view"
	"tiptoe/game/ui"
	"tiptoe/game/window/settings"
	"tiptoe/levels"
)

// Results sums up a finished run.
type Results struct {
	Level  view.Level
	Status view.Status
	// Comment is a sentence on the run, and Before what the wins before it had achieved.
	Comment string
	Before  settings.Progress
}

// Screen returns the results with some buttons under them.
func (r Results) Screen(t *ui.Theme, fonts *ui.Fonts, buttons ...ui.Widget) *ui.Screen {
	s, job, width := r.Status, r.Level.Job(), float32(520)
	if job.Debrief != "" || len(job.Challenges) > 0 {
		width = 700
	}
	heading, title, color := "You got away", s.Rating(), ui.Loot
	if s.Phase == view.Lost {
		heading, title, color = "The job is off", "Caught", ui.Danger
	}
	if s.Fallen != "" {
		title = "Botched"
	}
	if s.Skill != view.Normal {
		heading += "  ·  " + skillLabel(s.Skill)
	}
	panel := t.Panel(0,
		t.Paragraph(t.Body.In(ui.Muted).Centered(), width, 1, r.Level.Name()+"  ·  "+heading),
		t.Label(fonts.Pen(ui.Bold, 54*t.Scale, color).Centered(), title),
		t.Paragraph(t.Body.Centered(), width, 2, r.Comment),
		t.Space(0, 6),
		r.statistics(t),
	)
	if s.Phase == view.Won && len(job.Challenges) > 0 {
		panel.AddChild(r.challenges(t))
	}
	if s.Phase == view.Won && job.Debrief != "" {
		panel.AddChild(t.Rule(), t.Paragraph(t.Body.In(ui.Lamp).Centered(), width, 4, job.Debrief))
	}
	panel.AddChild(t.Space(0, 6), t.Grid(len(buttons), buttons...))
	return t.Screen(t.Anchor(panel, ui.Middle, ui.Middle, 0))
}

func (r Results) statistics(t *ui.Theme) ui.Widget {
	s, time := r.Status, "Time"
	if par := r.Level.Job().Par; par > 0 {
		time = "Time, par " + ui.ClockTime(par)
	}
	loot := statistic(t, "Loot", fmt.Sprintf("%d/%d", s.Loot+s.Haul.Extras, s.LootTotal+s.HaulTotal.Extras))
	if s.HaulTotal.Value > 0 {
		loot = statistic(t, fmt.Sprintf("Haul, of %d", s.HaulTotal.Value), strconv.Itoa(s.Haul.Value))
	}
	return t.Grid(4,
		statistic(t, time, ui.ClockTime(s.Ticks)), loot,
		statistic(t, "Times seen", strconv.Itoa(s.TimesSeen)), statistic(t, "Takedowns", strconv.Itoa(s.Takedowns)),
	)
}

// challenges shows a star for each that this run or an earlier one has met, and says which.
func (r Results) challenges(t *ui.Theme) ui.Widget {
	job, marks := r.Level.Job(), new(icons)
	grid, earned := t.Grid(len(job.Challenges)), r.Status.Earned(job)
	for _, c := range job.Challenges {
		now := slices.Contains(earned, c)
		grid.AddChild(t.Canvas(0, 52, func(dst *ebiten.Image, area image.Rectangle) {
			t.Box(dst, area, ui.Night, ui.Nothing)
			marks.draw(dst, area, t.Px(26), star(now || r.Before.Has(c)))
			line := image.Rect(area.Min.X+area.Dy(), area.Min.Y+t.Px(6), area.Max.X-t.Px(6), area.Min.Y+t.Px(26))
			challengePen(t, now).DrawIn(dst, challengeLabel(c, job), line)
			words, ink := r.verdict(c, now)
			t.Small.In(ink).DrawIn(dst, words, line.Add(image.Pt(0, line.Dy())))
		}))
	}
	return grid
}

func (r Results) verdict(c levels.Challenge, met bool) (string, ui.Color) {
	switch before := r.Before.Has(c); {
	case met && before:
		return "Met again", ui.Muted
	case met:
		return "Met", ui.Loot
	case before:
		return "Met on another run", ui.Faint
	}
	return "Not this time", ui.Faint
}

func statistic(t *ui.Theme, name, value string) ui.Widget {
	return t.Canvas(0, 84, func(dst *ebiten.Image, area image.Rectangle) {
		t.Box(dst, area, ui.Night, ui.Nothing)
		middle := float32(area.Min.X+area.Max.X) / 2
		t.Title.Centered().Draw(dst, value, middle, float32(area.Min.Y+t.Px(33)))
		t.Small.Centered().Draw(dst, name, middle, float32(area.Min.Y+t.Px(64)))
	})
}
