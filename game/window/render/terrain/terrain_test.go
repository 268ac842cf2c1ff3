package terrain

import (
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/ai/geom"
	"tiptoe/game/sim/view"
	"tiptoe/game/window/render/paint"
	"tiptoe/levels"
	"tiptoe/world"
)

func worldOf(rows ...string) *world.World {
	var tiles []world.Tile
	for _, glyph := range strings.Join(rows, "") {
		tiles = append(tiles, world.Tile(strings.IndexRune(".#D=c", glyph)))
	}
	return world.New(len(rows[0]), len(rows), tiles)
}

func plainTileMap(w world.Reader) *tileMap { return newTileMap(w, view.LevelOf(new(levels.Level))) }

func everything() geom.Rect { return geom.Rect{Min: geom.V(-1e4, -1e4), Max: geom.V(1e4, 1e4)} }

func (c *tileMap) texel(x, y int) []byte {
	x, y = x+1, y+1
	return c.chunks[y/chunkTiles*c.columns+x/chunkTiles].texels[(y%chunkTiles*chunkTiles+x%chunkTiles)*channels:]
}

func TestWallsJoinAndTheirInsideIsVoid(t *testing.T) {
	c := plainTileMap(worldOf(
		"###..",
		"###..",
		"###c.",
	))
	c.update(everything(), false)
	const east, south, west, north = 1, 2, 4, 8
	for _, want := range []struct {
		x, y        int
		kind, sides uint8
	}{
		{1, 1, kindVoid, east},
		{2, 1, kindWall, east | west},
		{5, 1, kindWall, east | west}, // Beyond the map's edge.
		{3, 0, kindFloor + c.rooms.style(geom.C(3, 0)), west | north},
		{3, 2, kindFloor + c.rooms.style(geom.C(3, 0)) + withCover, west | south},
	} {
		if got := c.texel(want.x, want.y); got[kindChannel] != want.kind || got[edgeChannel]&15 != want.sides {
			t.Errorf("%+v: kind %d, sides %d", want, got[kindChannel], got[edgeChannel]&15)
		}
	}
}

func TestAnEditShowsAtOnceAlsoInTheNextChunk(t *testing.T) {
	w := world.New(200, 3, make([]world.Tile, 600))
	c := plainTileMap(w)
	c.update(everything(), true)
	w.SetTile(geom.C(chunkTiles-2, 1), world.Wall)
	c.update(everything(), false)
	if c.texel(chunkTiles-2, 1)[kindChannel] != kindWall || c.texel(chunkTiles-1, 1)[edgeChannel]&4 == 0 {
		t.Error("the wall or its shadow is missing")
	}
	if c.chunks[3].litAt == 0 {
		t.Error("a distant chunk was made again")
	}
}

func TestTheChartFollowsALampThatIsSwitchedOff(t *testing.T) {
	w := worldOf("...#.")
	lamp := w.AddLamp(geom.V(0.5, 0.5), 8)
	c := plainTileMap(w)
	c.update(everything(), true)
	if lit, behind := c.texel(2, 0)[lampChannel], c.texel(4, 0)[lampChannel]; lit != uint8(255*world.Falloff(2, 8)) || behind != 0 {
		t.Errorf("lamplight is %d before the wall and %d behind", lit, behind)
	}
	w.SetLit(lamp, false)
	for range lightFrames + 1 {
		c.update(everything(), true)
	}
	if lit := c.texel(2, 0)[lampChannel]; lit != 0 {
		t.Errorf("lamplight is still %d", lit)
	}
}

func TestAPoolGrowsThroughADoorThatOpens(t *testing.T) {
	w := worldOf("..D....")
	lamp := w.Lamp(w.AddLamp(geom.V(0.5, 0.5), 5))
	var p pool
	reach := func() (far float32) {
		p.update(w, lamp)
		for _, corner := range p.outline {
			far = max(far, corner.X)
		}
		return far
	}
	shut := reach()
	w.SetOpen(geom.C(2, 0), true)
	if open := reach(); geom.Abs(shut-2) > 0.01 || open < 5.5 {
		t.Errorf("light gets to %v when shut and %v when open", shut, open)
	}
}

func TestAYardHasOneFloorHoweverLarge(t *testing.T) {
	w := world.New(150, 150, make([]world.Tile, 150*150))
	rooms := newRooms(w)
	for c := range Cells(w, everything()) {
		if style := rooms.style(c); style != 0 {
			t.Fatalf("%v has style %d", c, style)
		}
	}
}

// countingArt notes which parts of it were asked for.
type countingArt struct{ drawn []image.Rectangle }

func (*countingArt) TileSize() image.Point  { return image.Pt(16, 16) }
func (a *countingArt) Draw(dst *image.RGBA) { a.drawn = append(a.drawn, dst.Rect) }

func TestALevelsArtIsPaintedOnceAndEditsShowThrough(t *testing.T) {
	art := &countingArt{}
	level := &levels.Level{Width: 200, Height: 200, Tiles: make([]world.Tile, 200*200), Art: art}
	w := world.New(level.Width, level.Height, level.Tiles)
	var g Ground
	g.Use(w, view.LevelOf(level))
	w.SetTile(geom.C(3, 3), world.Wall)
	for range 3 {
		g.Draw(ebiten.NewImage(640, 360), paint.Camera{Center: geom.V(32, 8), Zoom: 20, Width: 640, Height: 360})
	}
	if len(art.drawn) != 2 {
		t.Errorf("painted %v, want the two pieces in view", art.drawn)
	}
	if g.HasArt(geom.C(3, 3)) || !g.HasArt(geom.C(4, 3)) {
		t.Error("the picture should show on every tile but the edited one")
	}
}

func TestHalvingAveragesEachFourPixels(t *testing.T) {
	pix := []byte{0, 10, 255, 255, 4, 10, 255, 255, 8, 10, 255, 0, 12, 10, 255, 0}
	if halve(pix, 2); !slices.Equal(pix[:4], []byte{6, 10, 255, 128}) {
		t.Errorf("got %v", pix[:4])
	}
}
