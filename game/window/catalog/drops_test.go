package catalog

import (
	"errors"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"tiptoe/game/internal/userfiles"
	"tiptoe/levels"
)

var ownGuards = levels.Options{Guards: levels.OwnGuards}

func texts(files map[string]string) fstest.MapFS {
	all := fstest.MapFS{}
	for name, text := range files {
		all[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return all
}

func dropOne(t *testing.T, drops *Drops, files fs.FS) Source {
	t.Helper()
	found, err := drops.Add(files)
	if err != nil || len(found) != 1 {
		t.Fatalf("found %v and %v", found, err)
	}
	drops.Opened(found[0].Source)
	return found[0].Source
}

// starter returns a map, which names its tileset by a path, with that tileset and its picture.
func starter(t *testing.T, path string) (tiledMap, tileset, picture string) {
	read := func(name string) string {
		data, err := os.ReadFile("../../../examples/tiled/" + name)
		if err != nil {
			t.Fatal(err)
		}
		return string(data)
	}
	return strings.Replace(read("starter.tmx"), `"tiles.tsx"`, `"`+path+`"`, 1), read("tiles.tsx"), read("tiles.png")
}

func TestTheLevelsAreFoundAmongDroppedFiles(t *testing.T) {
	const yaml, text = "name: Yard\nmap: |\n  P$E\n", "#####\r\n#P$E#\r\n#####\r\n"
	for want, dropped := range map[string]map[string]string{
		"typo.yaml":   {"typo.yaml": "mpa: P$E"},
		"a.txt b.txt": {"a.txt": text, "b.txt": text, "notes.txt": "### Notes\nmore"},
		"yard.yaml":   {"a.tree.yaml": yaml, "tiles.png": "", "yard.yaml": "\ufeffmap: P$E", "old.zip": ""},
		"world.ldtk":  {"world.ldtk": "{}", "tiles.png": ""},
		"":            {"photo.png": ""},
		"game/src/assets/maps/a.json game/src/assets/maps/b.tmx": {
			"game/package.json": "{}", "game/pubspec.yaml": "name: game", "game/.cache/c.tmx": "", "game/node_modules/d/d.tmx": "", "game/bundle.js.map": "{}",
			"game/src/assets/maps/a.json": `{"layers": []}`, "game/src/assets/maps/b.tmx": "", "game/src/assets/maps/tiles.json": `{"columns": 4}`,
		},
	} {
		found, err := new(Drops).Add(texts(dropped))
		var names []string
		for _, entry := range found {
			names = append(names, entry.Name)
		}
		if got := strings.Join(names, " "); got != want || (err != nil) != (want == "") {
			t.Errorf("got %q and %v, want %q", got, err, want)
		}
	}
}

func TestAMapFindsItsTilesetsHoweverTheyAreDroppedAndIsKeptWithThem(t *testing.T) {
	tiledMap, tileset, picture := starter(t, "../art/tiles.tsx")
	for name, series := range map[string][]map[string]string{
		"the project":    {{"game/maps/a.tmx": tiledMap, "game/art/tiles.tsx": tileset, "game/art/tiles.png": picture, "game/old/tiles.tsx": "no"}},
		"two folders":    {{"maps/a.tmx": tiledMap, "art/tiles.tsx": tileset, "art/tiles.png": picture}},
		"loose files":    {{"a.tmx": tiledMap, "tiles.tsx": tileset, "tiles.png": picture}},
		"one by one":     {{"a.tmx": tiledMap}, {"tiles.tsx": tileset}, {"tiles.png": picture}},
		"a later folder": {{"a.tmx": tiledMap}, {"art/tiles.tsx": tileset, "art/tiles.png": picture}},
	} {
		var drops Drops
		store := userfiles.Folder(t.TempDir())
		for i, files := range series {
			from := dropOne(t, &drops, texts(files))
			level, err := from.Read(ownGuards)
			if i < len(series)-1 {
				if err == nil {
					err = errors.New(strings.Join(level.Warnings, " "))
				}
				if !strings.HasPrefix(err.Error(), "a.tmx also needs ../art/tiles.") {
					t.Errorf("%s, drop %d: %v", name, i, err)
				}
				continue
			}
			if err != nil || len(level.Warnings) > 0 {
				t.Fatalf("%s: %v", name, err)
			}
			kept, err := from.Keep(store)
			if err == nil {
				level, err = kept.Read(ownGuards)
			}
			if err != nil || kept.Name != "a.zip" || level.Art == nil || len(level.Warnings) > 0 {
				t.Errorf("%s is kept as %q: %v", name, kept.Name, err)
			}
		}
	}
}

func TestKeepingALevelReplacesNothingAndRepeatsNothing(t *testing.T) {
	store := userfiles.Folder(t.TempDir())
	var names []string
	for _, text := range []string{"P$E", "P.$E", "P$E", "P.$E"} {
		from := dropOne(t, new(Drops), texts(map[string]string{"job/yard.txt": text}))
		_, err := from.Read(ownGuards)
		if err == nil {
			from, err = from.Keep(store)
		}
		if stored, _ := store.Read(from.Name); err != nil || string(stored) != text {
			t.Fatalf("%s holds %q: %v", from.Name, stored, err)
		}
		names = append(names, from.Name)
	}
	if !slices.Equal(names, []string{"yard.txt", "yard-2.txt", "yard.txt", "yard-2.txt"}) {
		t.Errorf("they are kept as %v", names)
	}
}
