package ui

import "image/color"

// Color is 0xRRGGBBAA, not premultiplied. It implements color.Color.
type Color uint32

// The night's blue-greys, darkest first, and the colours of text on them.
const (
	Night   Color = 0x090d16ff // Behind everything, and text on an accent.
	Deep    Color = 0x111827ff // Panels.
	Slate   Color = 0x1c273bff // Controls at rest.
	Steel   Color = 0x2b3a55ff // Edges, and controls under the cursor.
	Faint   Color = 0x64748fff // Text that is disabled or matters least.
	Muted   Color = 0x9aa9c2ff // Secondary text.
	Paper   Color = 0xe9eef7ff // Text.
	Nothing Color = 0
)

// The accents. Each means one thing wherever it appears.
const (
	Lamp    Color = 0xffc27aff // Light, and whatever has the focus.
	Player  Color = 0x4fe0c6ff
	Loot    Color = 0xffd84aff
	Caution Color = 0xff9f43ff // Suspicion and warnings.
	Danger  Color = 0xff5468ff
)

// RGBA implements color.Color.
func (c Color) RGBA() (r, g, b, a uint32) { return c.NRGBA().RGBA() }

// NRGBA returns the colour as the standard library keeps it.
func (c Color) NRGBA() color.NRGBA {
	return color.NRGBA{R: uint8(c >> 24), G: uint8(c >> 16), B: uint8(c >> 8), A: uint8(c)}
}

// Fade returns c with its opacity multiplied by share, which is held to 0..1.
func (c Color) Fade(share float32) Color { return c.Mix(c&^0xff, 1-share) }

// Mix returns the colour that lies the given share, held to 0..1, of the way to other.
func (c Color) Mix(other Color, share float32) Color {
	share = min(max(share, 0), 1)
	var mixed Color
	for shift := 0; shift < 32; shift += 8 {
		from, to := float32(c>>shift&0xff), float32(other>>shift&0xff)
		mixed |= Color(from+(to-from)*share+0.5) << shift
	}
	return mixed
}
