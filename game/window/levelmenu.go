package window

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/ebitenui/ebitenui/widget"

	"tiptoe/game/ui"
	"tiptoe/game/window/settings"
)

const cardsAPage = 8

// levelPage is one page of the level menu.
type levelPage struct {
	title, hint string
	entries     []levelEntry
}

// levelPages lists the built-in levels, then the user's. The user's have a page even if there are none.
func levelPages(builtIn, own []levelEntry, folder string) []levelPage {
	var pages []levelPage
	for entries := range slices.Chunk(builtIn, cardsAPage) {
		pages = append(pages, levelPage{"Pick a job", "Take all the loot, then find the exit.", entries})
	}
	mine := levelPage{title: "Your levels", hint: cmp.Or(folder, "Kept in this browser")}
	if len(own) == 0 {
		return append(pages, mine)
	}
	for mine.entries = range slices.Chunk(own, cardsAPage) {
		pages = append(pages, mine)
	}
	return pages
}

func (a *app) levelMenu() *menu {
	folder := settings.LevelsFolder()
	own, err := ownLevels(folder)
	a.notices.report(err)
	pages, at := levelPages(builtInLevels(), own, folder), 0
	m := &menu{}
	m.build = func(t *ui.Theme) *ui.Screen {
		turner := func(label string, by int) *ui.Control {
			button := t.LiveButton(130, func() string { return label }, func() {
				at += by
				m.refresh()
			})
			button.SetEnabled(at+by >= 0 && at+by < len(pages))
			return button
		}
		page, previous, next := pages[at], turner("‹  Previous", -1), turner("Next  ›", 1)
		number := t.Live(t.Small.Centered(), 70, func() string { return fmt.Sprintf("%d of %d", at+1, len(pages)) })
		cards := a.levelCards(t, page, folder)
		cards.GetWidget().MinWidth, cards.GetWidget().MinHeight = 2*t.Px(cardWidth+4), 4*t.Px(cardHeight+8)
		return dialog(t, 0, page.title,
			t.Live(t.Small, 0, func() string { return page.hint }),
			cards,
			t.Spread(1, a.backButton(t), t.Space(0, 0), previous, number, next),
		)
	}
	return m
}

func (a *app) levelCards(t *ui.Theme, page levelPage, folder string) ui.Widget {
	if len(page.entries) == 0 {
		return noLevelsYet(t, folder)
	}
	grid, cards := t.Grid(2), map[string]*levelCard{}
	for _, entry := range page.entries {
		cards[entry.name] = a.newLevelCard(t, entry)
		grid.AddChild(t.Control(cardWidth, cardHeight, cards[entry.name].paint, func() { a.open(entry.source, cards[entry.name].title) }))
	}
	grid.AddChild(t.Space(0, 0)) // Keeps a lone card to its own column.
	ready := previews(page.entries, t.Px(cardHeight-3*cardMargin))
	grid.GetWidget().OnUpdate = func(widget.HasWidget) {
		for len(ready) > 0 {
			p := <-ready
			cards[p.entry.name].show(p)
		}
	}
	return grid
}

// noLevelsYet shows how little a level takes.
func noLevelsYet(t *ui.Theme, folder string) ui.Widget {
	const example = "#############\n#P...#...L.$#\n#....D......#\n#..c.#...G..#\n##E##########"
	advice := "Save those five lines as a .txt file and drop it on this window."
	if folder != "" {
		advice += "\nFiles in the folder above are listed here, and saving one updates the running game."
	}
	return t.Column(
		t.Space(0, 30),
		t.Label(t.Head.In(ui.Paper).Centered(), "This is a whole level"),
		t.Space(0, 2),
		t.Paragraph(t.Code.In(ui.Lamp).Centered(), 200, 5, example),
		t.Space(0, 2),
		t.Paragraph(t.Body.Centered(), 800, 3, advice),
		t.Label(t.Small.Centered(), "YAML levels, Tiled maps and Moving AI maps work too."),
	)
}
