package menu

import (
	"cmp"
	"image"
	"io/fs"

	"github.com/hajimehoshi/ebiten/v2"
	xdraw "golang.org/x/image/draw"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/ui"
	"tiptoe/game/window/catalog"
	"tiptoe/game/window/settings"
	"tiptoe/levels"
	"tiptoe/world"
)

// A card's size in points, and the margin round its picture.
const cardWidth, cardHeight, cardMargin = 430, 84, 8

// levelCard is the face of a level's button: its thumbnail, name, brief and best result.
type levelCard struct {
	theme         *ui.Theme
	results       *settings.Settings
	title, record string
	brief         []string
	briefColor    ui.Color
	thumbnail     *ebiten.Image
}

func (c *levelCard) show(p preview) {
	t := c.theme
	c.title, c.briefColor = p.Title, ui.Muted
	c.brief = t.Small.Wrap(p.Brief, t.Px(cardWidth-cardHeight-2*cardMargin), 2)
	if best, won := c.results.BestOf(p.resultKey); won {
		c.record = best.Rating + "  ·  " + ui.ClockTime(fact.Tick(best.Ticks))
	} else if !p.Own && p.Name == "tutorial" {
		c.record = "Start here"
	}
	if p.broken {
		c.briefColor = ui.Danger
	}
	if p.thumbnail != nil {
		c.thumbnail = ebiten.NewImageFromImage(p.thumbnail)
	}
}

func (c *levelCard) paint(dst *ebiten.Image, area image.Rectangle) {
	t := c.theme
	frame := image.Rect(0, 0, area.Dy(), area.Dy()).Add(area.Min).Inset(t.Px(cardMargin))
	t.Box(dst, frame, ui.Night, ui.Nothing)
	if c.thumbnail != nil {
		ui.DrawAt(dst, c.thumbnail, frame.Min.Add(frame.Size().Sub(c.thumbnail.Bounds().Size()).Div(2)))
	} else {
		t.Title.In(ui.Steel).Centered().DrawIn(dst, "?", frame)
	}
	line := image.Rect(frame.Max.X+t.Px(12), frame.Min.Y, area.Max.X-t.Px(11), frame.Min.Y+t.Px(26))
	t.Small.In(ui.Loot).Right().DrawIn(dst, c.record, line)
	t.Small.In(c.briefColor).DrawLines(dst, c.brief, line.Add(image.Pt(0, line.Dy())))
	line.Max.X -= t.Small.Width(c.record) + t.Px(8)
	t.Head.In(ui.Paper).DrawIn(dst, c.title, line)
}

// preview is what a level's card shows once the level has been read.
type preview struct {
	catalog.Entry
	// thumbnail is the map from above. It is nil for a level that does not load, or is too big to read for a picture.
	thumbnail *image.RGBA
	broken    bool
	resultKey settings.Level
}

func previewOf(entry catalog.Entry, things []levels.ThingType, side int) preview {
	const largestFile, cityCrowd = 512 << 10, 60
	p, options := preview{Entry: entry, resultKey: entry.ResultKey()}, levels.Options{Seed: 1, Things: things}
	if entry.Name == "city" {
		options.Guards = cityCrowd // The city is as big as its guards need.
	}
	if info, err := fs.Stat(entry.Locate()); entry.Own && err == nil && info.Size() > largestFile {
		return p
	}
	if level, err := entry.Read(options); err != nil {
		p.Brief, p.broken = "It does not load. Choose it to see why.", true
	} else {
		p.Title, p.Brief, p.thumbnail = level.Name, cmp.Or(level.Brief, p.Brief), thumbnailOf(level, side)
	}
	return p
}

// thumbnailOf draws a level to fit a square of pixels, with dots for the start and the loot.
func thumbnailOf(level *levels.Level, side int) *image.RGBA {
	tiles := image.NewNRGBA(image.Rect(0, 0, level.Width, level.Height))
	for i, tile := range level.Tiles {
		color := ui.Deep
		switch tile {
		case world.Wall:
			color = ui.Faint
		case world.Window, world.Cover:
			color = ui.Steel
		}
		tiles.SetNRGBA(i%level.Width, i/level.Width, color.NRGBA())
	}
	longest := max(level.Width, level.Height)
	thumbnail := image.NewRGBA(image.Rect(0, 0, max(1, side*level.Width/longest), max(1, side*level.Height/longest)))
	var scaler xdraw.Scaler = xdraw.NearestNeighbor
	if longest > side/2 {
		scaler = xdraw.BiLinear
	}
	scaler.Scale(thumbnail, thumbnail.Rect, tiles, tiles.Rect, xdraw.Src, nil)
	dot := func(at geom.Cell, color ui.Color) {
		middle := at.Center().Scale(float32(side) / float32(longest))
		spot := image.Rectangle{}.Add(image.Pt(int(middle.X), int(middle.Y))).Inset(-max(2, side/40))
		xdraw.Draw(thumbnail, spot, image.NewUniform(color), image.Point{}, xdraw.Src)
	}
	for _, thing := range level.Things {
		if thing.Kind == levels.Loot {
			dot(thing.At, ui.Loot)
		}
	}
	dot(level.Player, ui.Player)
	return thumbnail
}
