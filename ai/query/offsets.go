package query

import "tiptoe/ai/geom"

// pattern generates fixed offsets from each place of an anchor.
type pattern struct {
	name    string
	around  Anchor
	offsets []geom.Vec
	turns   bool // With the agent's facing.
}

func newPattern(of Generator, around Anchor) *pattern {
	if around == nil {
		around = Self()
	}
	return &pattern{name: of.Name(), around: around}
}

// Precomputed works out a pattern's offsets once, rather than in each run. [From]
// does this itself. Any other generator is returned as it is.
func Precomputed(g Generator) Generator {
	if shape, ok := g.(interface{ pattern() *pattern }); ok {
		return shape.pattern()
	}
	return g
}

func (p *pattern) Name() string { return p.name }

func (p *pattern) Generate(c *Context, dst []Item) []Item {
	if p.turns && c.Pose.Facing.IsZero() {
		return dst
	}
	for _, center := range c.Places(p.around) {
		for _, offset := range p.offsets {
			if p.turns {
				offset = offset.Rotate(c.Pose.Facing)
			}
			dst = append(dst, Item{Place: center.Place.Add(offset)})
		}
	}
	return dst
}
