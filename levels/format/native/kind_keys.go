package native

import (
	"fmt"
	"strings"

	"tiptoe/ai/yamldoc"
	"tiptoe/ai/yamldoc/schema"
	"tiptoe/levels/internal/build"
	"tiptoe/levels/spec"
)

const (
	minSpeed, maxSpeed = 0.2, 3
	maxHearing         = 256
	gun                = "gun"
)

// kindKey is a key of a kind, with the way to write its value.
type kindKey struct {
	key[spec.GuardType]
	write func(*spec.GuardType) string
}

func flagKey(name, help string, field func(*spec.GuardType) *bool) kindKey {
	return kindKey{
		key[spec.GuardType]{name, schema.Flag().Help(help), single(func(t *spec.GuardType, v build.Value) { *field(t) = v.Flag() })},
		func(t *spec.GuardType) string { return fmt.Sprint(*field(t)) },
	}
}

func numberKey(name, help string, low, high float32, field func(*spec.GuardType) *float32) kindKey {
	return kindKey{
		key[spec.GuardType]{name, schema.Number(low, high).Help(help), single(func(t *spec.GuardType, v build.Value) { *field(t) = v.Number(low, high) })},
		func(t *spec.GuardType) string { return fmt.Sprint(*field(t)) },
	}
}

var lookKeys = newTable([]key[spec.Look]{
	{"figure", schema.Words(spec.Figures).Help("Which drawing it has."),
		single(func(l *spec.Look, v build.Value) { l.Figure = wordOf(v, "figure", spec.Figures) })},
	{"color", build.ColorShape.Help(`Tints its clothes, such as "#d9a066".`), single(func(l *spec.Look, v build.Value) { l.Color = v.Color() })},
	{"costume", schema.Words(spec.Costumes).Help("What a person wears in place of the figure's own clothes."),
		single(func(l *spec.Look, v build.Value) { l.Costume = wordOf(v, "costume", spec.Costumes) })},
})

// kindFields are the keys that a kind takes from the one it is like, in the order that they are saved.
var kindFields = []kindKey{
	{key[spec.GuardType]{"help", schema.Text().Help("What it is, in a few words."),
		single(func(t *spec.GuardType, v build.Value) { t.Help = v.AsText() })},
		func(t *spec.GuardType) string { return quote(t.Help) }},
	{key[spec.GuardType]{"spellings", schema.List(schema.Of("string")).Help("Other words for it."),
		func(r reader, t *spec.GuardType, key string, n *yamldoc.Node) {
			r.each(n, key, func(word *yamldoc.Node) { t.Spellings = append(t.Spellings, r.value(key, word).AsText()) })
		}},
		func(t *spec.GuardType) string { return flowList(t.Spellings, quote) }},
	{key[spec.GuardType]{"tree", schema.Text().Help("Its tree file, relative to the file that defines the kind, or one of the game's."),
		func(r reader, t *spec.GuardType, key string, n *yamldoc.Node) { r.Kinds.SetTree(t, r.value(key, n)) }},
		ownTreeText},
	{key[spec.GuardType]{"sight", sightKeys.shape().Help("Its cone of vision."),
		func(r reader, t *spec.GuardType, key string, n *yamldoc.Node) { sightKeys.read(r, &t.Sight, key, n) }},
		func(t *spec.GuardType) string { return sightText(t.Sight) }},
	numberKey("sweep", sweepHelp, 0, 360, func(t *spec.GuardType) *float32 { return &t.Sweep }),
	numberKey("hearing", "How many tiles away it can hear. At 0 it is deaf.", 0, maxHearing, func(t *spec.GuardType) *float32 { return &t.Hearing }),
	flagKey("smell", "Whether it smells the player, as a dog does.", func(t *spec.GuardType) *bool { return &t.Nose }),
	numberKey("speed", "A multiple of the usual pace.", minSpeed, maxSpeed, func(t *spec.GuardType) *float32 { return &t.Speed }),
	{key[spec.GuardType]{"side", schema.Words(spec.Sides).Help("Whom it belongs with."),
		single(func(t *spec.GuardType, v build.Value) { t.Side = wordOf(v, "side", spec.Sides) })},
		func(t *spec.GuardType) string { return string(t.Side) }},
	{key[spec.GuardType]{"carries", schema.List(schema.Words([]string{gun})).Help("What it carries: [gun], or [] for nothing."), readCarries}, carriesText},
	flagKey("walks", "False for a camera, which is fixed.", func(t *spec.GuardType) *bool { return &t.Walks }),
	{key[spec.GuardType]{"opens_doors", schema.Flag().Help("False if a shut door stops it, as it does a dog."),
		single(func(t *spec.GuardType, v build.Value) { t.StoppedByDoors = !v.Flag() })},
		func(t *spec.GuardType) string { return fmt.Sprint(!t.StoppedByDoors) }},
	flagKey("patrols", "Whether it gets a patrol made up when it has none.", func(t *spec.GuardType) *bool { return &t.Patrols }),
	flagKey("operates", "Whether it can be a camera's operator, if it is of the garrison.", func(t *spec.GuardType) *bool { return &t.Operates }),
	{key[spec.GuardType]{"look", lookKeys.shape().Help("How it is drawn."),
		func(r reader, t *spec.GuardType, key string, n *yamldoc.Node) { lookKeys.read(r, &t.Look, key, n) }},
		func(t *spec.GuardType) string { return lookText(t.Look) }},
	{key[spec.GuardType]{"mark", build.ColorShape.Help("Its colour in the picture of -check, unless its look has one."),
		single(func(t *spec.GuardType, v build.Value) { t.Color = v.Color() })},
		func(t *spec.GuardType) string { return colorText(t.Color) }},
	{key[spec.GuardType]{"with", withShape.Help(`Values for the facts of its tree. A guard's own "with" wins.`),
		func(r reader, t *spec.GuardType, _ string, n *yamldoc.Node) { r.with(&t.With, n) }},
		func(t *spec.GuardType) string { return withText(t.With) }},
}

var kindKeys = func() table[spec.GuardType] {
	keys := []key[spec.GuardType]{{name: "like", shape: guardKindShape.Help("The kind that gives every key left out. By default, sentry.")}}
	for _, field := range kindFields {
		keys = append(keys, field.key)
	}
	return newTable(keys)
}()

func readCarries(r reader, t *spec.GuardType, key string, n *yamldoc.Node) {
	t.Armed = len(n.Items) > 0
	r.each(n, key, func(item *yamldoc.Node) {
		r.value(key, item).OneOf("thing to carry", strings.ToLower(item.Text), []string{gun})
	})
}
