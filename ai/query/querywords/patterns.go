package querywords

import (
	"fmt"

	"tiptoe/ai/query"
	"tiptoe/ai/tree/treefile"
)

const (
	// mostPoints bounds the rings or rays of a pattern, and the points on each.
	mostPoints = 64
	// least stands in for a size of 0, which a pattern would take for "left out".
	least = 1e-6
)

func count(name, usual string) treefile.Param {
	return treefile.Count(name).Between(1, mostPoints).Or(usual)
}

func size(a treefile.Args, name string) float32 { return max(a.Number(name), least) }

func addPatterns(r *treefile.Registry) {
	r.Generator("ring", "Rings of points from an inner to an outer radius, about a tile apart unless their number is given.", ring,
		anchor("around"), tiles("inner").Or("5"), tiles("outer").Or(""), count("rings", ""), count("points", "12")).OnlyPoints()
	line := []treefile.Param{anchor("around"), tiles("extent").Or("5"), treefile.Number("spacing").Between(0.01, farthest).Or("1")}
	r.Generator("grid", "A square of points.", func(a treefile.Args) (query.Generator, error) {
		return query.Precomputed(grid(a)), nil
	}, line...).OnlyPoints()
	r.Generator("row", "A line of points along the way it faces, behind and ahead.", func(a treefile.Args) (query.Generator, error) {
		return query.Precomputed(query.Row(grid(a))), nil
	}, line...).OnlyPoints()
	r.Generator("fan", "Rays of points about the way it faces.", func(a treefile.Args) (query.Generator, error) {
		return query.Precomputed(query.Fan{
			Around: a.Anchor("around"), Degrees: size(a, "degrees"), Near: size(a, "near"), Far: size(a, "far"),
			Rays: a.Count("rays"), Points: a.Count("points"),
		}), nil
	}, anchor("around"), treefile.Number("degrees").Between(0, 360).Or("90"), tiles("near").Or("1"), tiles("far").Or("8"),
		count("rays", "5"), count("points", "4")).OnlyPoints()
	r.Generator("on_tiles", "Another generator's points, each moved to the middle of its tile.", func(a treefile.Args) (query.Generator, error) {
		return query.OnTiles(a.Generator("of")), nil
	}, treefile.Generator("of"))
}

func ring(a treefile.Args) (query.Generator, error) {
	inner, outer := size(a, "inner"), size(a, "outer")
	if !a.Given("outer") {
		outer = inner
	}
	_, fixedInner := a.NumberValue("inner").Constant()
	if _, fixedOuter := a.NumberValue("outer").Constant(); outer < inner && fixedInner && fixedOuter {
		return nil, fmt.Errorf("the ring's outer radius, %g, is less than its inner one; give the inner first", a.Number("outer"))
	}
	rings := a.Count("rings")
	if !a.Given("rings") {
		rings = 1
		if outer > inner {
			rings = min(max(int(outer-inner+0.5)+1, 2), mostPoints)
		}
	}
	return query.Precomputed(query.Donut{Around: a.Anchor("around"), Inner: inner, Outer: outer, Rings: rings, Points: a.Count("points")}), nil
}

func grid(a treefile.Args) query.Grid {
	return query.Grid{Around: a.Anchor("around"), Extent: size(a, "extent"), Spacing: a.Number("spacing")}
}
