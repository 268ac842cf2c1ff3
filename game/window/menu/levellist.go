package menu

import (
	"image"

	"github.com/ebitenui/ebitenui/widget"
	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/game/ui"
)

// levelList sets a page's levels out: as tiles in a small window, and otherwise as rows beside a page of details.
func (m *levelMenu) levelList(t *ui.Theme, page levelPage) ui.Widget {
	list, marks, cards := t.Column(), new(icons), make([]*levelCard, len(page.entries))
	for i, entry := range page.entries {
		cards[i] = &levelCard{preview: preview{Entry: entry}, theme: t, results: &m.prefs.Settings, marks: marks, number: i}
		if !entry.Own {
			cards[i].resultKey = entry.ResultKey() // A file's has to wait until it is read.
		}
	}
	switch {
	case len(cards) == 0:
		list.AddChild(emptyPage(t))
	case t.Compact():
		list.AddChild(m.tiles(t, cards))
		m.readCards(list, cards, image.Pt(t.Px(tilePlanWidth-8), t.Px(tileHeight-18)))
	default:
		list.AddChild(m.rows(t, cards))
		m.readCards(list, cards, image.Pt(t.Px(pageWidth-16), t.Px(planHeight-16)))
	}
	// Every page is as high as a full one, so that the buttons stay under the pointer.
	if list.GetWidget().MinHeight = levelsPerPage*t.Px(rowHeight+8) - t.Px(8); t.Compact() {
		list.GetWidget().MinHeight = t.Px(min(float32(t.Room.Y)-tilesSurround(t), levelsPerPage*(tileHeight+6)))
	}
	return list
}

// tilesSurround is the height in points of what a compact level menu has besides its tiles.
func tilesSurround(t *ui.Theme) float32 {
	if isNarrow(t) {
		return 178
	}
	return 126
}

func (m *levelMenu) tiles(t *ui.Theme, cards []*levelCard) ui.Widget {
	columns := 2
	if isNarrow(t) {
		columns = 1
	}
	grid := t.Grid(columns)
	for _, card := range cards {
		grid.AddChild(m.withRemove(t, card, t.Control(0, tileHeight, card.paintTile, func() { m.open(card.Source, card.Title) })))
	}
	return grid
}

// rows shows the details of the card that last had the focus.
func (m *levelMenu) rows(t *ui.Theme, cards []*levelCard) ui.Widget {
	rows, shown := t.Column(), cards[0]
	rows.GetWidget().MinWidth = t.Px(rowWidth)
	for _, card := range cards {
		var row *ui.Control
		row = t.Control(0, rowHeight, func(dst *ebiten.Image, area image.Rectangle) {
			if card.paintRow(dst, area); row.IsFocused() {
				shown = card
			}
		}, func() { m.open(card.Source, card.Title) })
		rows.AddChild(m.withRemove(t, card, row))
	}
	return t.Row(rows, t.Space(8, 0), t.Canvas(pageWidth, 0, func(dst *ebiten.Image, area image.Rectangle) { shown.paintPage(dst, area) }))
}

// withRemove puts a button that removes the level beside one that is kept in the browser.
func (m *levelMenu) withRemove(t *ui.Theme, card *levelCard, pick *ui.Control) ui.Widget {
	if !card.InBrowser {
		return pick
	}
	cross := func(dst *ebiten.Image, area image.Rectangle) { t.Head.In(ui.Muted).Centered().DrawIn(dst, "×", area) }
	return t.Spread(0, pick, t.Control(44, rowHeight, cross, func() { m.askToRemove(card.Name) }))
}

// readCards reads the levels in order, off the game's goroutine, and shows each as the list is updated.
func (m *levelMenu) readCards(list ui.Widget, cards []*levelCard, planSize image.Point) {
	ready, waiting := make(chan preview, len(cards)), cards
	entries := m.pages[m.at].entries
	go func() {
		for _, entry := range entries {
			ready <- previewOf(entry, m.things, planSize)
		}
	}()
	list.GetWidget().OnUpdate = func(widget.HasWidget) {
		for ; len(ready) > 0; waiting = waiting[1:] {
			waiting[0].show(<-ready)
		}
	}
}
