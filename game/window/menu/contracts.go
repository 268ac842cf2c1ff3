package menu

import (
	"fmt"
	"image"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/game/headless/contract"
	"tiptoe/game/internal/browser"
	"tiptoe/game/ui"
	"tiptoe/game/window/catalog"
)

var (
	difficultyNames = []string{"Errand", "Job", "Heist", "Big score", "Legend"}
	difficultySizes = []string{"About a dozen guards.", "About 30 guards.", "About 70 guards and staff.", "Over 100 guards and staff.", "Over 200 guards and staff."}
)

const contractsWidth = 520

// contractsPage asks for a contract, and shows it once it is made.
type contractsPage struct {
	stack      *Stack
	prefs      *Preferences
	open       Opener
	menu       *Menu
	difficulty int
	// making is the contract that is being made, and offer the one that is ready. At most one is set.
	making *catalog.Making
	offer  *catalog.Offer
	// typed is the text of the code field, and problem what went wrong last.
	typed, problem string
}

// ShowContracts opens the page of generated contracts, which calls open with the one that is accepted.
func (s *Stack) ShowContracts(p *Preferences, difficulty int, open Opener) {
	page := &contractsPage{stack: s, prefs: p, open: open, difficulty: difficulty}
	page.menu = &Menu{Build: page.build, Back: page.back, Intercept: page.update}
	s.Push(page.menu)
}

func (c *contractsPage) build(t *ui.Theme) *ui.Screen {
	switch {
	case c.making != nil:
		return c.buildProgress(t)
	case c.offer != nil:
		return c.buildOffer(t)
	}
	field := t.Field(150, "A friend's code", c.enter)
	field.SetText(c.typed)
	var screen *ui.Screen
	// The arrow keys pass a field by, so its button leads into it.
	open := t.Button("Enter code", func() {
		if text := field.GetText(); text != c.typed {
			c.enter(text)
			return
		}
		screen.StopTyping()
		field.Focus(true)
	})
	screen = Dialog(t, contractsWidth, "Contracts", t.Row(c.stack.backButton(t)),
		t.Paragraph(t.Small, contractsWidth, 2, "A new place every time. The solver has ghosted each one before you see it, and its time sets the par."),
		t.Button("New contract", func() { c.make(contract.Fresh(time.Now(), c.difficulty)) }),
		t.Button("Contract of the day", func() { c.make(contract.OfTheDay(time.Now(), c.difficulty)) }),
		t.Choice("Difficulty", difficultyNames, func() int { return c.difficulty - 1 }, func(chosen int) { c.difficulty = chosen + 1 }),
		t.Live(t.Small.Right(), 0, func() string {
			return fmt.Sprintf("%d of %d. %s", c.difficulty, contract.Hardest, difficultySizes[c.difficulty-1])
		}),
		t.Spread(0, field, open.Wide(130)),
		t.Paragraph(t.Small.In(ui.Caution), contractsWidth, 3, c.problem),
	)
	return screen
}

func (c *contractsPage) buildProgress(t *ui.Theme) *ui.Screen {
	making := c.making
	return Dialog(t, contractsWidth, "Contract "+making.Code.String(), t.Row(t.Button("Cancel", c.back).Wide(130)),
		t.Live(t.Body, 0, func() string {
			return fmt.Sprintf("Casing the place: plan %d", making.Progress().Candidate)
		}),
		t.Canvas(0, 12, func(dst *ebiten.Image, area image.Rectangle) {
			t.Pill(dst, area, ui.Night)
			area.Max.X = area.Min.X + max(area.Dy(), int(float32(area.Dx())*making.Progress().Share))
			t.Pill(dst, area, ui.Lamp)
		}),
		t.Space(0, 4),
	)
}

func (c *contractsPage) buildOffer(t *ui.Theme) *ui.Screen {
	const whole, width = 684, 380
	side := min(280, t.Fit(whole), float32(t.Room.Y)*0.55)
	level, from := c.offer.Level, c.offer.Source
	picture := ebiten.NewImageFromImage(thumbnailOf(level, t.Px(side)))
	best := "You have not won it yet."
	if result, won := c.prefs.BestOf(from.ResultKey().At(c.prefs.Skill)); won {
		best = "Your best: " + Describe(result) + "."
	}
	facts := t.Column(
		t.Paragraph(t.Body, width, 4, level.Brief),
		t.Paragraph(t.Small, width, 1, fmt.Sprintf("%s  ·  %d guards and staff  ·  par %s", difficultyNames[c.difficulty-1], len(level.Guards), ui.ClockTime(level.Job.Par))),
		t.Label(t.Small.In(ui.Loot), best),
		t.Space(0, 10),
		t.Label(t.Small, "This code gives a friend the same job:"),
		t.Label(t.Title.In(ui.Lamp), from.Name),
	)
	buttons := []*ui.Control{
		t.Button("Take the job", func() { c.open(from, level.Name) }),
		t.Button("Another", func() { c.make(contract.Fresh(time.Now(), c.difficulty)) }),
	}
	if browser.Present {
		buttons = append(buttons, t.Button("Copy link", func() { browser.CopyLink(catalog.LinkToName(from.Name), c.prefs.Notices.Info) }))
	}
	buttons = append(buttons, t.Button("Back", c.back))
	plan := t.Canvas(side, side, func(dst *ebiten.Image, area image.Rectangle) { drawCentered(dst, area, picture) })
	if isNarrow(t) {
		return Dialog(t, whole, from.Contract.Name, t.Buttons(whole, buttons...), facts, plan)
	}
	return Dialog(t, whole, from.Contract.Name, t.Buttons(whole, buttons...), t.Row(plan, t.Space(8, 0), facts))
}

func (c *contractsPage) enter(text string) {
	code, err := contract.Parse(text)
	if c.typed = text; err != nil {
		c.fail(err)
		return
	}
	c.typed = ""
	c.make(code)
}

func (c *contractsPage) make(code contract.Code) {
	c.making, c.offer, c.problem, c.difficulty = catalog.Make(code), nil, "", code.Difficulty
	c.menu.invalidate()
}

func (c *contractsPage) fail(err error) {
	c.problem = ui.Capitalize(err.Error()) + "."
	c.menu.invalidate()
}

// update takes the contract once it is made, and then keeps the input from widgets that are out of date.
func (c *contractsPage) update() bool {
	if c.making == nil || !c.making.IsDone() {
		return false
	}
	offer, err := c.making.Result()
	if c.making, c.offer = nil, offer; err != nil {
		c.fail(err)
	}
	c.menu.invalidate()
	return true
}

func (c *contractsPage) back() {
	switch {
	case c.making != nil:
		c.making.Cancel()
	case c.offer == nil:
		c.stack.Pop()
	}
	c.making, c.offer = nil, nil
	c.menu.invalidate()
}
