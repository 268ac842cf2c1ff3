package levels

import (
	"iter"
	"slices"

	"tiptoe/levels/spec"
)

// How a level looks. Package spec documents each type.
//
//nolint:revive // One comment serves all the aliases.
type (
	Decor     = spec.Decor
	DecorKind = spec.DecorKind
	DecorType = spec.DecorType
	Piece     = spec.Piece
	Patch     = spec.Patch
	Palette   = spec.Palette
	Costume   = spec.Costume
)

// The values of [Look].Costume.
const (
	Gown      = spec.Gown
	Tails     = spec.Tails
	Harlequin = spec.Harlequin
	Apron     = spec.Apron
	Stripes   = spec.Stripes
	Robe      = spec.Robe
	Hawker    = spec.Hawker
	Sailor    = spec.Sailor
	Bearer    = spec.Bearer
)

// Costumes lists the costumes that a [Look] can have.
func Costumes() []Costume { return slices.Clone(spec.Costumes) }

// DecorTypes lists the kinds of floor and furniture, by [DecorKind].
func DecorTypes() []DecorType { return slices.Clone(spec.DecorTypes) }

// DecorNamed returns the kind of floor or furniture that a word in lower case stands for, or 0.
func DecorNamed(word string) DecorKind { return spec.DecorNamed(word) }

// PaletteNamed returns one of the game's palettes by its name in lower case, or else the default.
func PaletteNamed(name string) Palette { return spec.PaletteNamed(name) }

// Patches divides floors or furniture into rectangles, as [spec.Patches] does.
func Patches(layer []Piece, width int, longest func(DecorKind) int) iter.Seq[Patch] {
	return spec.Patches(layer, width, longest)
}
