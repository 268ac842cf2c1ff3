package native

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"tiptoe/ai/yamldoc"
	"tiptoe/levels/internal/build"
	"tiptoe/levels/internal/files"
	"tiptoe/levels/spec"
	"tiptoe/world"
)

// From these sizes on, guards and things are written as rows, which load
// faster and count as one YAML value.
const (
	manyEntries = 1000
	manyStops   = 10_000
)

// Write returns a level as YAML.
func Write(level *spec.Level) []byte {
	out := fmt.Appendf(nil, "version: %s\nname: %s\n", formatVersion, quote(level.Name))
	if level.Brief != "" {
		out = fmt.Appendf(out, "brief: %s\n", quote(level.Brief))
	}
	out = appendJob(out, level.Job)
	if level.Ambient != 1 {
		out = fmt.Appendf(out, "ambient: %v\n", level.Ambient)
	}
	if level.Coins != spec.DefaultCoins {
		out = fmt.Appendf(out, "coins: %d\n", level.Coins)
	}
	if s := level.Supplies; s != spec.DefaultSupplies {
		out = fmt.Appendf(out, "smoke: %d\nwedges: %d\nshoves: %d\n", s.Smoke, s.Wedges, s.Shoves)
	}
	if c := level.Clock; c.IsSet() {
		out = fmt.Appendf(out, "clock: {start: \"%02d:%02d\", day: %s}\n", c.Start/60, c.Start%60, minutes(c.Day))
	}
	out = appendKinds(appendPalette(out, level.Decor.Palette), level.Kinds)
	symbols, listed := drawSymbols(level)
	out = appendDecor(out, level, symbols)
	out = append(out, "map: |\n"...)
	for row := range slices.Chunk(symbols, max(level.Width, 1)) {
		out = append(append(append(out, "  "...), row...), '\n')
	}
	out = appendGuards(out, level)

	playerDrawn := slices.Contains(symbols, 'P')
	if len(listed) > 0 || !playerDrawn {
		out = append(out, "things:\n"...)
	}
	if !playerDrawn {
		out = fmt.Appendf(out, "  - {at: %v, kind: player}\n", level.Player)
	}
	return appendThings(out, level.Kinds, listed)
}

// Fits reports whether what [Write] returns is within the limits on a file.
func Fits(level *spec.Level) bool {
	// Only a level that may be near the limit is written out to see. Escapes can make text several times as long.
	const entry, stop, escape = 200, 40, 7
	bound := int64(2*len(level.Tiles) + 3*level.Height + entry + escape*(len(level.Name)+len(level.Brief)) + len(appendJob(appendKinds(nil, level.Kinds), level.Job)))
	bound += decorBound(level)
	for i := range level.Guards {
		g := &level.Guards[i]
		bound += int64(entry + stop*len(g.Patrol) + escape*(len(g.Kind)+len(g.Tree)+len(g.Name)))
		for _, s := range g.With {
			bound += int64(stop + escape*(len(s.Fact)+len(s.Value)))
		}
	}
	for i := range level.Things {
		bound += int64(entry + escape*(len(level.Things[i].Name)+len(level.Things[i].Text)))
	}
	if bound <= files.MaxBytes {
		return true
	}
	_, err := yamldoc.Parse("", Write(level))
	return err == nil
}

// drawSymbols returns a symbol for each tile, and the things that those do not describe in full.
func drawSymbols(level *spec.Level) (symbols []byte, listed []spec.Thing) {
	symbols = make([]byte, len(level.Tiles))
	for i, tile := range level.Tiles {
		symbols[i] = build.TileSymbols[tile]
	}
	if level.Tile(level.Player) == world.Floor {
		symbols[level.Index(level.Player)] = 'P'
	}
	things, compare := level.Things, level.Kinds.CompareThings
	if !slices.IsSortedFunc(things, compare) {
		things = slices.SortedStableFunc(slices.Values(things), compare)
	}
	for i, thing := range things {
		t, drawn := level.Kinds.Thing(thing.Kind), &symbols[level.Index(thing.At)]
		if *drawn == build.TileSymbols[t.Tile] && t.Symbol != 0 {
			*drawn = t.Symbol
		}
		// A listed thing replaces its symbol, so two of a kind on one tile must both be listed.
		twin := i > 0 && compare(things[i-1], thing) == 0 || i+1 < len(things) && compare(things[i+1], thing) == 0
		if *drawn != t.Symbol || twin || thing != t.New(thing.At) {
			listed = append(listed, thing)
		}
	}
	return symbols, listed
}

func appendThings(out []byte, kinds spec.Kinds, things []spec.Thing) []byte {
	if len(things) < manyEntries {
		for _, thing := range things {
			out = fmt.Appendf(out, "  - {at: %v, %s}\n", thing.At, thingFields(kinds, thing))
		}
		return out
	}
	out = append(out, "  - batch: |"...)
	var last spec.Thing
	for _, thing := range things {
		if last.At = thing.At; thing != last {
			out, last = fmt.Appendf(out, "\n      {%s}", thingFields(kinds, thing)), thing
		}
		out = appendPoint(out, spec.Stop{At: thing.At})
	}
	return append(out, '\n')
}

// thingFields writes a thing's kind, and the properties that are required or differ from their defaults.
func thingFields(kinds spec.Kinds, thing spec.Thing) string {
	t, fields := kinds.Thing(thing.Kind), "kind: "+quote(string(thing.Kind))
	for _, p := range t.Properties {
		if value := fieldText(thing, p.Field); p.Required || value != fieldText(t.Defaults, p.Field) {
			fields += ", " + p.Key + ": " + value
		}
	}
	return fields
}

func fieldText(thing spec.Thing, field spec.Field) string {
	switch field {
	case spec.NameField:
		return quote(thing.Name)
	case spec.TextField:
		return quote(thing.Text)
	case spec.RadiusField:
		return fmt.Sprint(thing.Radius)
	case spec.ValueField:
		return strconv.Itoa(thing.Value)
	case spec.OptionalField:
		return strconv.FormatBool(thing.Optional)
	case spec.OpenField:
		return strconv.FormatBool(thing.Open)
	}
	return direction(thing.Facing)
}

var plainText = regexp.MustCompile(`^[A-Za-z][A-Za-z0-9_./]*([ -][A-Za-z0-9_./]+)*$`)

// quote writes text as YAML. Go's escapes are all YAML's too.
func quote(text string) string {
	if plainText.MatchString(text) && !strings.EqualFold(text, "null") {
		return text
	}
	return strconv.Quote(strings.ToValidUTF8(text, "\uFFFD"))
}
