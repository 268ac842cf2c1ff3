package terrain

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"tiptoe/ai/geom"
	"tiptoe/game/sim/view"
	"tiptoe/world"
)

const (
	// firstLights is how many chunks may get their first lamplight in a frame.
	firstLights = 12
	// lightFrames is how long a chunk's lamplight is trusted. One chunk a frame is then measured again.
	lightFrames = 90
)

// tileMap is the map at one texel a tile, inside a ring of wall. Its chunks are made when first shown.
type tileMap struct {
	world world.Reader
	level view.Level
	rooms *rooms
	// colors is nil for a level without decor.
	image, colors *ebiten.Image
	columns, rows int
	chunks        []*chunk
	frame         int
}

func newTileMap(w world.Reader, level view.Level) *tileMap {
	width, height := w.Size()
	c := &tileMap{world: w, level: level, rooms: newRooms(w), columns: (width+1)/chunkTiles + 1, rows: (height+1)/chunkTiles + 1, frame: 1}
	c.chunks = make([]*chunk, c.columns*c.rows)
	// It has a texture of its own, since it is changed in place.
	c.image = ebiten.NewImageWithOptions(image.Rect(0, 0, c.columns*chunkTiles, c.rows*chunkTiles), &ebiten.NewImageOptions{Unmanaged: true})
	if level.IsDecorated() {
		c.colors = ebiten.NewImageWithOptions(c.image.Bounds(), &ebiten.NewImageOptions{Unmanaged: true})
	}
	return c
}

func (c *tileMap) release() {
	if c.image.Deallocate(); c.colors != nil {
		c.colors.Deallocate()
	}
}

// source returns where an area of the map lies in the image.
func (c *tileMap) source(area geom.Rect) geom.Rect {
	ring := geom.V(1, 1)
	return geom.Rect{Min: area.Min.Add(ring), Max: area.Max.Add(ring)}
}

// span returns the chunks that an area touches.
func (c *tileMap) span(area geom.Rect) image.Rectangle {
	return blocks(c.source(area), geom.V(chunkTiles, chunkTiles), c.columns, c.rows)
}

// blocks returns the part of a grid of blocks that an area touches.
func blocks(area geom.Rect, size geom.Vec, columns, rows int) image.Rectangle {
	index := func(at, size float32, count int) int { return int(min(max(at/size, 0), float32(count))) }
	return image.Rect(
		index(area.Min.X, size.X, columns), index(area.Min.Y, size.Y, rows),
		index(area.Max.X+size.X, size.X, columns), index(area.Max.Y+size.Y, size.Y, rows))
}

// update brings the tiles of an area up to date at once, and if lit its lamplight by and by.
func (c *tileMap) update(area geom.Rect, lit bool) {
	c.frame++
	span, lights := c.span(area), firstLights
	var stalest *chunk
	for y := span.Min.Y; y < span.Max.Y; y++ {
		for x := span.Min.X; x < span.Max.X; x++ {
			part := c.current(x, y)
			if lit && part.litAt == 0 && lights > 0 {
				lights--
				c.light(part)
			}
			if stalest == nil || part.litAt < stalest.litAt {
				stalest = part
			}
		}
	}
	if lit && stalest != nil && c.frame-stalest.litAt > lightFrames {
		c.light(stalest)
	}
}

func (c *tileMap) current(x, y int) *chunk {
	part := c.chunks[y*c.columns+x]
	fresh := part == nil
	if fresh {
		part = &chunk{corner: geom.C(x*chunkTiles-1, y*chunkTiles-1)}
		c.chunks[y*c.columns+x] = part
	}
	if (fresh || part.version != c.world.Version()) && (part.read(c.world, c.level) || fresh) {
		part.shape(c.rooms)
		if c.colors != nil {
			part.lay(c.world, c.level)
			part.upload(c.colors, part.colors)
		}
		part.litAt = 0
		part.upload(c.image, part.texels[:])
	}
	return part
}

func (c *tileMap) light(part *chunk) {
	part.litAt = c.frame
	if part.light(c.world) {
		part.upload(c.image, part.texels[:])
	}
}

// invalidateLight has the lamplight of an area measured again as soon as it is shown.
func (c *tileMap) invalidateLight(area geom.Rect) {
	span := c.span(area)
	for y := span.Min.Y; y < span.Max.Y; y++ {
		for _, part := range c.chunks[y*c.columns:][span.Min.X:span.Max.X] {
			if part != nil {
				part.litAt = 0
			}
		}
	}
}

func (c *chunk) upload(to *ebiten.Image, texels []byte) {
	corner := image.Pt(int(c.corner.X)+1, int(c.corner.Y)+1)
	area := to.RecyclableSubImage(image.Rect(0, 0, chunkTiles, chunkTiles).Add(corner))
	area.WritePixels(texels)
	area.Recycle()
}
