package levels

import (
	"cmp"
	"embed"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"tiptoe/ai/geom"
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
	Guards      int
	// Campaign is set for the tutorial and the jobs, which come first and in the order of their story.
	Campaign bool
}

// BuiltIn lists the built-in levels in menu order.
func BuiltIn() []Entry { return slices.Clone(builtInEntries()) }

// builtInEntries is kept, since reading every level takes longer than a frame.
var builtInEntries = sync.OnceValue(func() []Entry {
	var entries []Entry
	for _, file := range builtIns() {
		b := readBuiltIn(file, Options{Guards: OwnGuards})
		entries = append(entries, Entry{ID: files.Stem(file), Name: b.Level.Name, Brief: b.Level.Brief, Guards: b.GuardCount(), Campaign: menuRank(file) < menuRank(cityID)})
	}
	return entries
})

// builtIns lists the level files in menu order, with cityID standing for the city, which has none.
func builtIns() []string {
	all, _ := fs.Glob(builtInFiles, "builtin/*") // The pattern is well formed.
	all = append(slices.DeleteFunc(all, func(file string) bool { return !IsLevelFile(file) }), cityID)
	slices.SortStableFunc(all, func(a, b string) int { return cmp.Compare(menuRank(a), menuRank(b)) })
	return all
}

// menuRank orders the built-in levels by how their names start. The fortress is the seventh job.
func menuRank(file string) int {
	order := []string{"tutorial", "mission1", "mission2", "mission3", "mission4", "mission5", "mission6", "fortress", "mission", cityID, ""}
	return slices.IndexFunc(order, func(prefix string) bool { return strings.HasPrefix(files.Stem(file), prefix) })
}

// openBuiltIn returns nil if no built-in level has the name. A mission also
// answers to either half of its ID.
func openBuiltIn(name string, options Options) *build.Builder {
	for _, file := range builtIns() {
		if id := files.Stem(file); slices.Contains(append(strings.SplitN(id, "-", 2), id), strings.ToLower(name)) {
			return readBuiltIn(file, options)
		}
	}
	return nil
}

func readBuiltIn(file string, options Options) *build.Builder {
	if file != cityID {
		return readFile(builtInFiles, file, options)
	}
	town := options.builder(nil, cityID)
	town.Level.Name, town.Level.Ambient, town.Guards.Generated = "City", 0.2, cityGuards
	town.Level.Brief = "Streets without end, and a guard on every corner. The plan changes with the seed."
	if options.Guards >= 0 {
		town.Guards.Generated = min(options.Guards, MaxGuards)
	}
	native.ReadText(town, []byte(city.Plan(options.Seed, town.Guards.Generated)))
	equipCity(town)
	return town
}

// equipCity leaves in the player's nook what it takes to live on streets that are never empty.
func equipCity(town *build.Builder) {
	town.Level.Supplies = Supplies{Smoke: 3, Wedges: 2, Shoves: 3}
	town.Things.Add(Thing{Kind: Uniform, At: town.Level.Player.Add(geom.C(1, 0))})
	town.Things.Add(Thing{Kind: Sign, At: town.Level.Player,
		Text: "Take the coat with {use}. In it you are one more guard, so long as you walk and nobody comes within two tiles."})
}

func unknownBuiltIn(name string) error {
	var ids []string
	for _, file := range builtIns() {
		ids = append(ids, files.Stem(file))
	}
	return fmt.Errorf("%s: there is no such built-in level; did you mean %q? Give a level file or one of: %s",
		name, yamldoc.Suggest(name, ids), strings.Join(ids, ", "))
}
