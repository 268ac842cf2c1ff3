package art

import (
	"slices"
	"strings"

	"tiptoe/game/ui"
	"tiptoe/game/window/render/paint"
)

// keyColors starts with those that keyNames stand for.
var (
	keyNames  = [...]string{"red", "blue", "green", "gold", "yellow", "silver"}
	keyColors = [...]ui.Color{
		0xf0483eff, 0x4f9bffff, 0x62d955ff, 0xf2b632ff, 0xf5ea4eff, 0xd5dce8ff,
		0xb983ffff, 0xff8ad0ff, 0xff9455ff, 0x7fe3ffff, 0xc8e86aff, 0xf2e4c9ff, 0x8f8cffff,
	}
)

// KeyColor returns the colour of a key and of its doors. A key that is not
// named for a colour gets one of several others, always the same.
func KeyColor(name string) ui.Color {
	if i := slices.IndexFunc(keyNames[:], func(known string) bool { return strings.EqualFold(name, known) }); i >= 0 {
		return keyColors[i]
	}
	var sum uint
	for _, letter := range name {
		sum = sum*31 + uint(letter)
	}
	others := keyColors[len(keyNames):]
	return others[sum%uint(len(others))]
}

// wards gives each of keyColors a figure of its own, as the strokes x0, y0, x1, y1.
var wards = [len(keyColors)][]float32{
	{-1, -1, 1, 1, -1, 1, 1, -1},
	{-1, -0.6, 1, -0.6, -1, 0.6, 1, 0.6},
	{0, -1, 1, 0.8, 1, 0.8, -1, 0.8, -1, 0.8, 0, -1},
	{-1, 0, 1, 0, 0, -1, 0, 1},
	{-1, -0.8, 0, 1, 0, 1, 1, -0.8},
	{0, -1, 0, 1},
	{-0.9, -0.9, 0.9, -0.9, 0.9, -0.9, 0.9, 0.9, 0.9, 0.9, -0.9, 0.9, -0.9, 0.9, -0.9, -0.9},
	{-1, -0.9, 1, -0.9, 0, -0.9, 0, 1},
	{-0.6, -1, -0.6, 1, 0.6, -1, 0.6, 1},
	{-1, 1, 1, -1},
	{-0.7, -1, -0.7, 0.9, -0.7, 0.9, 0.9, 0.9},
	{-1, 0, 1, 0},
	{-1, -0.9, 1, -0.9, 1, -0.9, -1, 0.9, -1, 0.9, 1, 0.9},
}

// ward draws the figure that a key shares with its locks, so that they can be matched without their colour.
func (p Pen) ward(key ui.Color) {
	for s := range slices.Chunk(wards[max(slices.Index(keyColors[:], key), 0)], 4) {
		p.upright().line(s[0], s[1], s[2], s[3], 0.5, outline)
	}
}

// Gem draws a cut stone, the loot's emblem.
func (p Pen) Gem(c ui.Color) {
	p.polygon(outline, -0.3, -0.39, 0.3, -0.39, 0.54, -0.1, 0, 0.52, -0.54, -0.1)
	p.polygon(c, -0.26, -0.32, 0.26, -0.32, 0.45, -0.1, 0, 0.42, -0.45, -0.1)
	p.polygon(c.Mix(white, 0.65), -0.26, -0.32, 0, -0.32, -0.17, -0.1, -0.45, -0.1)
	p.polygon(c.Mix(white, 0.35), 0, -0.32, 0.17, -0.1, -0.17, -0.1)
	p.polygon(c.Mix(0x7a3c00ff, 0.4), 0.17, -0.1, 0.45, -0.1, 0, 0.42)
	p.polygon(c.Mix(0x7a3c00ff, 0.15), -0.45, -0.1, -0.17, -0.1, 0, 0.42)
}

// Loot draws a gem that hovers and glints.
func (p Pen) Loot(time float32) {
	p.glow(1.3, ui.Loot.Fade(0.38))
	p.shadow(0, 0.24, 0.16, 0.04, 0.05, 0.1)
	p = p.Moved(0, -0.08+0.04*paint.Wave(time*0.5))
	p.Scaled(0.68).Gem(ui.Loot)
	p.Moved(0.17, -0.18).Scaled(0.35 + 0.75*max(paint.Wave(time*0.45), 0)).turned(time * 20).glint()
}

// glint draws a star of four points.
func (p Pen) glint() {
	p.polygon(white, -0.26, 0, 0, -0.04, 0.26, 0, 0, 0.04)
	p.polygon(white, 0, -0.26, 0.04, 0, 0, 0.26, -0.04, 0)
}

// Key draws a key.
func (p Pen) Key(c ui.Color) {
	p = p.turned(-35)
	for _, layer := range [...]struct {
		width float32
		color ui.Color
	}{{0.22, outline}, {0.12, c}} {
		p.disc(-0.27, 0, 0.21+layer.width/2, layer.color)
		p.line(-0.08, 0, 0.42, 0, layer.width, layer.color)
		p.line(0.4, 0, 0.4, 0.17, layer.width, layer.color)
		p.line(0.22, 0, 0.22, 0.13, layer.width, layer.color)
	}
	p.Moved(-0.27, 0).Scaled(0.135).ward(c)
}

// LyingKey draws a key that waits to be taken.
func (p Pen) LyingKey(c ui.Color, time float32) {
	p.glow(1.1, c.Fade(0.4))
	p.Moved(0, 0.04*paint.Wave(time*0.5)).Scaled(0.72).Key(c)
}

// Coin draws a coin. Spin is 1 when it lies flat, and 0 when it is on edge.
func (p Pen) Coin(spin float32) {
	half := 0.08 + 0.32*spin
	p.box(0, 0, half+0.08, 0.48, 0.48, outline)
	p.box(0, 0, half, 0.4, 0.4, 0xe8c9a0ff)
	p.frame(0, 0, half*0.6, 0.24, 0.24, 0.08, 0xa87c4cff)
}

// FlyingCoin draws a coin at a height above its shadow.
func (p Pen) FlyingCoin(height, time float32) {
	p.shadow(0, 0, 0.08, 0.06, 0.08, 0)
	p.Moved(0, -height).Scaled(0.34 + 0.1*height).Coin(0.5 + 0.5*paint.Wave(time*7))
}

// Heart draws one point of health.
func (p Pen) Heart(c ui.Color) {
	p.line(-0.2, -0.14, -0.19, -0.13, 0.48, c)
	p.line(0.2, -0.14, 0.19, -0.13, 0.48, c)
	p.polygon(c, -0.37, 0.03, 0, -0.2, 0.37, 0.03, 0, 0.42)
}
