// Package querywords gives tree files the generators, tests and preferences of
// package query. docs/tree-files.md lists them.
package querywords

import (
	"maps"
	"slices"

	"tiptoe/ai/fact"
	"tiptoe/ai/query"
	"tiptoe/ai/tree/treefile"
	"tiptoe/ai/tree/value"
)

// farthest bounds a distance, in tiles.
const farthest = 4096

// World is what some of the words ask. A word is left out if its field is nil.
type World struct {
	SightMap     query.SightMap     // line_of_sight
	ClearanceMap query.ClearanceMap // clearance
	Occluders    query.Occluders    // occluder_distance
	Crowd        query.Crowd        // nearby
	// Kinds are what nearby can look for besides "anything", by name.
	Kinds map[string]func(fact.ID) bool
}

// Add adds the words to a registry.
func Add(r *treefile.Registry, w World) {
	addPatterns(r)
	addTests(r)
	addPreferences(r)
	w.add(r)
	r.ValueWith("count", "How many items a query picked.", func(a treefile.Args) (value.Any, error) {
		result := a.Query("query").Result()
		return value.Watched(func(r fact.Reader) (float32, bool) { return float32(len(result.Get(r))), true }), nil
	}, treefile.Query("query"))
}

func tiles(name string) treefile.Param { return treefile.Number(name).Between(0, farthest) }

func anchor(name string) treefile.Param { return treefile.Anchor(name).Or("self") }

func (w World) add(r *treefile.Registry) {
	if w.SightMap != nil {
		r.TestWith("line_of_sight", "The item can be seen from a place.", func(a treefile.Args) (query.Test, error) {
			return query.LineOfSight(w.SightMap, a.Anchor("from")), nil
		}, anchor("from"))
	}
	if w.ClearanceMap != nil {
		r.TestWith("clearance", "A round body fits there.", func(a treefile.Args) (query.Test, error) {
			return query.Clearance(w.ClearanceMap, a.Number("radius")), nil
		}, treefile.Number("radius").Between(0, 16))
	}
	if w.Occluders != nil {
		r.TestWith("occluder_distance", "The tiles to the nearest thing that blocks sight, and at most the reach.", func(a treefile.Args) (query.Test, error) {
			return query.OccluderDistance(w.Occluders, a.Number("reach")), nil
		}, treefile.Number("reach").Between(0, 64).Or("8"))
	}
	if w.Crowd != nil {
		kinds := append([]string{"anything"}, slices.Sorted(maps.Keys(w.Kinds))...)
		r.Generator("nearby", "The others of a kind within a radius, sensed or not.", func(a treefile.Args) (query.Generator, error) {
			return query.Nearby(w.Crowd, a.Anchor("around"), a.Number("radius"), w.Kinds[kinds[a.Choice("kind")]]), nil
		}, treefile.Anchor("around"), tiles("radius"), treefile.Word("kind", kinds...).Or(kinds[0]))
	}
}
