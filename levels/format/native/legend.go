package native

import (
	"fmt"
	"slices"
	"strings"

	"tiptoe/ai/geom"
	"tiptoe/ai/yamldoc"
	"tiptoe/ai/yamldoc/schema"
	"tiptoe/levels/internal/build"
	"tiptoe/levels/spec"
)

// fixedSymbols mean the same in every level.
const fixedSymbols = "#.P"

// ownLegend returns the usual symbols with those of a level's "legend", which may be nil.
func (r reader) ownLegend(n *yamldoc.Node) *legend {
	symbols := newLegend(r.Level.Kinds)
	if n == nil || n.Kind == yamldoc.Empty {
		return symbols
	}
	if n.Kind != yamldoc.Map {
		r.value(yamldoc.LegendKey, n).Expected("each symbol with what it stands for, such as B: bookshelf")
	}
	for _, pair := range n.Pairs {
		if key := pair.Key; len(key) != 1 || key[0] <= ' ' || key[0] > '~' || strings.Contains(fixedSymbols, key) {
			r.Log.Fail(pair.Line, fmt.Sprintf("%q cannot be a symbol of the legend", yamldoc.Clip(key)), "use one printable ASCII character other than #, . and P")
		} else {
			symbols[key[0]] = r.symbol(pair)
		}
	}
	return symbols
}

// symbol reads an entry of the legend. One with a mistake still has a label, so that the map adds no errors of its own.
func (r reader) symbol(entry yamldoc.Pair) symbol {
	n := entry.Value
	if n.Kind != yamldoc.Map {
		n = &yamldoc.Node{Line: entry.Line, Kind: yamldoc.Map, Pairs: []yamldoc.Pair{{Key: "kind", Line: entry.Line, Value: n}}}
	}
	kind := r.optional(n, "kind")
	if kind == nil {
		r.Log.Fail(n.Line, fmt.Sprintf(`the symbol %q needs "kind"`, entry.Key), "write it like {kind: lamp, radius: 3}")
		return symbol{label: "unknown"}
	}
	decor, thing := spec.DecorNamed(build.Squash(kind.Text)).Type(), r.Level.Kinds.Thing(spec.ThingKind(r.Words.Find(kind.Text)))
	switch {
	case decor.IsFloor:
		r.Log.Fail(n.Line, fmt.Sprintf("%s is a floor, which has no symbol", decor.Word),
			fmt.Sprintf(`lay it under "decor", as in {kind: %s, at: [3, 1], to: [6, 4]}`, decor.Word))
	case decor.Word != "":
		var e decorEntry
		furnitureKeys.read(r, &e, "a symbol", n)
		return symbol{label: decor.Word, tile: decor.Tile, furniture: e.Piece}
	case thing != nil:
		return symbol{label: thing.Kind.Label(), tile: thing.Tile, thing: new(r.thingOf(n, thing, []string{"kind"}))}
	default:
		kind.OneOf("furniture or thing", "", slices.Concat(furnitureWords, thingWords(r.Level.Kinds)))
	}
	return symbol{label: "unknown"}
}

func thingWords(kinds spec.Kinds) (words []string) {
	for _, t := range kinds.Things {
		words = append(words, string(t.Kind))
	}
	return words
}

// place puts what a symbol stands for on a tile.
func (s *symbol) place(b *build.Builder, at geom.Cell) {
	if b.SetTile(at, s.tile); s.furniture.Kind != 0 {
		b.Level.Decorate(at, s.furniture)
	}
	if s.thing != nil {
		thing := *s.thing
		thing.At = at
		b.Level.Things = append(b.Level.Things, thing)
	}
}

// symbolShape accepts what a symbol of the legend may stand for.
func symbolShape(kinds spec.Kinds) *schema.Schema {
	thing := thingShape(kinds.Things).Requiring("kind")
	thing.Properties["at"] = schema.Of("null")
	choices := []*schema.Schema{schema.Words(furnitureWords), furnitureKeys.shape().Requiring("kind"), thing}
	for _, t := range kinds.Things {
		if !slices.ContainsFunc(t.Properties, func(p spec.Property) bool { return p.Required }) {
			choices = append(choices, word(string(t.Kind), t.Help, t.Spellings)...)
		}
	}
	return schema.Either(choices...)
}
