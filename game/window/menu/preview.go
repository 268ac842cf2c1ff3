package menu

import (
	"cmp"
	"image"
	"io/fs"

	xdraw "golang.org/x/image/draw"

	"tiptoe/ai/geom"
	"tiptoe/game/ui"
	"tiptoe/game/window/catalog"
	"tiptoe/game/window/settings"
	"tiptoe/levels"
	"tiptoe/world"
)

// preview is what a level's card shows once the level has been read.
type preview struct {
	catalog.Entry
	// thumbnail is the map from above. It is nil for a level that does not load, or is too big to read for a picture.
	thumbnail *image.RGBA
	broken    bool
	job       levels.Job
	// value is what all the loot is worth.
	value     int
	resultKey settings.Level
}

func previewOf(entry catalog.Entry, things []levels.ThingType, room image.Point) preview {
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
		p.Title, p.Brief, p.thumbnail = level.Name, cmp.Or(level.Brief, p.Brief), thumbnailIn(level, room)
		p.job = level.Job
		p.value, _ = lootOf(level)
	}
	return p
}

// thumbnailIn is [thumbnailOf] for room that need not be square.
func thumbnailIn(level *levels.Level, room image.Point) *image.RGBA {
	longest := max(level.Width, level.Height)
	return thumbnailOf(level, min(room.X*longest/level.Width, room.Y*longest/level.Height))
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
		spot := image.Rectangle{}.Add(image.Pt(int(middle.X), int(middle.Y))).Inset(-max(2, min(side/60, thumbnail.Rect.Dy()/40)))
		xdraw.Draw(thumbnail, spot, image.NewUniform(color), image.Point{}, xdraw.Src)
	}
	for _, thing := range level.Things {
		if thing.Kind == levels.Loot && !thing.Optional {
			dot(thing.At, ui.Loot)
		}
	}
	dot(level.Player, ui.Player)
	return thumbnail
}
