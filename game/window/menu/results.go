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
func (r Results) Screen(t *ui.Theme, fonts *ui.Fonts, buttons ...*ui.Control) *ui.Screen {
	s, job, width, titleSize := r.Status, r.Level.Job(), float32(520), float32(54)
	if job.Debrief != "" || len(job.Challenges) > 0 {
		width = 700
	}
	if t.Compact() {
		titleSize = 36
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
	body := []ui.Widget{
		t.Paragraph(t.Body.In(ui.Muted).Centered(), width, 1, r.Level.Name()+"  ·  "+heading),
		t.Label(fonts.Pen(ui.Bold, titleSize*t.Scale, color).Centered(), title),
		t.Paragraph(t.Body.Centered(), width, 2, r.Comment),
		t.Space(0, 2),
		r.statistics(t, width),
	}
	if s.Phase == view.Won && len(job.Challenges) > 0 {
		body = append(body, r.challenges(t, width))
	}
	if s.Phase == view.Won && job.Debrief != "" {
		body = append(body, t.Rule(), t.Paragraph(t.Body.In(ui.Lamp).Centered(), width, 12, job.Debrief))
	}
	return t.Dialog(ui.Dialog{Width: width, Body: append(body, t.Space(0, 2)), Foot: []ui.Widget{t.Buttons(width, buttons...)}})
}

func (r Results) statistics(t *ui.Theme, width float32) ui.Widget {
	s, time := r.Status, "Time"
	if par := r.Level.Job().Par; par > 0 {
		time = "Time, par " + ui.ClockTime(par)
	}
	loot := statistic(t, "Loot", fmt.Sprintf("%d/%d", s.Loot+s.Haul.Extras, s.LootTotal+s.HaulTotal.Extras))
	if s.HaulTotal.Value > 0 {
		loot = statistic(t, fmt.Sprintf("Haul, of %d", s.HaulTotal.Value), strconv.Itoa(s.Haul.Value))
	}
	return t.Columns(width, 110,
		statistic(t, time, ui.ClockTime(s.Ticks)), loot,
		statistic(t, "Times seen", strconv.Itoa(s.TimesSeen)), statistic(t, "Takedowns", strconv.Itoa(s.Takedowns)),
	)
}

// challenges shows a star for each that this run or an earlier one has met, and says which.
func (r Results) challenges(t *ui.Theme, width float32) ui.Widget {
	job, marks := r.Level.Job(), new(icons)
	var boxes []ui.Widget
	earned := r.Status.Earned(job)
	for _, c := range job.Challenges {
		now := slices.Contains(earned, c)
		boxes = append(boxes, t.Canvas(0, 52, func(dst *ebiten.Image, area image.Rectangle) {
			t.Box(dst, area, ui.Night, ui.Nothing)
			marks.draw(dst, area, t.Px(26), star(now || r.Before.Has(c)))
			line := image.Rect(area.Min.X+area.Dy(), area.Min.Y+t.Px(6), area.Max.X-t.Px(6), area.Min.Y+t.Px(26))
			challengePen(t, now).DrawIn(dst, challengeLabel(c, job), line)
			words, ink := r.verdict(c, now)
			t.Small.In(ink).DrawIn(dst, words, line.Add(image.Pt(0, line.Dy())))
		}))
	}
	return t.Columns(width, 210, boxes...)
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
	height := float32(84)
	if t.Compact() {
		height = 60
	}
	return t.Canvas(0, height, func(dst *ebiten.Image, area image.Rectangle) {
		t.Box(dst, area, ui.Night, ui.Nothing)
		middle := float32(area.Min.X+area.Max.X) / 2
		t.Title.Centered().Draw(dst, value, middle, float32(area.Min.Y+t.Px(0.39*height)))
		t.Small.Centered().Draw(dst, name, middle, float32(area.Min.Y+t.Px(0.76*height)))
	})
}
