package tmx

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"slices"
)

// Picture is a map ready to be drawn. It never changes, and may be drawn from any goroutine.
type Picture struct {
	m      *Map
	layers []drawnLayer
	// stamps holds how each global ID in use is drawn in a cell at the origin.
	stamps map[uint32]stamp
}

type drawnLayer struct {
	*Layer
	// reach bounds the layer's stamps, in a cell at the origin.
	reach   image.Rectangle
	sprites []sprite
}

// sprite is a tile object.
type sprite struct {
	stamp
	paint paint
}

// Picture loads the images of the visible layers, with the tile objects for
// which drawn is true. It returns nil if there is nothing to draw, or if a tile's
// image cannot be read; the map's Warnings then say why. Only an image past
// the limits is an error.
func (m *Map) Picture(drawn func(*Object) bool) (*Picture, error) {
	b := pictureBuilder{Picture: &Picture{m: m, stamps: map[uint32]stamp{}}}
	for _, layer := range m.Layers {
		if layer.visible {
			b.addLayer(layer, drawn)
		}
	}
	if b.err != nil || b.incomplete || len(b.layers) == 0 {
		return nil, b.err
	}
	return b.Picture, nil
}

type pictureBuilder struct {
	*Picture
	incomplete, warnedOfMissingTile bool
	err                             error
}

func (b *pictureBuilder) addLayer(layer *Layer, drawn func(*Object) bool) {
	d := drawnLayer{Layer: layer}
	var last uint32
	for _, chunk := range layer.chunks {
		for _, gid := range chunk.gids {
			if gid != last && gid&^flipFlags != 0 {
				d.reach, last = d.reach.Union(b.cellStamp(layer, gid).bounds), gid
			}
		}
	}
	objects := slices.DeleteFunc(slices.Clone(layer.Objects), func(o *Object) bool { return o.Tile == nil || !o.visible || !drawn(o) })
	if !layer.byIndex {
		slices.SortStableFunc(objects, func(a, b *Object) int { return cmp.Compare(a.y, b.y) })
	}
	for _, o := range objects {
		if pixels, part := b.tile(layer, o.set, o.gid&^flipFlags); pixels != nil {
			place := o.set.fit(part.Size(), o.box, o.gid).then(o.toMap)
			d.sprites = append(d.sprites, sprite{newStamp(pixels, part, place), layer.paint.faded(o.opacity)})
		}
	}
	hasBackdrop := layer.backdrop != nil && b.load(layer, layer.backdrop, "the layer is left out")
	if hasBackdrop || !d.reach.Empty() || len(d.sprites) > 0 {
		b.layers = append(b.layers, d)
	}
}

func (b *pictureBuilder) cellStamp(layer *Layer, gid uint32) stamp {
	s, known := b.stamps[gid]
	if known {
		return s
	}
	set, id := b.m.tilesets.find(gid)
	pixels, part := b.tile(layer, set, id)
	if pixels == nil {
		return s
	}
	size := part.Size()
	if set.file.RenderSize == "grid" {
		size = b.m.tileSize
	}
	// A tile of another size than its cell shares the cell's bottom left corner.
	place := set.fit(part.Size(), point{float64(size.X), float64(size.Y)}, gid).then(translate(0, float64(b.m.tileSize.Y-size.Y)))
	b.stamps[gid] = newStamp(pixels, part, place)
	return b.stamps[gid]
}

// tile returns a tile's image and its place in it, or nil.
func (b *pictureBuilder) tile(layer *Layer, set *tileset, id uint32) (*image.RGBA, image.Rectangle) {
	source, id := set.imageOf(id)
	if source != nil {
		if !b.load(layer, source, "the map gets the default look") {
			b.incomplete = true
			return nil, image.Rectangle{}
		}
		if part := set.part(id, source.pixels); !part.Empty() {
			return source.pixels, part
		}
	}
	if !b.warnedOfMissingTile {
		b.warnedOfMissingTile = true
		b.m.warn(layer.line, fmt.Sprintf("%v uses a tile that has no picture in any tileset; add the tileset, or erase the tile", layer))
	}
	return nil, image.Rectangle{}
}

// load reports whether an image can be drawn, and warns once if it cannot.
func (b *pictureBuilder) load(layer *Layer, s *source, otherwise string) bool {
	if !s.tried && b.err == nil {
		s.tried = true
		switch err := b.m.loader.load(s); {
		case errors.Is(err, errHugeImage):
			b.err = b.m.loader.errorAt(layer.line, fmt.Sprintf("%v: %v", layer, err))
		case err != nil:
			b.m.warn(layer.line, fmt.Sprintf("%v: a picture is missing, so %s: %v", layer, otherwise, err))
		}
	}
	return s.pixels != nil
}
