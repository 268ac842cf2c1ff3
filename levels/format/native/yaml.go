// Package native reads Tiptoe's own levels, in YAML or as a bare text map, and writes them as YAML.
package native

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"tiptoe/ai/geom"
	"tiptoe/ai/yamldoc"
	"tiptoe/ai/yamldoc/schema"
	"tiptoe/levels/internal/build"
	"tiptoe/levels/internal/files"
	"tiptoe/levels/spec"
)

const formatVersion = "1"

// reader describes YAML nodes to a builder.
type reader struct {
	*build.Builder
	// source is the text of a level's file, which shows what YAML did to its blocks of rows.
	source []byte
}

var clockKeys = newTable(settingKeys(build.ClockSettings))

var levelKeys = newTable(append(slices.Concat(settingKeys(build.Settings), jobKeys.keys), []key[spec.Level]{
	{"version", schema.Either(schema.Whole(1, 1), schema.Matching(`1(\.0)?`)).Help("The version of the format, which is 1."), nil},
	{"map", schema.Of("string").Help(`The tiles, one row a line below "map: |".`), nil},
	{"guards", schema.List(schema.Ref("guard")).Help("The guards, numbered from 0."),
		func(r reader, _ *spec.Level, key string, n *yamldoc.Node) { r.entries(n, key, "crowd", r.guard) }},
	{"things", schema.List(schema.Ref("thing")).Help("What the map's symbols cannot say."),
		func(r reader, _ *spec.Level, key string, n *yamldoc.Node) { r.entries(n, key, "batch", r.thing) }},
	{"kinds", schema.Either(schema.Map(schema.Ref("kind")), schema.Of("string")).Help("The level's own kinds of guard, or the name of a file that has them."), nil},
	{"palette", schema.Either(paletteName, paletteKeys.shape()).Help("The colours of the place: a palette's name, or colours of its own."), readPalette},
	{yamldoc.LegendKey, schema.Map(schema.Ref("symbol")).Help("Map symbols of the level's own, for furniture and things."), nil},
	{"decor", schema.List(decorKeys.shape().Requiring("kind")).Help("Floors and furniture by area. Later entries cover earlier ones."), readDecor},
	{"clock", clockKeys.shape().Help("The time of day."), clockKeys.read},
}...))

// ReadYAML reads a level in YAML.
func ReadYAML(b *build.Builder, text []byte) {
	if root, err := yamldoc.Parse(b.Log.File, text); err != nil {
		b.Log.Add(err)
	} else {
		ReadNode(b, root, text)
	}
}

// ReadNode reads a level from a node that was parsed from source.
func ReadNode(b *build.Builder, root *yamldoc.Node, source []byte) {
	r := reader{b, files.Newlines(source)}
	has := func(key string) bool { return root.Get(key) != nil }
	if slices.ContainsFunc([]string{"tree", "include", "subtrees", "conditions"}, has) && !has("map") && !has("guards") && !has("things") {
		b.Log.Fail(root.Line, "this is a tree file, not a level",
			fmt.Sprintf(`check or play a level that names it, with "tree: %s" on a guard`, filepath.Base(b.Log.File)))
		return
	}
	if len(root.Pairs) == 1 && has("kinds") {
		b.Log.Fail(root.Line, "this is a kinds file, not a level",
			fmt.Sprintf(`check or play a level that names it, with "kinds: %s"`, filepath.Base(b.Log.File)))
		return
	}
	if version := root.Get("version"); version != nil && strings.TrimSuffix(version.Text, ".0") != formatVersion {
		r.value("version", version).Expected("version: " + formatVersion + ", or use a newer Tiptoe")
		return
	}
	// The map comes first, since every place is checked against it.
	if i := slices.IndexFunc(root.Pairs, func(p yamldoc.Pair) bool { return strings.EqualFold(p.Key, "map") }); i >= 0 {
		r.mapEntry(root.Pairs[i], r.ownLegend(root.Get(yamldoc.LegendKey)), r.source)
	} else {
		b.Log.Fail(root.Line, "the level has no map", `add "map: |" with the rows indented below it, or name a bare map .txt`)
	}
	if kinds := root.Get("kinds"); kinds != nil {
		r.kindsEntry(kinds)
	}
	if root.Kind == yamldoc.Map {
		levelKeys.read(r, r.Level, "the level", root)
	}
}

// thing reads an entry of "things". One from a row of a batch stands on each of the row's points.
func (r reader) thing(n *yamldoc.Node, points []spec.Stop) {
	kind, at, keys := n.Get("kind"), n.Get("at"), []string{"at", "kind"}
	if kind == nil || at == nil && len(points) == 0 {
		for _, t := range r.Level.Kinds.Things {
			keys = append(keys, t.Keys()...)
		}
		r.fields(n, "a thing", keys, func(string, *yamldoc.Node) {})
		r.Log.Fail(n.Line, `a thing needs "at" and "kind"`, "write it like {at: [3, 1], kind: lamp}")
		return
	}
	errors := r.Log.Errors()
	if at != nil {
		points = append(points, spec.Stop{At: r.cell(at, "at")})
	}
	word := r.Words.Find(kind.Text)
	if r.value("kind", kind).OneOf("kind of thing", word, r.Words.Things) < 0 {
		return
	}
	onMap := r.Log.Errors() == errors && r.Level.Tiles != nil
	thing := r.thingOf(n, cmp.Or(r.Level.Kinds.Thing(spec.ThingKind(word)), new(spec.ThingType)), keys)
	for _, point := range points {
		switch tile, isTerrain := build.Terrain[word]; {
		case !onMap:
		case isTerrain:
			r.SetTile(point.At, tile)
		case word == build.Player:
			r.SetPlayer(n.Line, point.At)
		default:
			thing.At = point.At
			r.Things.Add(thing)
		}
	}
}

// thingOf reads the properties of a kind from a map, which may also have some other keys.
func (r reader) thingOf(n *yamldoc.Node, t *spec.ThingType, keys []string) spec.Thing {
	thing, own := t.New(geom.Cell{}), t.Keys()
	r.fields(n, "a thing", append(keys, own...), func(key string, value *yamldoc.Node) {
		if i := slices.Index(own, key); i >= 0 {
			r.Things.Set(&thing, t.Properties[i], r.value(key, value))
		}
	})
	for _, p := range t.Properties {
		if given := n.Get(p.Key); p.Required && (given == nil || given.Text == "") {
			r.Log.Fail(n.Line, fmt.Sprintf("the %s has no %s", t.Kind, p.Key), fmt.Sprintf("add %q: %s", p.Key, p.Help))
		}
	}
	return thing
}
