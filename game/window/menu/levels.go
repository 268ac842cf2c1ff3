package menu

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/ebitenui/ebitenui/widget"

	"tiptoe/game/internal/userfiles"
	"tiptoe/game/ui"
	"tiptoe/game/window/catalog"
	"tiptoe/game/window/settings"
	"tiptoe/levels"
)

const cardsPerPage = 8

// levelPage is one page of the level menu.
type levelPage struct {
	title, hint string
	entries     []catalog.Entry
}

// levelPages lists the built-in levels, then the user's. The user's have a page even if there are none.
func levelPages(builtIn, own []catalog.Entry, folder string) []levelPage {
	var pages []levelPage
	for entries := range slices.Chunk(builtIn, cardsPerPage) {
		pages = append(pages, levelPage{"Pick a job", "Take all the loot, then find the exit.", entries})
	}
	mine := levelPage{title: "Your levels", hint: cmp.Or(folder, "Kept in this browser")}
	if len(own) == 0 {
		return append(pages, mine)
	}
	for mine.entries = range slices.Chunk(own, cardsPerPage) {
		pages = append(pages, mine)
	}
	return pages
}

// ShowLevels opens the level menu, which calls open with the level that is picked. Levels may use things besides the built-in ones.
func (s *Stack) ShowLevels(p *Preferences, things []levels.ThingType, open func(from catalog.Source, title string)) {
	folder := userfiles.LevelsFolder()
	own, err := catalog.Own(folder)
	p.Notices.Error(err)
	pages, at := levelPages(catalog.BuiltIn(), own, folder), 0
	m := &Menu{}
	m.Build = func(t *ui.Theme) *ui.Screen {
		pageButton := func(label string, by int) *ui.Control {
			return t.Button(label, func() {
				at += by
				m.invalidate()
			}).Wide(130).EnabledWhen(func() bool { return at+by >= 0 && at+by < len(pages) })
		}
		page, previous, next := pages[at], pageButton("‹  Previous", -1), pageButton("Next  ›", 1)
		number := t.Live(t.Small.Centered(), 70, func() string { return fmt.Sprintf("%d of %d", at+1, len(pages)) })
		cards := levelCards(t, page, &p.Settings, things, open)
		cards.GetWidget().MinWidth, cards.GetWidget().MinHeight = 2*t.Px(cardWidth+4), 4*t.Px(cardHeight+8)
		return Dialog(t, 0, page.title,
			t.Live(t.Small, 0, func() string { return page.hint }),
			cards,
			t.Spread(1, s.backButton(t), t.Space(0, 0), previous, number, next),
		)
	}
	s.Push(m)
}

func levelCards(t *ui.Theme, page levelPage, results *settings.Settings, things []levels.ThingType, open func(catalog.Source, string)) ui.Widget {
	if len(page.entries) == 0 {
		return emptyPage(t)
	}
	grid, cards := t.Grid(2), []*levelCard{}
	for _, entry := range page.entries {
		card, first := &levelCard{theme: t, results: results}, preview{Entry: entry}
		if !entry.Own {
			first.resultKey = entry.ResultKey() // A file's has to wait until it is read.
		}
		card.show(first)
		cards = append(cards, card)
		grid.AddChild(t.Control(cardWidth, cardHeight, card.paint, func() { open(entry.Source, card.title) }))
	}
	grid.AddChild(t.Space(0, 0)) // Keeps a lone card to its own column.
	// The levels are read in order, off the game's goroutine.
	ready, side := make(chan preview, len(cards)), t.Px(cardHeight-3*cardMargin)
	go func() {
		for _, entry := range page.entries {
			ready <- previewOf(entry, things, side)
		}
	}()
	grid.GetWidget().OnUpdate = func(widget.HasWidget) {
		for ; len(ready) > 0; cards = cards[1:] {
			cards[0].show(<-ready)
		}
	}
	return grid
}

// emptyPage shows how little a level takes.
func emptyPage(t *ui.Theme) ui.Widget {
	const example = "#############\n#P...#...L.$#\n#....D......#\n#..c.#...G..#\n##E##########"
	advice := "Save those five lines as a .txt file and drop it on this window."
	if userfiles.LevelsFolder() != "" {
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
