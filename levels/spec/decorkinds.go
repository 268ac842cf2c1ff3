package spec

import (
	"image/color"
	"slices"

	"tiptoe/world"
)

// DecorKind is a kind of floor or furniture, by its place in [DecorTypes]. Zero is none.
type DecorKind uint8

// DecorType describes a kind of floor or furniture. Loading, saving and checking follow from it.
type DecorType struct {
	Word    string
	IsFloor bool
	// Tile is what a piece of furniture is to the simulation. One that Hides is floor with a hiding place on it.
	Tile  world.Tile
	Hides bool
	// Color is a floor's own. One without takes the palette's wood if it IsWooden, and otherwise its cloth.
	Color    color.RGBA
	IsWooden bool
}

// DecorTypes lists every kind. Files hold only the words, so the order is free.
var DecorTypes = slices.Concat(
	[]DecorType{
		{},
		floorOf("flagstones", 0x808288), floorOf("cobbles", 0x7e7a7c), floorOf("bricks", 0x94665a), floorOf("tiles", 0x8fa6a6),
		floorOf("marble", 0xb4b0ae), {Word: "boards", IsFloor: true, IsWooden: true}, {Word: "parquet", IsFloor: true, IsWooden: true},
		floorOf("deck", 0x94846c), {Word: "carpet", IsFloor: true}, {Word: "rug", IsFloor: true},
		floorOf("grass", 0x4f8a4c), floorOf("gravel", 0x968f84), floorOf("dirt", 0x80684e), floorOf("sand", 0xbca678),
		floorOf("snow", 0xd0d8e4), floorOf("plates", 0x74808a), floorOf("shallows", 0x4c8aa4),
	},
	furnitureOf(DecorType{Tile: world.Wall}, "bookshelf", "shelves", "cabinet", "pillar", "tree", "hedge", "rock", "tent", "machine"),
	furnitureOf(DecorType{Tile: world.Window}, "bars", "railing", "water"),
	furnitureOf(DecorType{Tile: world.Cover}, "table", "banquet", "desk", "counter", "stall", "bed", "sofa", "pew", "piano", "statue",
		"plant", "crate", "barrel", "sacks", "fountain", "well", "stove", "display", "cart", "carriage", "boat", "altar", "cannon", "safe"),
	furnitureOf(DecorType{Hides: true}, "wardrobe", "curtain", "bush", "haystack", "basket"),
	furnitureOf(DecorType{}, "chair", "banner", "painting", "flowers", "candles", "lanterns", "rope", "rails", "stairs"),
)

func floorOf(word string, rgb uint32) DecorType {
	return DecorType{Word: word, IsFloor: true, Color: hex(rgb)}
}

func furnitureOf(like DecorType, words ...string) (types []DecorType) {
	for _, like.Word = range words {
		types = append(types, like)
	}
	return types
}

// DecorNamed returns the kind that a word in lower case stands for, or 0.
func DecorNamed(word string) DecorKind {
	return DecorKind(max(slices.IndexFunc(DecorTypes, func(t DecorType) bool { return t.Word == word }), 0))
}

// Type returns the kind's entry.
func (k DecorKind) Type() *DecorType { return &DecorTypes[k] }

// DecorWords lists the words of all the kinds.
func DecorWords() (words []string) {
	for _, t := range DecorTypes[1:] {
		words = append(words, t.Word)
	}
	return words
}
