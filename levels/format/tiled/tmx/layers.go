package tmx

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"image/color"
	"strconv"
	"strings"

	"tiptoe/ai/geom"
	"tiptoe/ai/yamldoc"
)

// chunk is a rectangle of global tile IDs with their flip flags. A layer of a finite map is one chunk.
type chunk struct {
	area image.Rectangle
	gids []uint32
}

// String names the layer for a message.
func (l *Layer) String() string {
	if l.Name == "" {
		return "an unnamed layer"
	}
	return fmt.Sprintf("layer %q", yamldoc.Clip(l.Name))
}

func (m *Map) newLayer(file *fileLayer, group *Layer) *Layer {
	layer := &Layer{
		Name: file.Name, Class: file.Class, Properties: m.loader.withDefaults(file.Class, "layer", file.Properties), Group: group, line: file.Line,
		offset: point{file.OffsetX, file.OffsetY}, visible: valueOr(file.Visible, true),
		byIndex: strings.EqualFold(file.DrawOrder, "index"), repeats: [2]bool{file.RepeatX, file.RepeatY},
	}
	mode := strings.ToLower(cmp.Or(file.Mode, "normal"))
	if layer.paint.mode = blendModes[mode]; layer.paint.mode == nil && mode != "normal" {
		m.warn(file.Line, fmt.Sprintf("%v has the unknown blend mode %q and is drawn normally; choose another", layer, yamldoc.Clip(mode)))
	}
	tint := parseColor(cmp.Or(file.Tint, "#ffffff"))
	for i, channel := range [...]uint8{tint.R, tint.G, tint.B, tint.A} {
		layer.paint.tint[i] = float64(channel) / 255 * clamp(valueOr(file.Opacity, 1), 0, 1)
	}
	if group != nil {
		layer.offset = point{layer.offset.X + group.offset.X, layer.offset.Y + group.offset.Y}
		layer.visible = layer.visible && group.visible
		for i := range layer.paint.tint {
			layer.paint.tint[i] *= group.paint.tint[i]
		}
	}
	return layer
}

func valueOr[T any](value *T, otherwise T) T {
	if value == nil {
		return otherwise
	}
	return *value
}

// parseColor reads #RRGGBB or #AARRGGBB. Anything else is transparent.
func parseColor(text string) color.RGBA {
	text = strings.TrimPrefix(text, "#")
	if len(text) == 6 {
		text = "ff" + text
	}
	argb, err := strconv.ParseUint(text, 16, 32)
	if err != nil {
		return color.RGBA{}
	}
	r, g, b, a := color.NRGBA{uint8(argb >> 16), uint8(argb >> 8), uint8(argb), uint8(argb >> 24)}.RGBA()
	return color.RGBA{uint8(r >> 8), uint8(g >> 8), uint8(b >> 8), uint8(a >> 8)}
}

func (m *Map) readLayers(list []*fileLayer, group *Layer) error {
	for _, file := range withoutNulls(list) {
		layer := m.newLayer(file, group)
		switch kind := strings.ToLower(cmp.Or(file.XMLName.Local, file.Type)); kind {
		case "group":
			if err := m.readLayers(file.Layers, layer); err != nil {
				return err
			}
			continue
		case "layer", "tilelayer":
			if err := m.readCells(layer, file); err != nil {
				return m.loader.errorAt(file.Line, fmt.Sprintf("%v: %v", layer, err))
			}
		case "objectgroup":
			layer.unread = file.Objects
		case "imagelayer":
			// Before Tiled 0.15 its offset was written as x and y.
			layer.offset = point{layer.offset.X + float64(file.X), layer.offset.Y + float64(file.Y)}
			layer.backdrop = m.loader.source(m.loader.name, file.fileImage)
		case "editorsettings":
			continue
		default:
			m.warn(file.Line, fmt.Sprintf("%v is of the unknown type %q and was left out; use tile, object and image layers", layer, yamldoc.Clip(kind)))
			continue
		}
		m.Layers = append(m.Layers, layer)
	}
	return nil
}

func (m *Map) readCells(layer *Layer, file *fileLayer) error {
	cells := valueOr(file.Data, file.fileCells)
	chunks := withoutNulls(cells.Chunks)
	// An empty layer of an infinite map has no chunks, but keeps the map's nominal size.
	if len(chunks) == 0 && (len(bytes.TrimSpace(cells.Text)) > 0 || !m.Infinite) {
		chunks = []*fileChunk{{file.X, file.Y, cmp.Or(file.Width, m.Width), cmp.Or(file.Height, m.Height), cells.Text}}
	}
	for _, part := range chunks {
		gids, err := m.loader.unpacker.cells(part, cells.Encoding, cells.Compression)
		if err != nil {
			if len(cells.Chunks) > 0 {
				return fmt.Errorf("the chunk at [%d, %d]: %w", part.X, part.Y, err)
			}
			return err
		}
		before := layer.Cells
		for _, gid := range gids {
			if gid&^flipFlags != 0 {
				layer.Cells++
			}
		}
		if layer.Cells > before {
			layer.chunks = append(layer.chunks, chunk{image.Rect(0, 0, part.Width, part.Height).Add(image.Pt(part.X, part.Y)), gids})
		}
	}
	m.Cells += layer.Cells
	return nil
}

// EachCell visits the non-empty cells of the tile layers, bottom layer first. A
// layer's offset moves its tiles to the cells whose centres they cover, and
// those that fall off the map are left out.
func (m *Map) EachCell(visit func(layer *Layer, at geom.Cell, tile *Tile)) {
	whole := image.Rect(0, 0, m.Width, m.Height)
	for _, layer := range m.Layers {
		shift := image.Pt(firstCentre(layer.offset.X/float64(m.tileSize.X)), firstCentre(layer.offset.Y/float64(m.tileSize.Y))).Sub(m.origin)
		for _, chunk := range layer.chunks {
			area := chunk.area.Add(shift)
			part := area.Intersect(whole)
			for y := part.Min.Y; y < part.Max.Y; y++ {
				for x := part.Min.X; x < part.Max.X; x++ {
					if gid := chunk.gids[(y-area.Min.Y)*area.Dx()+x-area.Min.X]; gid&^flipFlags != 0 {
						visit(layer, geom.C(x, y), m.tilesets.tile(gid))
					}
				}
			}
		}
	}
}
