package levels

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"tiptoe/world"
)

// Marshal writes a level as YAML that [Parse] and [Open] load back to the same
// description, with things in reading order. Tree files are named but not
// written, and Art is left out.
func Marshal(level *Level) []byte {
	out := fmt.Appendf(nil, "version: %d\nname: %s\n", formatVersion, quote(level.Name))
	if level.Brief != "" {
		out = fmt.Appendf(out, "brief: %s\n", quote(level.Brief))
	}
	if level.Ambient != 1 {
		out = fmt.Appendf(out, "ambient: %v\n", level.Ambient)
	}
	if level.Coins != defaultCoins {
		out = fmt.Appendf(out, "coins: %d\n", level.Coins)
	}
	symbols, rest := drawSymbols(level)
	out = append(out, "map: |\n"...)
	for row := range slices.Chunk(symbols, max(level.Width, 1)) {
		out = append(append(append(out, "  "...), row...), '\n')
	}
	out = appendGuards(out, level.Guards)

	playerDrawn := slices.Contains(symbols, 'P')
	if len(rest) > 0 || !playerDrawn {
		out = append(out, "things:\n"...)
	}
	if !playerDrawn {
		out = fmt.Appendf(out, "  - {at: %v, kind: player}\n", level.Player)
	}
	for _, thing := range rest {
		out = appendThing(out, thing)
	}
	return out
}

// drawSymbols returns a symbol for each tile, and the things that those do not describe in full.
func drawSymbols(level *Level) (symbols []byte, rest []Thing) {
	symbols = make([]byte, len(level.Tiles))
	for i, tile := range level.Tiles {
		symbols[i] = tileSymbols[tile]
	}
	if level.Tile(level.Player) == world.Floor {
		symbols[level.Index(level.Player)] = 'P'
	}
	things := slices.Clone(level.Things)
	slices.SortStableFunc(things, compareThings)
	for i, thing := range things {
		own, drawn := thingSymbols[thing.Kind], &symbols[level.Index(thing.At)]
		if *drawn == '.' && own != 0 {
			*drawn = own
		}
		// A listed thing replaces its symbol, so twins must both be listed.
		twin := i > 0 && compareThings(things[i-1], thing) == 0 || i+1 < len(things) && compareThings(things[i+1], thing) == 0
		if *drawn != own || twin || thing != NewThing(thing.Kind, thing.At) {
			rest = append(rest, thing)
		}
	}
	return symbols, rest
}

func appendThing(out []byte, thing Thing) []byte {
	out = fmt.Appendf(out, "  - {at: %v, kind: %v", thing.At, thing.Kind)
	switch {
	case thing.Kind == Door && thing.Name != "":
		out = fmt.Appendf(out, ", key: %s", quote(thing.Name))
	case thing.Kind == Key:
		out = fmt.Appendf(out, ", name: %s", quote(thing.Name))
	case thing.Kind == Sign:
		out = fmt.Appendf(out, ", text: %s", quote(thing.Text))
	case thing.Kind == Lamp && thing.Radius != defaultLampRadius:
		out = fmt.Appendf(out, ", radius: %v", thing.Radius)
	}
	if thing.Kind == Door && thing.Open {
		out = append(out, ", open: true"...)
	}
	return append(out, "}\n"...)
}

var plainText = regexp.MustCompile(`^[A-Za-z][A-Za-z0-9_./]*([ -][A-Za-z0-9_./]+)*$`)

// quote writes text as YAML. Go's escapes are all YAML's too.
func quote(text string) string {
	if plainText.MatchString(text) && !strings.EqualFold(text, "null") {
		return text
	}
	return strconv.Quote(strings.ToValidUTF8(text, "\uFFFD"))
}
