package ui

import (
	"image"
	"math"

	eimage "github.com/ebitenui/ebitenui/image"
	"github.com/hajimehoshi/ebiten/v2"
)

// Theme makes widgets at one scale.
type Theme struct {
	// Scale is the number of pixels in a point.
	Scale float32
	// Room is the space that a [Dialog] has, in points.
	Room image.Point
	// The pens, from the largest. Code has letters of one width.
	Title, Head, Body, Strong, Small, Code Pen
	// OnPress is called whenever a control is worked, to make a sound.
	OnPress func()

	metrics
	boxes   map[boxKey]*eimage.NineSlice
	wrapped map[wrapKey][]string
}

// metrics are the lengths, in points, by which a menu and a debugger differ.
type metrics struct{ text, title, control, gap, padding, radius float32 }

type boxKey struct {
	fill, edge Color
	radius     int
}

// ample is the room of a theme that knows of no window.
var ample = image.Pt(1<<16, 1<<16)

// NewTheme returns the roomy theme of the menus.
func NewTheme(fonts *Fonts, scale float32) *Theme { return NewThemeIn(fonts, scale, ample) }

// NewThemeIn is [NewTheme] for a window with so much [Room]. In a small one it has less space between things, and controls that suit a thumb.
func NewThemeIn(fonts *Fonts, scale float32, room image.Point) *Theme {
	m := metrics{text: 17, title: 30.6, control: 42, gap: 8, padding: 24, radius: 8}
	if isCompact(room) {
		m = metrics{text: 17, title: 24, control: 46, gap: 6, padding: 12, radius: 8}
	}
	return newTheme(fonts, scale, room, m)
}

// NewDenseTheme returns the same look with small text and tight spacing.
func NewDenseTheme(fonts *Fonts, scale float32) *Theme {
	return newTheme(fonts, scale, ample, metrics{text: 13, title: 23.4, control: 22, gap: 4, padding: 8, radius: 4})
}

func newTheme(fonts *Fonts, scale float32, room image.Point, m metrics) *Theme {
	size := m.text * scale
	return &Theme{
		Scale:   scale,
		Room:    room,
		Title:   fonts.Pen(Bold, m.title*scale, Paper),
		Head:    fonts.Pen(Bold, size*1.1, Lamp),
		Body:    fonts.Pen(Regular, size, Paper),
		Strong:  fonts.Pen(Medium, size, Paper),
		Small:   fonts.Pen(Regular, size*0.86, Muted),
		Code:    fonts.Pen(Mono, size*0.9, Paper),
		OnPress: func() {},
		metrics: m,
		boxes:   map[boxKey]*eimage.NineSlice{},
		wrapped: map[wrapKey][]string{},
	}
}

// Px converts points to whole pixels.
func (t *Theme) Px(points float32) int { return int(math.Round(float64(points * t.Scale))) }

// Box draws a rounded rectangle with a thin edge. Either colour may be
// [Nothing]. Each pair of colours is kept, so animate with [Theme.FadedBox].
func (t *Theme) Box(dst *ebiten.Image, area image.Rectangle, fill, edge Color) {
	t.FadedBox(dst, area, fill, edge, 1)
}

// FadedBox is [Theme.Box] at an opacity from 0 to 1.
func (t *Theme) FadedBox(dst *ebiten.Image, area image.Rectangle, fill, edge Color, opacity float32) {
	t.rounded(dst, area, boxKey{fill, edge, t.Px(t.radius)}, opacity)
}

// Pill draws a rectangle with round ends, or a disc in a square area.
func (t *Theme) Pill(dst *ebiten.Image, area image.Rectangle, fill Color) {
	t.rounded(dst, area, boxKey{fill, Nothing, math.MaxInt}, 1)
}

func (t *Theme) rounded(dst *ebiten.Image, area image.Rectangle, key boxKey, opacity float32) {
	if area.Empty() {
		return
	}
	key.radius = min(key.radius, area.Dx()/2, area.Dy()/2)
	t.nineSlice(key).Draw(dst, area.Dx(), area.Dy(), func(op *ebiten.DrawImageOptions) {
		op.GeoM.Translate(float64(area.Min.X), float64(area.Min.Y))
		op.ColorScale.ScaleAlpha(opacity)
	})
}

func (t *Theme) background(fill, edge Color) *eimage.NineSlice {
	return t.nineSlice(boxKey{fill, edge, t.Px(t.radius)})
}

// nineSlice paints a box's corners around a single middle pixel.
func (t *Theme) nineSlice(key boxKey) *eimage.NineSlice {
	if box := t.boxes[key]; box != nil {
		return box
	}
	side, line := 2*key.radius+1, float32(max(1, t.Px(1)))
	picture := image.NewRGBA(image.Rect(0, 0, side, side))
	for y := range side {
		for x := range side {
			depth := float32(key.radius+1) - float32(math.Hypot(float64(x-key.radius), float64(y-key.radius)))
			ink := key.fill
			if key.edge != Nothing {
				inner := key.fill
				if inner == Nothing {
					inner = key.edge.Fade(0)
				}
				ink = key.edge.Mix(inner, depth-line)
			}
			picture.Set(x, y, ink.Fade(depth))
		}
	}
	t.boxes[key] = eimage.NewNineSliceSimple(ebiten.NewImageFromImage(picture), key.radius, 1)
	return t.boxes[key]
}
