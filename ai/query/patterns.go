package query

import (
	"cmp"

	"tiptoe/ai/geom"
)

// Donut generates rings of points, from the inner one out, each clockwise from
// east. The zero value is 12 points at radius 5 around the agent. Like all
// patterns it takes no notice of walls, and covers each place of its anchor.
type Donut struct {
	Around Anchor
	Inner  float32 // The first ring's radius; Outer over Rings by default.
	Outer  float32 // The last ring's, if there are several; Inner or else 5 by default.
	Rings  int     // 1 by default.
	Points int     // In each ring; 12 by default.
}

func (d Donut) pattern() *pattern {
	rings, points := cmp.Or(d.Rings, 1), cmp.Or(d.Points, 12)
	outer := cmp.Or(d.Outer, d.Inner, 5)
	inner := cmp.Or(d.Inner, outer/float32(rings))
	p := newPattern(d, d.Around)
	for ring := range rings {
		radius := inner
		if rings > 1 {
			radius = spread(inner, outer, ring, rings)
		}
		for point := range points {
			p.offsets = append(p.offsets, geom.Heading(float32(360*point)/float32(points)).Scale(radius))
		}
	}
	return p
}

// Grid generates a square of points, row by row.
type Grid struct {
	Around  Anchor
	Extent  float32 // From the middle to a side; 5 by default.
	Spacing float32 // 1 by default. It widens if a side is over 50 steps away.
}

func (g Grid) pattern() *pattern {
	p, line := newPattern(g, g.Around), steps(g.Extent, g.Spacing)
	for _, y := range line {
		for _, x := range line {
			p.offsets = append(p.offsets, geom.V(x, y))
		}
	}
	return p
}

// Row generates a line of points along the agent's facing, from behind to
// ahead. Its fields are those of [Grid]. Without a facing it generates none.
type Row Grid

func (r Row) pattern() *pattern {
	p := newPattern(r, r.Around)
	p.turns = true
	for _, x := range steps(r.Extent, r.Spacing) {
		p.offsets = append(p.offsets, geom.V(x, 0))
	}
	return p
}

// Fan generates rays of points about the agent's facing, from left to right,
// each from near to far. A count of 1 takes the middle. Without a facing it
// generates none.
type Fan struct {
	Around    Anchor
	Degrees   float32 // From the first ray to the last; 90 by default.
	Near, Far float32 // 1 and 8 by default.
	Rays      int     // 5 by default.
	Points    int     // On each ray; 4 by default.
}

func (f Fan) pattern() *pattern {
	half, rays, points := geom.Mul(cmp.Or(f.Degrees, 90), 0.5), cmp.Or(f.Rays, 5), cmp.Or(f.Points, 4)
	p := newPattern(f, f.Around)
	p.turns = true
	for ray := range rays {
		dir := geom.Heading(spread(-half, half, ray, rays))
		for point := range points {
			p.offsets = append(p.offsets, dir.Scale(spread(cmp.Or(f.Near, 1), cmp.Or(f.Far, 8), point, points)))
		}
	}
	return p
}

// Name implements [Generator].
func (Donut) Name() string { return "donut" }

// Name implements [Generator].
func (Grid) Name() string { return "grid" }

// Name implements [Generator].
func (Row) Name() string { return "row" }

// Name implements [Generator].
func (Fan) Name() string { return "fan" }

// Generate implements [Generator].
func (d Donut) Generate(c *Context, dst []Item) []Item { return d.pattern().Generate(c, dst) }

// Generate implements [Generator].
func (g Grid) Generate(c *Context, dst []Item) []Item { return g.pattern().Generate(c, dst) }

// Generate implements [Generator].
func (r Row) Generate(c *Context, dst []Item) []Item { return r.pattern().Generate(c, dst) }

// Generate implements [Generator].
func (f Fan) Generate(c *Context, dst []Item) []Item { return f.pattern().Generate(c, dst) }

// spread returns the i-th of count values evenly spaced from first to last.
func spread(first, last float32, i, count int) float32 {
	if count == 1 {
		return geom.Mul(first+last, 0.5)
	}
	return first + (last-first)*float32(i)/float32(count-1)
}

// steps returns the multiples of spacing from -extent to extent.
func steps(extent, spacing float32) []float32 {
	const most, rounding = 50, 1e-4
	extent, spacing = geom.Abs(cmp.Or(extent, 5)), geom.Abs(cmp.Or(spacing, 1))
	count := most
	if fit := extent/spacing + rounding; fit < most+1 {
		count = int(fit)
	} else {
		spacing = extent / most
	}
	var line []float32
	for i := -count; i <= count; i++ {
		line = append(line, float32(i)*spacing)
	}
	return line
}
