package tmx

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"strings"

	"tiptoe/ai/yamldoc"
	"tiptoe/levels/internal/files"
)

// maxTileSide is the most pixels that a cell may have across or down.
const maxTileSide = 4096

// Parse reads a map from its UTF-8 text, and its tilesets, templates and project
// from others. It reads no image. An error names the file, the line or layer, the
// cause and the remedy.
func Parse(name string, text []byte, others *files.Reader) (*Map, error) {
	l := &loader{
		name: name, files: others,
		tilesets: map[string]*tileset{}, templates: map[string]*template{}, sources: map[sourceKey]*source{},
	}
	defer l.unpacker.close()
	file, err := decode[fileMap](l, name, text)
	if err != nil {
		return nil, err
	}
	if err := checkHeader(file); err != nil {
		return nil, l.errorAt(file.Line, err.Error())
	}
	m := &Map{
		Width: file.Width, Height: file.Height, Class: file.Class, Properties: l.withDefaults(file.Class, "map", file.Properties), loader: l,
		tileSize: image.Pt(file.TileWidth, file.TileHeight), renderOrder: strings.ToLower(file.RenderOrder),
		background: parseColor(file.Background), Infinite: file.Infinite,
	}
	if m.tilesets, err = l.readTilesets(name, file.Tilesets); err != nil {
		return nil, l.wrapAt(file.Line, err)
	}
	if err := m.readLayers(file.Layers, nil); err != nil {
		return nil, err
	}
	if m.Infinite {
		m.fitChunks()
	}
	if err := checkSize(m.Width, m.Height); err != nil {
		return nil, l.errorAt(file.Line, err.Error())
	}
	// Objects come last, since their places depend on the origin.
	for _, layer := range m.Layers {
		if err := m.readObjects(layer); err != nil {
			return nil, err
		}
	}
	if l.classes.inherited > maxPoints {
		return nil, l.errorAt(0, errTooManyDefaults.Error())
	}
	if l.classes.unreadable != nil {
		m.warn(0, l.classes.unreadable.Error())
	}
	return m, nil
}

func checkHeader(file *fileMap) error {
	kind := strings.ToLower(cmp.Or(file.XMLName.Local, file.Type))
	switch orientation := strings.ToLower(file.Orientation); {
	case kind != "" && kind != "map":
		return fmt.Errorf("this is a %q file, not a Tiled map; open the map that uses it", yamldoc.Clip(kind))
	case orientation != "" && orientation != "orthogonal":
		return fmt.Errorf("the map's orientation is %s; only orthogonal maps can be played", yamldoc.Clip(orientation))
	case file.TileWidth == 0 && file.Layers == nil:
		return errors.New("this is not a Tiled map, as it has no tile size and no layers; save one from Tiled as .tmx or .tmj")
	case min(file.TileWidth, file.TileHeight) < 1 || max(file.TileWidth, file.TileHeight) > maxTileSide:
		return fmt.Errorf("tiles are %d x %d pixels; make them from 1 to the limit of %d a side", file.TileWidth, file.TileHeight, maxTileSide)
	case file.Infinite:
		return nil
	}
	return files.CheckSize(file.Width, file.Height)
}

func checkSize(width, height int) error {
	if width < 1 || height < 1 {
		return fmt.Errorf("%d x %d tiles is no size; give it at least one tile", width, height)
	}
	return files.CheckSize(width, height)
}

// fitChunks makes an infinite map span its chunks, if it has any.
func (m *Map) fitChunks() {
	var used image.Rectangle
	for _, layer := range m.Layers {
		for _, chunk := range layer.chunks {
			used = used.Union(chunk.area)
		}
	}
	if !used.Empty() {
		m.origin, m.Width, m.Height = used.Min, used.Dx(), used.Dy()
	}
}

// toPixels takes a place in a layer of the file to pixels from the map's top left.
func (m *Map) toPixels(layer *Layer) affine {
	return translate(layer.offset.X-float64(m.origin.X*m.tileSize.X), layer.offset.Y-float64(m.origin.Y*m.tileSize.Y))
}

func (m *Map) warn(line int, text string) {
	m.Warnings = append(m.Warnings, m.loader.errorAt(line, text).Error())
}
