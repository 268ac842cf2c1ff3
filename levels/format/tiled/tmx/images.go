package tmx

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/draw"
	_ "image/gif" // Tiled takes all of these formats.
	_ "image/jpeg"
	_ "image/png"
	"slices"

	_ "golang.org/x/image/bmp" // And these.
	_ "golang.org/x/image/webp"

	"tiptoe/levels/internal/files"
)

// The most pixels in one image, and in all the images of a map.
const (
	maxPixels      = files.MaxBytes / 4
	maxTotalPixels = 3 * maxPixels
)

var errHugeImage = errors.New("decompressed, it is past the limit of 64 MiB an image or 192 MiB for all; use smaller images")

type sourceKey struct{ from, ref, transparent, embedded string }

// source is an image that a file refers to.
type source struct {
	sourceKey
	// size is as the file gives it, which it need not.
	size image.Point
	// pixels is nil until a picture needs the image, and stays so if it could not be read.
	pixels *image.RGBA
	tried  bool
}

// source returns nil if the file names no image.
func (l *loader) source(from string, file fileImage) *source {
	key, size := sourceKey{from: from, ref: file.Image, transparent: file.TransparentColor}, image.Pt(file.ImageWidth, file.ImageHeight)
	if e := file.Element; e != nil {
		key, size = sourceKey{from, e.Source, e.Trans, string(valueOr(e.Data, fileCells{}).Text)}, image.Pt(e.Width, e.Height)
	}
	if key.ref == "" && key.embedded == "" {
		return nil
	}
	if l.sources[key] == nil {
		l.sources[key] = &source{sourceKey: key, size: size}
	}
	return l.sources[key]
}

func (l *loader) readImage(s *source) (name string, data []byte, err error) {
	if s.ref == "" {
		data, err = fromBase64([]byte(s.embedded))
		return "an embedded image", data, err
	}
	if name, err = l.files.Beside(s.from, s.ref); err == nil {
		data, err = l.files.Read(name)
	}
	return name, data, err
}

func (l *loader) load(s *source) error {
	name, data, err := l.readImage(s)
	if err != nil {
		return err
	}
	config, _, err := image.DecodeConfig(bytes.NewReader(data))
	if err == nil {
		pixels := int64(config.Width) * int64(config.Height)
		if l.pixels += pixels; pixels > maxPixels || l.pixels > maxTotalPixels {
			return fmt.Errorf("%s is %d x %d pixels: %w", name, config.Width, config.Height, errHugeImage)
		}
		s.pixels, err = decodeImage(data)
	}
	if err != nil {
		return fmt.Errorf("%s: %w; save it as PNG", name, err)
	}
	if key := parseColor(s.transparent); key.A == 255 {
		for pixel := range slices.Chunk(s.pixels.Pix, 4) {
			if [4]uint8(pixel) == [4]uint8{key.R, key.G, key.B, key.A} {
				clear(pixel)
			}
		}
	}
	return nil
}

func decodeImage(data []byte) (*image.RGBA, error) {
	decoded, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	pixels := image.NewRGBA(image.Rectangle{Max: decoded.Bounds().Size()})
	draw.Draw(pixels, pixels.Rect, decoded, decoded.Bounds().Min, draw.Src)
	return pixels, nil
}

// imageOf returns the image of a tile, or nil if it has none.
func (s *tileset) imageOf(id uint32) (*source, uint32) {
	id = valueOr(s.tile(id).firstFrame, id)
	return cmp.Or(s.tile(id).source, s.sheet), id
}

// part returns a tile's place in its image, which is loaded. It is empty if the image has no such tile.
func (s *tileset) part(id uint32, pixels *image.RGBA) image.Rectangle {
	tile := s.tile(id)
	if tile.source != nil {
		return cmp.Or(tile.part, pixels.Rect).Intersect(pixels.Rect)
	}
	margin, spacing := clampSide(s.file.Margin), clampSide(s.file.Spacing)
	step := tile.part.Size().Add(image.Pt(spacing, spacing))
	// Tiled goes by the image, if that has changed since the columns were counted.
	columns := max((pixels.Rect.Dx()-margin+spacing)/max(step.X, 1), 1)
	corner := image.Pt(margin+int(id)%columns*step.X, margin+min(int(id)/columns, pixels.Rect.Dy())*step.Y)
	return tile.part.Add(corner).Intersect(pixels.Rect)
}
