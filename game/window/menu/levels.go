package menu

import (
	"cmp"
	"fmt"
	"image"
	"slices"

	"github.com/ebitenui/ebitenui/widget"
	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/game/internal/userfiles"
	"tiptoe/game/ui"
	"tiptoe/game/window/catalog"
	"tiptoe/game/window/settings"
	"tiptoe/levels"
)

const levelsPerPage = 9

// levelPage is one page of the level menu.
type levelPage struct {
	title, hint string
	entries     []catalog.Entry
}

// levelPages lists the campaign, the other built-in levels, then the user's. The user's have a page even if there are none.
func levelPages(builtIn, own []catalog.Entry, folder string) (pages []levelPage) {
	add := func(title, hint string, all []catalog.Entry) {
		for entries := range slices.Chunk(all, levelsPerPage) {
			pages = append(pages, levelPage{title, hint, entries})
		}
	}
	jobs := slices.DeleteFunc(slices.Clone(builtIn), func(e catalog.Entry) bool { return !e.Campaign })
	add("Pick a job", "In any order, though the story runs from the top", jobs)
	add("Other places", "For wandering, and for watching the guards think", builtIn[len(jobs):])
	where := cmp.Or(folder, "Kept in this browser")
	if add("Your levels", where, own); len(own) == 0 {
		pages = append(pages, levelPage{title: "Your levels", hint: where})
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
		list := levelList(t, page, &p.Settings, things, open)
		list.GetWidget().MinWidth, list.GetWidget().MinHeight = t.Px(rowWidth+pageWidth+24), levelsPerPage*t.Px(rowHeight+8)-t.Px(8)
		return t.Screen(t.Anchor(t.Panel(0,
			t.Spread(1, t.Label(t.Title, page.title), t.Live(t.Small.Right(), 0, func() string { return page.hint })),
			list,
			t.Spread(2, s.backButton(t), p.skillButton(t), t.Space(0, 0), previous, number, next),
		), ui.Middle, ui.Middle, 0))
	}
	s.Push(m)
}

// levelList sets a page's levels out as rows, beside the details of the one that last had the focus.
func levelList(t *ui.Theme, page levelPage, results *settings.Settings, things []levels.ThingType, open func(catalog.Source, string)) ui.Widget {
	if len(page.entries) == 0 {
		return emptyPage(t)
	}
	rows, marks, cards, shown := t.Column(), new(icons), make([]*levelCard, len(page.entries)), 0
	for i, entry := range page.entries {
		card := &levelCard{preview: preview{Entry: entry}, theme: t, results: results, marks: marks, number: i}
		if cards[i] = card; !entry.Own {
			card.resultKey = entry.ResultKey() // A file's has to wait until it is read.
		}
		var row *ui.Control
		row = t.Control(rowWidth, rowHeight, func(dst *ebiten.Image, area image.Rectangle) {
			if card.paintRow(dst, area); row.IsFocused() {
				shown = i
			}
		}, func() { open(entry.Source, card.Title) })
		rows.AddChild(row)
	}
	// The levels are read in order, off the game's goroutine.
	ready, room, waiting := make(chan preview, len(cards)), image.Pt(t.Px(pageWidth-16), t.Px(planHeight-16)), cards
	go func() {
		for _, entry := range page.entries {
			ready <- previewOf(entry, things, room)
		}
	}()
	rows.GetWidget().OnUpdate = func(widget.HasWidget) {
		for ; len(ready) > 0; waiting = waiting[1:] {
			waiting[0].show(<-ready)
		}
	}
	return t.Row(rows, t.Space(8, 0), t.Canvas(pageWidth, 0, func(dst *ebiten.Image, area image.Rectangle) { cards[shown].paintPage(dst, area) }))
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
