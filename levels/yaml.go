package levels

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"tiptoe/ai/yamldoc"
	"tiptoe/levels/internal/files"
	"tiptoe/world"
)

const formatVersion = 1

var (
	// settingKeys can also be properties of a Tiled map.
	settingKeys = []string{"name", "brief", "ambient", "coins"}
	levelKeys   = append([]string{"version", "map", "guards", "things"}, settingKeys...)
	// thingKeys lists what each kind of thing takes besides "at" and "kind".
	thingKeys = map[string][]string{
		"door": {"key", "open"}, "key": {"name"}, "lamp": {"radius"}, "sign": {"text"},
	}
	// placeable is every word for the kind of a thing, ThingKind's first.
	placeable = slices.Concat(thingKindNames, []string{"player", "wall", "window", "cover"})
)

func (d *draft) readYAML(text []byte) {
	root, err := yamldoc.Parse(d.file, text)
	if err != nil {
		d.add(err)
		return
	}
	if isTree(root) {
		d.fail(root.Line, "this is a tree file, not a level",
			fmt.Sprintf(`check or play a level that names it, with "tree: %s" on a guard`, filepath.Base(d.file)))
		return
	}
	if version := root.Get("version"); version != nil && strings.TrimSuffix(version.Text, ".0") != fmt.Sprint(formatVersion) {
		d.expected(version, "version", fmt.Sprintf("version: %d, or use a newer Tiptoe", formatVersion))
		return
	}
	// The map comes first, since every place is checked against it.
	if i := slices.IndexFunc(root.Pairs, func(p yamldoc.Pair) bool { return strings.EqualFold(p.Key, "map") }); i >= 0 {
		d.readMapEntry(root.Pairs[i], files.Newlines(text))
	} else {
		d.fail(root.Line, "the level has no map", `add "map: |" with the rows indented below it, or name a bare map .txt`)
	}
	if root.Kind != yamldoc.Map {
		return
	}
	d.fields(root, "the level", levelKeys, func(key string, value *node) {
		switch key {
		case "guards":
			d.readEach(value, key, d.readGuard)
		case "things":
			d.readEach(value, key, d.readThing)
		default:
			d.readSetting(key, value)
		}
	})
}

func (d *draft) readEach(n *node, key string, read func(*node)) {
	for _, item := range d.list(n, key) {
		if !d.gaveUp() {
			read(item)
		}
	}
}

func (d *draft) readSetting(key string, value *node) {
	if key == "name" && value.Kind == yamldoc.Empty && value.Tag == "" {
		return
	}
	switch key {
	case "name":
		d.Name = d.text(value, key)
	case "brief":
		d.Brief = d.text(value, key)
	case "ambient":
		d.Ambient = d.number(value, key, 1)
	case "coins":
		d.Coins = d.whole(value, key, 0, 9999)
	}
}

func (d *draft) readThing(n *node) {
	kindNode, atNode := n.Get("kind"), n.Get("at")
	if kindNode == nil || atNode == nil {
		d.fields(n, "a thing", []string{"at", "kind", "key", "open", "name", "radius", "text"}, func(string, *node) {})
		d.fail(n.Line, `a thing needs "at" and "kind"`, "write it like {at: [3, 1], kind: lamp}")
		return
	}
	at, onMap := d.cell(atNode, "at")
	index := d.word(kindNode, "kind of thing", placeable)
	if index < 0 {
		return
	}
	word, thing := placeable[index], NewThing(ThingKind(index), at)
	d.fields(n, "a thing", append([]string{"at", "kind"}, thingKeys[word]...), func(key string, value *node) {
		d.refine(&thing, key, value)
	})
	if word == "key" && thing.Name == "" {
		d.fail(n.Line, "the key has no name", `add one, such as "name: red", and give its door "key: red"`)
	}
	if onMap {
		d.put(n.Line, word, thing)
	}
}

func (d *draft) refine(thing *Thing, key string, value *node) {
	switch key {
	case "key", "name":
		thing.Name = d.keyName(d.text(value, key))
	case "open":
		thing.Open = d.flag(value, key)
	case "radius":
		thing.Radius = d.number(value, key, 256)
	case "text":
		thing.Text = d.text(value, key)
	}
}

// keyName returns the first spelling met of a key's name, so that letter case never locks a door for good.
func (d *draft) keyName(name string) string {
	lower := strings.ToLower(name)
	if _, met := d.keyNames[lower]; !met {
		d.keyNames[lower] = name
	}
	return d.keyNames[lower]
}

func (d *draft) put(line int, word string, thing Thing) {
	switch tile, isTile := tileNames[word]; {
	case isTile:
		d.Tiles[d.Index(thing.At)] = tile
	case word == "player":
		d.setPlayer(line, thing.At)
	default:
		if thing.Kind == Door {
			d.Tiles[d.Index(thing.At)] = world.Door
		}
		d.refined = append(d.refined, thing)
	}
}
