package spec

import (
	"cmp"
	"image/color"
	"slices"
)

// Palette holds the colours of a place.
type Palette struct {
	// Wall is the top of the walls. Ground is a plain floor in the dark, and tints every other. Light is a lamp's.
	Wall, Ground, Light color.RGBA
	// Wood, Cloth and Trim are for floors and furniture that have no colour of their own.
	Wood, Cloth, Trim color.RGBA
}

// NamedPalette is one of the game's palettes.
type NamedPalette struct {
	Name string
	Palette
}

// Palettes lists the game's palettes. The first is the default.
var Palettes = []NamedPalette{
	paletteOf("night", 0x445071, 0x182036, 0xffc27a, 0xa97a4c, 0xa8435c, 0xe6bd6a),
	paletteOf("gallery", 0x747c94, 0x1a2234, 0xffe2b8, 0xb8976c, 0x35638f, 0xe6bd6a),
	paletteOf("manor", 0x5e4a52, 0x182230, 0xffbc70, 0x96603c, 0x3a7556, 0xd8b060),
	paletteOf("bank", 0x4c6a6c, 0x152430, 0xffdca0, 0x8c5c40, 0x2f7060, 0xe6c470),
	paletteOf("fortress", 0x585c68, 0x1a2030, 0xffb060, 0x96744e, 0x9c3c3c, 0xc8b070),
	paletteOf("ballroom", 0x625878, 0x1e1c3a, 0xffd494, 0xbc8a54, 0xa42c52, 0xf0cc74),
	paletteOf("market", 0x664a52, 0x1a1e3a, 0xffac6c, 0xa87446, 0xd0503c, 0xf4d27c),
	paletteOf("prison", 0x4c5856, 0x17222a, 0xe4ecc0, 0x84765e, 0x6c7884, 0xa4acb0),
	paletteOf("harbor", 0x405c74, 0x122436, 0xffcc88, 0x94785a, 0x3c6c9c, 0xdcd4b8),
	paletteOf("garden", 0x66705e, 0x142630, 0xffdc98, 0xa88c60, 0xc87c94, 0xf0e8d0),
	paletteOf("temple", 0x7c6c5c, 0x1e1e34, 0xffb864, 0x8c5434, 0x74409c, 0xf0c860),
	paletteOf("factory", 0x6c4c44, 0x1c1f2a, 0xffc890, 0x847058, 0x4c7478, 0xd8a03c),
	paletteOf("snow", 0x8494b4, 0x1c2842, 0xffd098, 0x90684c, 0xb43c44, 0xe8ecf4),
	paletteOf("desert", 0x8c7058, 0x222038, 0xffbc74, 0xa87c50, 0x2c8c94, 0xf0d488),
}

func paletteOf(name string, wall, ground, light, wood, cloth, trim uint32) NamedPalette {
	return NamedPalette{name, Palette{hex(wall), hex(ground), hex(light), hex(wood), hex(cloth), hex(trim)}}
}

func hex(rgb uint32) color.RGBA {
	return color.RGBA{uint8(rgb >> 16), uint8(rgb >> 8), uint8(rgb), 255}
}

// PaletteNamed returns one of [Palettes] by its name in lower case, or else the default.
func PaletteNamed(name string) Palette {
	return Palettes[max(slices.IndexFunc(Palettes, func(p NamedPalette) bool { return p.Name == name }), 0)].Palette
}

// PaletteNames lists the names of [Palettes].
func PaletteNames() (names []string) {
	for _, p := range Palettes {
		names = append(names, p.Name)
	}
	return names
}

// OrDefault returns the default palette in place of the zero one.
func (p Palette) OrDefault() Palette { return cmp.Or(p, Palettes[0].Palette) }

// FloorColor returns the colour of a floor in full white light.
func (p Palette) FloorColor(floor Piece) color.RGBA {
	if floor.Kind.Type().IsWooden {
		return cmp.Or(floor.Color, p.Wood)
	}
	return cmp.Or(floor.Color, floor.Kind.Type().Color, p.Cloth)
}
