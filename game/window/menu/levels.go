package menu

import (
	"cmp"
	"fmt"
	"slices"

	"tiptoe/game/internal/browser"
	"tiptoe/game/internal/userfiles"
	"tiptoe/game/ui"
	"tiptoe/game/window/catalog"
	"tiptoe/levels"
)

const levelsPerPage = 9

// levelsWidth is that of the level menu's content, in points.
const levelsWidth = rowWidth + pageWidth + 24

// levelPage is one page of the level menu.
type levelPage struct {
	title, hint string
	entries     []catalog.Entry
}

func paged(title, hint string, all []catalog.Entry) (pages []levelPage) {
	for entries := range slices.Chunk(all, levelsPerPage) {
		pages = append(pages, levelPage{title, hint, entries})
	}
	return pages
}

// levelPages lists the campaign, the other built-in levels, then the user's. The user's have a page even if there are none.
func levelPages(builtIn, own []catalog.Entry, folder string) []levelPage {
	jobs := slices.DeleteFunc(slices.Clone(builtIn), func(e catalog.Entry) bool { return !e.Campaign })
	where := cmp.Or(folder, "Kept in this browser")
	pages := slices.Concat(
		paged("Pick a job", "In any order, though the story runs from the top", jobs),
		paged("Other places", "For wandering, and for watching the guards think", builtIn[len(jobs):]),
		paged("Your levels", where, own),
	)
	if len(own) == 0 {
		pages = append(pages, levelPage{title: "Your levels", hint: where})
	}
	return pages
}

// Opener loads a level and plays it. The title is shown meanwhile.
type Opener func(from catalog.Source, title string)

// levelMenu is pages of levels to pick from.
type levelMenu struct {
	Menu
	prefs *Preferences
	// things are those that levels may use besides the built-in ones.
	things []levels.ThingType
	open   Opener
	pages  []levelPage
	at     int
}

// ShowLevels opens the level menu, which calls open with the level that is picked. Levels may use things besides the built-in ones.
func (s *Stack) ShowLevels(p *Preferences, things []levels.ThingType, open Opener) {
	m := &levelMenu{prefs: p, things: things, open: open}
	m.list()
	m.push()
}

// ShowDropped is [Stack.ShowLevels] for several levels that were dropped together. It replaces the last such menu.
func (s *Stack) ShowDropped(p *Preferences, things []levels.ThingType, open Opener, dropped []catalog.Entry) {
	m := &levelMenu{prefs: p, things: things, open: open, pages: paged("Which one?", fmt.Sprintf("You dropped %d levels", len(dropped)), dropped)}
	m.kind = droppedMenu
	m.push()
}

func (m *levelMenu) push() {
	m.Build = m.build
	m.prefs.Menus.Push(&m.Menu)
}

func (m *levelMenu) list() {
	folder := userfiles.LevelsFolder()
	own, err := catalog.Own(folder)
	m.prefs.Notices.Error(err)
	m.pages = levelPages(catalog.BuiltIn(), own, folder)
	m.turnTo(min(m.at, len(m.pages)-1))
}

func (m *levelMenu) turnTo(page int) {
	m.at = page
	m.invalidate()
}

func (m *levelMenu) build(t *ui.Theme) *ui.Screen {
	pageButton := func(label string, width float32, by int) *ui.Control {
		return t.Button(label, func() { m.turnTo(m.at + by) }).Wide(width).EnabledWhen(func() bool { return m.at+by >= 0 && m.at+by < len(m.pages) })
	}
	page, back, skill := m.pages[m.at], m.prefs.Menus.backButton(t), m.prefs.skillButton(t)
	number := t.Live(t.Small.Centered(), 56, func() string { return fmt.Sprintf("%d of %d", m.at+1, len(m.pages)) })
	previous, next := pageButton("‹  Previous", 130, -1), pageButton("Next  ›", 130, 1)
	if t.Fit(levelsWidth) < 780 {
		previous, next = pageButton("‹", 56, -1), pageButton("›", 56, 1)
	}
	if isNarrow(t) {
		return Dialog(t, levelsWidth, page.title, t.Spread(1, back.Wide(90), t.Space(0, 0), previous, number, next), m.levelList(t, page), skill)
	}
	return t.Dialog(ui.Dialog{
		Width: levelsWidth,
		Head:  []ui.Widget{t.Spread(1, t.Label(t.Title, page.title), t.Live(t.Small.Right(), 0, func() string { return page.hint }))},
		Body:  []ui.Widget{m.levelList(t, page)},
		Foot:  []ui.Widget{t.Spread(2, back, skill, t.Space(0, 0), previous, number, next)},
	})
}

// askToRemove offers to take a level out of the browser's storage, which the user has no other way into.
func (m *levelMenu) askToRemove(name string) {
	const width = 420
	menus := m.prefs.Menus
	menus.Push(&Menu{Build: func(t *ui.Theme) *ui.Screen {
		remove := t.Button("Remove", func() {
			m.prefs.Notices.Error(userfiles.Levels("").Remove(name))
			menus.Pop()
			m.list()
		})
		return Dialog(t, width, "Remove this level?", t.Buttons(width, t.Button("Keep it", menus.Pop), remove),
			t.Paragraph(t.Body, width, 4, name+" will be gone from this browser for good."), t.Space(0, 8))
	}})
}

// emptyPage shows how little a level takes.
func emptyPage(t *ui.Theme) ui.Widget {
	const example = "#############\n#P...#...L.$#\n#....D......#\n#..c.#...G..#\n##E##########"
	advice := "Save those five lines as a .txt file and drop it on this window."
	if !browser.Present {
		advice += "\nFiles in the levels folder are listed here, and saving one updates the running game."
	}
	return t.Column(
		t.Space(0, float32(t.Room.Y)/24),
		t.Label(t.Head.In(ui.Paper).Centered(), "This is a whole level"),
		t.Space(0, 2),
		t.Paragraph(t.Code.In(ui.Lamp).Centered(), 200, 5, example),
		t.Space(0, 2),
		t.Paragraph(t.Body.Centered(), 800, 3, advice),
		t.Paragraph(t.Small.Centered(), 800, 1, "YAML levels, Tiled maps and Moving AI maps work too."),
		t.Space(0, 8),
	)
}
