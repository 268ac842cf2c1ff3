package levels

import (
	"cmp"
	"embed"
	"fmt"
	"slices"
	"strings"
	"sync"

	"tiptoe/ai/yamldoc"
	"tiptoe/levels/format/native"
	"tiptoe/levels/generate/city"
	"tiptoe/levels/internal/build"
	"tiptoe/levels/internal/files"
)

//go:embed builtin
var builtInFiles embed.FS

const (
	cityID     = "city"
	cityGuards = 10_000
)

// Entry is a built-in level as a menu shows it.
type Entry struct {
	// ID is what [Open] takes.
	ID          string
	Name, Brief string
}

// BuiltIn lists the built-in levels in menu order.
func BuiltIn() []Entry { return slices.Clone(builtInEntries()) }

// builtInEntries is kept, since reading every level takes longer than a frame.
var builtInEntries = sync.OnceValue(func() []Entry {
	var entries []Entry
	for _, b := range builtIns() {
		level := b.read(Options{}).Level
		entries = append(entries, Entry{ID: b.id, Name: level.Name, Brief: level.Brief})
	}
	return entries
})

// builtIn is a level in the builtin folder, or the city, which has no file.
type builtIn struct{ id, file string }

func builtIns() []builtIn {
	all := []builtIn{{id: cityID}}
	entries, _ := builtInFiles.ReadDir("builtin") // The compiler has checked that it is there.
	for _, entry := range entries {
		if IsLevelFile(entry.Name()) {
			all = append(all, builtIn{id: files.Stem(entry.Name()), file: "builtin/" + entry.Name()})
		}
	}
	rank := func(b builtIn) int {
		order := []string{"tutorial", "mission", "fortress", cityID, ""}
		return slices.IndexFunc(order, func(prefix string) bool { return strings.HasPrefix(b.id, prefix) })
	}
	slices.SortStableFunc(all, func(a, b builtIn) int { return cmp.Compare(rank(a), rank(b)) })
	return all
}

// openBuiltIn returns nil if no built-in level has the name. A mission also
// answers to either half of its ID.
func openBuiltIn(name string, options Options) *build.Builder {
	name = strings.ToLower(name)
	for _, b := range builtIns() {
		number, title, split := strings.Cut(b.id, "-")
		if name == b.id || split && (name == number || name == title) {
			return b.read(options)
		}
	}
	return nil
}

func (b builtIn) read(options Options) *build.Builder {
	if b.id != cityID {
		return readFile(builtInFiles, b.file, options)
	}
	town := options.builder(nil, cityID)
	town.Level.Name, town.Level.Ambient, town.Guards.Generated = "City", 0.3, cityGuards
	town.Level.Brief = "Streets without end, and a guard on every corner. The plan changes with the seed."
	if options.Guards >= 0 {
		town.Guards.Generated = min(options.Guards, MaxGuards)
	}
	native.ReadText(town, []byte(city.Plan(options.Seed, town.Guards.Generated)))
	return town
}

func unknownBuiltIn(name string) error {
	var ids []string
	for _, b := range builtIns() {
		ids = append(ids, b.id)
	}
	return fmt.Errorf("%s: there is no such built-in level; did you mean %q? Give a level file or one of: %s",
		name, yamldoc.Suggest(name, ids), strings.Join(ids, ", "))
}
