package window

import (
	"image"
	"io/fs"

	xdraw "golang.org/x/image/draw"

	"tiptoe/ai/geom"
	"tiptoe/game/ui"
	"tiptoe/game/window/settings"
	"tiptoe/levels"
	"tiptoe/world"
)

// preview is what a level's card shows once the level has been read.
type preview struct {
	entry levelEntry
	// plan is the map from above. It is nil for a level that does not load, or is too big to read for a picture.
	plan    *image.RGBA
	broken  bool
	ranking settings.Level
}

// previews reads a page's levels one by one, off the game's goroutine.
func previews(entries []levelEntry, side int) <-chan preview {
	ready := make(chan preview, len(entries))
	go func() {
		for _, entry := range entries {
			p := previewOf(entry, side)
			p.ranking = source{name: entry.name}.ranking()
			ready <- p
		}
	}()
	return ready
}

func previewOf(entry levelEntry, side int) preview {
	const largestFile, cityCrowd = 512 << 10, 60
	options := Options{Seed: 1}
	if entry.name == "city" {
		options.Guards = cityCrowd // The city is as big as its guards need.
	}
	if info, err := fs.Stat(entry.locate()); entry.own && err == nil && info.Size() > largestFile {
		return preview{entry: entry}
	}
	level, err := options.read(entry.source)
	if err != nil {
		entry.brief = "It does not load. Choose it to see why."
		return preview{entry: entry, broken: true}
	}
	entry.title = level.Name
	if level.Brief != "" {
		entry.brief = level.Brief
	}
	return preview{entry: entry, plan: planOf(level, side)}
}

// planOf draws a level to fit a square of pixels, with dots for the start and the loot.
func planOf(level *levels.Level, side int) *image.RGBA {
	tiles := image.NewNRGBA(image.Rect(0, 0, level.Width, level.Height))
	for i, tile := range level.Tiles {
		ink := ui.Deep
		switch tile {
		case world.Wall:
			ink = ui.Faint
		case world.Window, world.Cover:
			ink = ui.Steel
		}
		tiles.SetNRGBA(i%level.Width, i/level.Width, ink.NRGBA())
	}
	longest := max(level.Width, level.Height)
	plan := image.NewRGBA(image.Rect(0, 0, max(1, side*level.Width/longest), max(1, side*level.Height/longest)))
	var scaler xdraw.Scaler = xdraw.NearestNeighbor
	if longest > side/2 {
		scaler = xdraw.BiLinear
	}
	scaler.Scale(plan, plan.Rect, tiles, tiles.Rect, xdraw.Src, nil)
	dot := func(at geom.Cell, ink ui.Color) {
		middle := at.Center().Scale(float32(side) / float32(longest))
		spot := image.Rectangle{}.Add(image.Pt(int(middle.X), int(middle.Y))).Inset(-max(2, side/40))
		xdraw.Draw(plan, spot, image.NewUniform(ink), image.Point{}, xdraw.Src)
	}
	for _, thing := range level.Things {
		if thing.Kind == levels.Loot {
			dot(thing.At, ui.Loot)
		}
	}
	dot(level.Player, ui.Player)
	return plan
}
