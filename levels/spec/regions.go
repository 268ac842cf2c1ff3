package spec

import (
	"slices"

	"tiptoe/ai/geom"
)

// Ground says where a guard can walk. Cells off the map are not walkable.
type Ground interface{ Walkable(geom.Cell) bool }

// Regions divides a level's floor into the parts that can be walked between.
type Regions struct {
	level *Level
	of    []int32
	// sizes is by region. Region 0 is everything solid, and counts as empty.
	sizes []int32
}

// Regions finds the level's regions. Doors join regions unless ground, which
// may be the level itself, calls them unwalkable.
func (l *Level) Regions(ground Ground) *Regions {
	r := &Regions{level: l, of: make([]int32, len(l.Tiles)), sizes: []int32{0}}
	const waiting = -1
	for y := range l.Height {
		for x := range l.Width {
			if ground.Walkable(geom.C(x, y)) {
				r.of[y*l.Width+x] = waiting
			}
		}
	}
	// A diagonal step may not cut a corner, so it joins nothing that side steps do not.
	var stack []geom.Cell
	for i := range r.of {
		if r.of[i] != waiting {
			continue
		}
		region, size := int32(len(r.sizes)), int32(0)
		r.of[i] = region
		for stack = append(stack, l.Cell(i)); len(stack) > 0; size++ {
			at := stack[len(stack)-1]
			stack = stack[:len(stack)-1]
			for _, step := range geom.Sides {
				if next := at.Add(step); l.Contains(next) && r.of[l.Index(next)] == waiting {
					r.of[l.Index(next)] = region
					stack = append(stack, next)
				}
			}
		}
		r.sizes = append(r.sizes, size)
	}
	return r
}

// Of returns the cell's region, from 1 up, or 0 if it cannot be walked on.
func (r *Regions) Of(c geom.Cell) int {
	if !r.level.Contains(c) {
		return 0
	}
	return int(r.of[r.level.Index(c)])
}

// Count is the number of regions.
func (r *Regions) Count() int { return len(r.sizes) - 1 }

// Largest is the number of tiles in the largest region.
func (r *Regions) Largest() int32 { return slices.Max(r.sizes) }

// SizeAt is the number of tiles in the region of the tile at an index.
func (r *Regions) SizeAt(index int) int32 { return r.sizes[r.of[index]] }

// Floor is a level's ground less some of its doors.
type Floor struct {
	level *Level
	walks []bool
}

// Unlocked returns the ground that can be walked without a key.
func (l *Level) Unlocked() *Floor { return l.without(func(thing Thing) bool { return thing.Locked() }) }

// Open returns the ground that can be walked at the start without opening a door.
func (l *Level) Open() *Floor {
	return l.without(func(thing Thing) bool { return thing.Kind == Door && !thing.Open })
}

func (l *Level) without(bars func(Thing) bool) *Floor {
	ground := &Floor{level: l, walks: make([]bool, len(l.Tiles))}
	for i, tile := range l.Tiles {
		ground.walks[i] = tile.Walkable()
	}
	for _, thing := range l.Things {
		if bars(thing) {
			ground.walks[l.Index(thing.At)] = false
		}
	}
	return ground
}

// Size returns the level's width and height.
func (f *Floor) Size() (width, height int) { return f.level.Size() }

// Walkable implements [Ground].
func (f *Floor) Walkable(c geom.Cell) bool {
	return f.level.Contains(c) && f.walks[f.level.Index(c)]
}
