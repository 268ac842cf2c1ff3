package build

import (
	"cmp"
	"slices"
	"strings"

	"tiptoe/levels/spec"
	"tiptoe/world"
)

// Things gathers the things that a file lists. Those of map symbols go straight into the level.
type Things struct {
	level  *spec.Level
	listed []spec.Thing
	// names maps each name in lower case to its first spelling, so that letter case never locks a door for good.
	names map[string]string
}

// Set gives a thing's property its value.
func (t *Things) Set(thing *spec.Thing, p spec.Property, v Value) {
	switch p.Field {
	case spec.NameField:
		name := v.AsName()
		lower := strings.ToLower(name)
		thing.Name = cmp.Or(t.names[lower], name)
		t.names[lower] = thing.Name
	case spec.TextField:
		thing.Text = v.AsText()
	case spec.RadiusField:
		thing.Radius = v.Number(p.Min, p.Max)
	case spec.OpenField:
		thing.Open = v.Flag()
	case spec.FacingField:
		thing.Facing = v.Facing()
	case spec.ValueField:
		thing.Value = v.whole(int(p.Min), int(p.Max))
	case spec.OptionalField:
		thing.Optional = v.Flag()
	}
}

// Add lists a thing that is on the map, and lays the tile that it needs.
func (t *Things) Add(thing spec.Thing) {
	if tile := t.level.Kinds.Thing(thing.Kind).Tile; tile != world.Floor {
		t.level.Tiles[t.level.Index(thing.At)] = tile
	}
	t.listed = append(t.listed, thing)
}

// Count is how many things are listed.
func (t *Things) Count() int { return len(t.listed) }

// merge lets each listed thing replace the map symbol of its kind on its tile.
func (t *Things) merge() {
	kinds := t.level.Kinds
	slices.SortStableFunc(t.listed, kinds.CompareThings)
	all := slices.DeleteFunc(t.level.Things, func(thing spec.Thing) bool {
		_, replaced := slices.BinarySearchFunc(t.listed, thing, kinds.CompareThings)
		return replaced
	})
	if len(t.listed) > 0 {
		all = append(all, t.listed...)
		slices.SortStableFunc(all, kinds.CompareThings)
	}
	// A tile has one door, and none if a later entry walled it up.
	all = slices.CompactFunc(all, func(a, b spec.Thing) bool {
		return a.At == b.At && a.Kind == b.Kind && kinds.Thing(a.Kind).Tile != world.Floor
	})
	t.level.Things = slices.DeleteFunc(all, func(thing spec.Thing) bool {
		needs := kinds.Thing(thing.Kind).Tile
		return needs != world.Floor && needs != t.level.Tile(thing.At)
	})
}
