package window

import (
	"fmt"
	"image"
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/ai/fact"
	"tiptoe/game/sim"
	"tiptoe/game/ui"
	"tiptoe/game/window/settings"
)

// linger is how many updates the end of a match stays on screen before its results.
const linger = 60

// outcome is what the results screen tells.
type outcome struct {
	sim.Status
	// verdict compares a win with the best so far.
	verdict string
}

// watchOutcome keeps a win the moment it happens, and shows the results a
// little later, unless the overlay is open to look into what went wrong.
func (p *play) watchOutcome() {
	status := p.match.Status()
	if status.Phase == sim.Playing {
		return
	}
	if p.over++; p.over == 1 {
		p.outcome = outcome{status, p.judge(status)}
	}
	if p.over >= linger && !p.overlay.IsOpen() && p.app.top() == nil {
		p.app.push(p.resultsMenu())
	}
}

func (p *play) judge(status sim.Status) string {
	file, level := p.app.settings, p.ranking
	result := settings.Result{Ticks: int(status.Ticks), TimesSeen: status.TimesSeen, Takedowns: status.Takedowns, Rating: status.Rating()}
	old, wonBefore := file.BestOf(level)
	best := fmt.Sprintf("%s in %s", old.Rating, ui.ClockTime(fact.Tick(old.Ticks)))
	switch {
	case p.replay != nil && p.playOn:
		return "This is how the input ends under today's rules, not how the recorded run did."
	case status.Phase == sim.Lost:
		return "Break their line of sight and they have to search for you."
	case p.replay != nil || p.source.name == "":
		return "This run comes from a replay."
	case p.assisted || p.edited() || p.app.options.Guards >= 0:
		return "Not ranked: the overlay, a reload or -guards was used."
	}
	isBest := file.Offer(level, result)
	p.app.saveSettings()
	switch {
	case !isBest:
		return "Your best: " + best + "."
	case wonBefore:
		return "A new best! Before: " + best + "."
	}
	return "Your first win here."
}

func (p *play) resultsMenu() *menu {
	back := p.app.showLevels
	if p.saved != nil {
		back = p.app.opens(p.pauseMenu) // Leaving would discard the quicksave.
	}
	return &menu{first: p.menuShortcuts, back: back, build: func(t *ui.Theme) *ui.Screen {
		return p.app.resultsScreen(t, p.match.Origin().Name, p.outcome, p.resultButtons(t))
	}}
}

func (a *app) resultsScreen(t *ui.Theme, level string, o outcome, buttons ui.Widget) *ui.Screen {
	const width = 520
	heading, title, ink := "You got away", o.Rating(), ui.Loot
	if o.Phase == sim.Lost {
		heading, title, ink = "The job is off", "Caught", ui.Danger
	}
	return t.Screen(t.Anchor(t.Panel(0,
		t.Paragraph(t.Body.In(ui.Muted).Centered(), width, 1, level+"  ·  "+heading),
		t.Label(a.fonts.Pen(ui.Bold, 54*t.Scale, ink).Centered(), title),
		t.Paragraph(t.Body.Centered(), width, 2, o.verdict),
		t.Space(0, 6),
		t.Grid(4,
			figure(t, "Time", ui.ClockTime(o.Ticks)),
			figure(t, "Loot", fmt.Sprintf("%d/%d", o.Loot, o.LootTotal)),
			figure(t, "Times seen", strconv.Itoa(o.TimesSeen)),
			figure(t, "Takedowns", strconv.Itoa(o.Takedowns)),
		),
		t.Space(0, 6),
		buttons,
	), ui.Middle, ui.Middle, 0))
}

// resultButtons puts first what the player most likely wants.
func (p *play) resultButtons(t *ui.Theme) ui.Widget {
	var buttons []ui.Widget
	won := p.outcome.Phase == sim.Won
	if next, ok := levelAfter(p.source.name); ok && won {
		buttons = append(buttons, t.Button("Next level", func() { p.app.open(source{name: next.name}, next.title) }))
	}
	if p.saved != nil && !won {
		buttons = append(buttons, t.Button("Quickload", p.quickload))
	}
	again := "Retry"
	if p.replay != nil {
		again = "Watch again"
	}
	buttons = append(buttons, t.Button(again, p.retry), t.Button("Levels", p.app.showLevels))
	return t.Grid(len(buttons), buttons...)
}

func figure(t *ui.Theme, name, value string) ui.Widget {
	return t.Canvas(0, 84, func(dst *ebiten.Image, area image.Rectangle) {
		t.Box(dst, area, ui.Night, ui.Nothing)
		middle := float32(area.Min.X+area.Max.X) / 2
		t.Title.Centered().Draw(dst, value, middle, float32(area.Min.Y+t.Px(33)))
		t.Small.Centered().Draw(dst, name, middle, float32(area.Min.Y+t.Px(64)))
	})
}
