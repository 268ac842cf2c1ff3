package window

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/ai/fact"
	"tiptoe/game/ui"
	"tiptoe/game/window/settings"
)

// A card's size in points, and the margin round its picture.
const cardWidth, cardHeight, cardMargin = 430, 84, 8

// levelCard is the face of a level's button: its plan, name, brief and best result.
type levelCard struct {
	theme         *ui.Theme
	results       *settings.Settings
	title, record string
	brief         []string
	briefInk      ui.Color
	plan          *ebiten.Image
}

func (a *app) newLevelCard(t *ui.Theme, entry levelEntry) *levelCard {
	card := &levelCard{theme: t, results: &a.settings.Settings}
	first := preview{entry: entry}
	if !entry.own {
		first.ranking = settings.BuiltInLevel(entry.name)
	}
	card.show(first)
	return card
}

func (c *levelCard) show(p preview) {
	t := c.theme
	c.title, c.briefInk = p.entry.title, ui.Muted
	c.brief = t.Small.Wrap(p.entry.brief, t.Px(cardWidth-cardHeight-2*cardMargin), 2)
	if best, won := c.results.BestOf(p.ranking); won {
		c.record = best.Rating + "  ·  " + ui.ClockTime(fact.Tick(best.Ticks))
	} else if p.ranking == settings.BuiltInLevel("tutorial") {
		c.record = "Start here"
	}
	if p.broken {
		c.briefInk = ui.Danger
	}
	if p.plan != nil {
		c.plan = ebiten.NewImageFromImage(p.plan)
	}
}

func (c *levelCard) paint(dst *ebiten.Image, area image.Rectangle) {
	t := c.theme
	frame := image.Rect(0, 0, area.Dy(), area.Dy()).Add(area.Min).Inset(t.Px(cardMargin))
	t.Box(dst, frame, ui.Night, ui.Nothing)
	if c.plan != nil {
		var op ebiten.DrawImageOptions
		corner := frame.Min.Add(frame.Size().Sub(c.plan.Bounds().Size()).Div(2))
		op.GeoM.Translate(float64(corner.X), float64(corner.Y))
		dst.DrawImage(c.plan, &op)
	} else {
		t.Title.In(ui.Steel).Centered().DrawIn(dst, "?", frame)
	}
	line := image.Rect(frame.Max.X+t.Px(12), frame.Min.Y, area.Max.X-t.Px(11), frame.Min.Y+t.Px(26))
	t.Small.In(ui.Loot).Right().DrawIn(dst, c.record, line)
	t.Small.In(c.briefInk).DrawLines(dst, c.brief, line.Add(image.Pt(0, line.Dy())))
	line.Max.X -= t.Small.Width(c.record) + t.Px(8)
	t.Head.In(ui.Paper).DrawIn(dst, c.title, line)
}
