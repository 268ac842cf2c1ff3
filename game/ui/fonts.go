package ui

import (
	"bytes"
	"math"

	"github.com/hajimehoshi/ebiten/v2/text/v2"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/goregular"
)

// Font selects a typeface.
type Font uint8

// The typefaces.
const (
	Regular Font = iota
	Medium
	Bold
	Mono
)

// Fonts loads typefaces when first used, and keeps their glyphs. The zero value is ready.
type Fonts struct {
	sources [Mono + 1]*text.GoTextFaceSource
	faces   map[faceKey]text.Face
}

type faceKey struct {
	font   Font
	pixels int
}

// Pen returns a left-aligned pen of a size in pixels. The size is rounded, so that a
// smooth zoom does not draw every glyph anew each frame.
func (f *Fonts) Pen(font Font, pixels float32, ink Color) Pen {
	key := faceKey{font, max(1, int(math.Round(float64(pixels))))}
	if f.faces[key] == nil {
		if f.faces == nil {
			f.faces = map[faceKey]text.Face{}
		}
		f.faces[key] = &text.GoTextFace{Source: f.source(font), Size: float64(key.pixels)}
	}
	return Pen{Face: f.faces[key], Ink: ink}
}

func (f *Fonts) source(font Font) *text.GoTextFaceSource {
	if f.sources[font] == nil {
		files := [...][]byte{Regular: goregular.TTF, Medium: gomedium.TTF, Bold: gobold.TTF, Mono: gomono.TTF}
		source, err := text.NewGoTextFaceSource(bytes.NewReader(files[font]))
		if err != nil {
			panic("ui: a built-in font does not parse: " + err.Error())
		}
		f.sources[font] = source
	}
	return f.sources[font]
}
