package sense

import (
	"slices"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
)

// Target is the shape of something that can be seen.
type Target struct {
	// Radius is that of its circle. It is in view if any part of the circle is.
	Radius float32
	// Samples are the points that rays aim at, from its centre: x ahead and y
	// to the right. One clear ray reveals it. None means the centre.
	Samples []geom.Vec
}

// target is a slot of [targetGrid]. A free slot has no thing.
type target struct {
	thing   fact.ID
	samples []geom.Vec // never written once set
}

// mark is the part of a slot that a search of the grid reads.
type mark struct {
	place  geom.Vec
	radius float32
	next   int32 // The next slot in its square, counting from 1.
}

// Show makes a thing visible, or changes the shape of a visible one. Sight
// considers nothing else, and a thing that is not shown costs nothing.
func (p *System) Show(thing fact.ID, shape Target) {
	if !p.facts.Alive(thing) {
		return
	}
	radius := geom.Clamp(shape.Radius, 0, maxRange)
	p.targets.fitSquares(0, radius)
	if !p.IsShown(thing) {
		p.targets.add(thing, p.poses.Of(thing).Place)
	}
	slot := p.targets.slots.At(thing.Index()) - 1
	p.targets.marks[slot].radius = radius
	if t := &p.targets.shown[slot]; !slices.Equal(t.samples, shape.Samples) {
		t.samples = slices.Clone(shape.Samples)
	}
}

// Hide makes a thing invisible. Those who see it lose it at their next look.
func (p *System) Hide(thing fact.ID) {
	if p.IsShown(thing) {
		p.targets.remove(thing)
	}
}

// IsShown reports whether a thing is visible.
func (p *System) IsShown(thing fact.ID) bool {
	return p.facts.Alive(thing) && p.targets.slots.At(thing.Index()) != 0
}
