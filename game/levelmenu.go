package game

import (
	"fmt"
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/game/settings"
	"tiptoe/game/ui"
)

const (
	cardsAPage            = 8
	cardWidth, cardHeight = 420, 80
)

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
	mine := levelPage{title: "Your levels", hint: folder}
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
		advice := "Drop a level file on this window to play it: YAML, a plain text map, a Tiled map or a Moving AI map."
		if folder != "" {
			advice += " Files in the folder above are listed here, and saving one updates the running game."
		}
		return t.Column(t.Space(0, 24), t.Paragraph(t.Body, 620, 5, advice))
	}
	cards := t.Grid(2)
	for _, entry := range page.entries {
		cards.AddChild(a.levelCard(t, entry))
	}
	cards.AddChild(t.Space(0, 0)) // Keeps a lone card to its own column.
	return cards
}

func (a *app) levelCard(t *ui.Theme, entry levelEntry) *ui.Control {
	record := ""
	if best, won := a.settings.Best[entry.name]; won {
		record = best.Rating + "  ·  " + clockTime(best.Ticks)
	}
	brief := t.Small.Wrap(entry.brief, t.Px(cardWidth-32), 2)
	return t.Control(cardWidth, cardHeight, func(dst *ebiten.Image, area image.Rectangle) {
		top := image.Rect(area.Min.X+t.Px(16), area.Min.Y+t.Px(8), area.Max.X-t.Px(16), area.Min.Y+t.Px(34))
		t.Small.In(ui.Loot).Right().DrawIn(dst, record, top)
		t.Small.DrawLines(dst, brief, top.Add(image.Pt(0, top.Dy())))
		top.Max.X -= t.Small.Width(record) + t.Px(12)
		t.Head.In(ui.Paper).DrawIn(dst, entry.title, top)
	}, func() { a.open(source{name: entry.name}, entry.title) })
}
