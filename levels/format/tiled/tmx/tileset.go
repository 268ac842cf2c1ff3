package tmx

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"sort"
	"strings"
)

// The top bits of a global tile ID. The fourth turns tiles of hexagonal maps, and is cleared too.
const (
	flipAcross   = 1 << 31
	flipDown     = 1 << 30
	flipDiagonal = 1 << 29
	flipFlags    = 0xF << 28
)

type tileset struct {
	file *fileTileset
	// sheet is the image that all tiles are cut from, or nil for a collection of images.
	sheet *source
	// tiles holds the tiles that the file describes. The others are all plain.
	tiles map[uint32]*Tile
	plain Tile
}

// tilesets is in order of first global ID.
type tilesets []tilesetRef

type tilesetRef struct {
	first uint32
	*tileset
}

// find returns the tileset of a global ID and the ID within it. A tileset
// without tiles or images stands in for one that is missing.
func (sets tilesets) find(gid uint32) (*tileset, uint32) {
	gid &^= flipFlags
	set := sets[sort.Search(len(sets), func(i int) bool { return sets[i].first > gid })-1]
	return set.tileset, gid - set.first
}

func (sets tilesets) tile(gid uint32) *Tile {
	set, id := sets.find(gid)
	return set.tile(id)
}

func (s *tileset) tile(id uint32) *Tile { return cmp.Or(s.tiles[id], &s.plain) }

func (l *loader) readTilesets(from string, list []*fileTileset) (tilesets, error) {
	sets := tilesets{{0, l.newTileset(from, &fileTileset{})}}
	for _, file := range withoutNulls(list) {
		if file.Source == "" {
			sets = append(sets, tilesetRef{max(file.FirstGID, 1), l.newTileset(from, file)})
			continue
		}
		set, err := external(l, l.tilesets, from, file.Source, func(name string, file *fileTileset) (*tileset, error) {
			return l.newTileset(name, file), nil
		})
		if err != nil {
			return nil, fmt.Errorf("cannot read a tileset: %w", err)
		}
		sets = append(sets, tilesetRef{max(file.FirstGID, 1), set})
	}
	slices.SortStableFunc(sets, func(a, b tilesetRef) int { return cmp.Compare(a.first, b.first) })
	return sets, nil
}

func (l *loader) newTileset(name string, file *fileTileset) *tileset {
	set := &tileset{file: file, sheet: l.source(name, file.fileImage), tiles: map[uint32]*Tile{}}
	set.plain = Tile{part: image.Rect(0, 0, clampSide(file.TileWidth), clampSide(file.TileHeight))}
	for id, properties := range file.TileProperties {
		set.tiles[id] = &Tile{Properties: properties, part: set.plain.part}
	}
	folder := l.folderOf(name)
	for _, from := range withoutNulls(file.Tiles) {
		from.Properties.rebase(folder)
		tile := &Tile{
			Class: cmp.Or(from.Class, from.Type), Properties: slices.Concat(set.tile(from.ID).Properties, from.Properties),
			source: l.source(name, from.fileImage), part: set.plain.part, collisions: withoutNulls(from.ObjectGroup.Objects),
		}
		tile.Properties = l.withDefaults(tile.Class, "tile", tile.Properties)
		if tile.source != nil {
			size := image.Pt(clampSide(cmp.Or(from.Width, tile.source.size.X)), clampSide(cmp.Or(from.Height, tile.source.size.Y)))
			tile.part = image.Rectangle{Max: size}.Add(image.Pt(clampSide(from.X), clampSide(from.Y)))
		}
		if len(from.Animation) > 0 {
			tile.firstFrame = &from.Animation[0].TileID
		}
		set.tiles[from.ID] = tile
	}
	return set
}

// clampSide bounds a length in pixels, so that products cannot overflow.
func clampSide(pixels int) int { return min(max(pixels, 0), 1<<15) }

// anchor is the point of a tile object that its x and y give, as shares of its size.
func (s *tileset) anchor() point {
	alignment := strings.ToLower(s.file.Alignment)
	if alignment == "" || alignment == "unspecified" {
		alignment = "bottomleft"
	}
	share := func(low, high string) float64 {
		switch {
		case strings.Contains(alignment, low):
			return 0
		case strings.Contains(alignment, high):
			return 1
		}
		return 0.5
	}
	return point{share("left", "right"), share("top", "bottom")}
}

// fit takes the pixels of a tile into a box of some size at the origin, flipped as a global ID says.
func (s *tileset) fit(tile image.Point, box point, gid uint32) affine {
	size := point{float64(max(tile.X, 1)), float64(max(tile.Y, 1))}
	stretch := point{box.X / size.X, box.Y / size.Y}
	if strings.EqualFold(s.file.FillMode, "preserve-aspect-fit") {
		stretch.X = min(stretch.X, stretch.Y)
		stretch.Y = stretch.X
	}
	place, centre := translate(mul(size.X, -0.5), mul(size.Y, -0.5)).then(scale(stretch.X, stretch.Y)), point{mul(box.X, 0.5), mul(box.Y, 0.5)}
	if gid&flipDiagonal != 0 { // The turned tile keeps its bottom left corner.
		place, centre = place.then(affine{xy: 1, yx: 1}), point{centre.Y, box.Y - centre.X}
	}
	if gid&flipAcross != 0 {
		place = place.then(scale(-1, 1))
	}
	if gid&flipDown != 0 {
		place = place.then(scale(1, -1))
	}
	return place.then(translate(centre.X+mul(s.file.TileOffset.X, stretch.X), centre.Y+mul(s.file.TileOffset.Y, stretch.Y)))
}
