package build

import (
	"fmt"
	"strings"
	"unicode"

	"tiptoe/levels/spec"
	"tiptoe/world"
)

const (
	// Player is the word for the start.
	Player = "player"
	// AnyGuard is the word for a guard of no stated kind.
	AnyGuard = "guard"
	// TileSymbols is indexed by world.Tile.
	TileSymbols = ".#D=c"
)

// Terrain holds the words that only set a tile.
var Terrain = map[string]world.Tile{"wall": world.Wall, "window": world.Window, "cover": world.Cover}

// TileWords describes the words that are placed as things are, but only set a tile or the start.
var TileWords = []spec.ThingType{
	{Kind: Player, Spellings: []string{"player_start"}, Help: "The start"},
	{Kind: "cover", Spellings: []string{"low_cover"}, Help: "Blocks movement, and hides whoever crouches behind it"},
	{Kind: "wall", Help: "Blocks movement, sight, light and sound"},
	{Kind: "window", Help: "Blocks movement but not sight"},
}

// Words knows what a file may call each kind.
type Words struct {
	// Things holds every word that can be placed on a tile, and Guards every kind of guard.
	Things, Guards []string
	// spellings is by [Squash]ed word.
	spellings map[string]string
}

// newWords fails for a kind that could be taken for another, or that could not be saved.
func newWords(kinds spec.Kinds, log *Log) *Words {
	w := &Words{spellings: map[string]string{AnyGuard: AnyGuard}}
	add := func(list *[]string, word string, others ...string) {
		*list = append(*list, word)
		for _, spelling := range append(others[:len(others):len(others)], word) {
			if taken := w.spellings[Squash(spelling)]; taken != "" || Squash(spelling) == "" {
				log.Fail(0, fmt.Sprintf("the word %q for a kind is empty or taken", spelling), "give the kind another in the program")
			}
			w.spellings[Squash(spelling)] = word
		}
	}
	symbols := "#.=cPG"
	for _, t := range kinds.Things {
		add(&w.Things, string(t.Kind), t.Spellings...)
		if t.Symbol != 0 && (t.Symbol <= ' ' || t.Symbol > '~' || strings.IndexByte(symbols, t.Symbol) >= 0) {
			log.Fail(0, fmt.Sprintf("the symbol %q of the kind %q is taken or not printable ASCII", t.Symbol, t.Kind), "give it another in the program")
		}
		symbols += string(t.Symbol)
	}
	for _, t := range TileWords {
		add(&w.Things, string(t.Kind), t.Spellings...)
	}
	for _, t := range kinds.Guards {
		add(&w.Guards, string(t.Kind), t.Spellings...)
	}
	return w
}

// Find returns our word for a spelling, or "".
func (w *Words) Find(spelling string) string { return w.spellings[Squash(spelling)] }

// Squash puts a word in lower case and drops its spaces, hyphens and underscores.
func Squash(word string) string {
	return strings.Map(func(r rune) rune {
		if r == ' ' || r == '-' || r == '_' {
			return -1
		}
		return unicode.ToLower(r)
	}, word)
}
