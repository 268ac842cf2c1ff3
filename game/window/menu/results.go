package menu

import (
	"fmt"
	"image"
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/game/sim/view"
	"tiptoe/game/ui"
)

// Results returns the screen that sums up a finished run. comment is a sentence on it.
func Results(t *ui.Theme, fonts *ui.Fonts, level string, o view.Status, comment string, buttons ...ui.Widget) *ui.Screen {
	const width = 520
	heading, title, color := "You got away", o.Rating(), ui.Loot
	if o.Phase == view.Lost {
		heading, title, color = "The job is off", "Caught", ui.Danger
	}
	return t.Screen(t.Anchor(t.Panel(0,
		t.Paragraph(t.Body.In(ui.Muted).Centered(), width, 1, level+"  ·  "+heading),
		t.Label(fonts.Pen(ui.Bold, 54*t.Scale, color).Centered(), title),
		t.Paragraph(t.Body.Centered(), width, 2, comment),
		t.Space(0, 6),
		t.Grid(4,
			statistic(t, "Time", ui.ClockTime(o.Ticks)),
			statistic(t, "Loot", fmt.Sprintf("%d/%d", o.Loot, o.LootTotal)),
			statistic(t, "Times seen", strconv.Itoa(o.TimesSeen)),
			statistic(t, "Takedowns", strconv.Itoa(o.Takedowns)),
		),
		t.Space(0, 6),
		t.Grid(len(buttons), buttons...),
	), ui.Middle, ui.Middle, 0))
}

func statistic(t *ui.Theme, name, value string) ui.Widget {
	return t.Canvas(0, 84, func(dst *ebiten.Image, area image.Rectangle) {
		t.Box(dst, area, ui.Night, ui.Nothing)
		middle := float32(area.Min.X+area.Max.X) / 2
		t.Title.Centered().Draw(dst, value, middle, float32(area.Min.Y+t.Px(33)))
		t.Small.Centered().Draw(dst, name, middle, float32(area.Min.Y+t.Px(64)))
	})
}
