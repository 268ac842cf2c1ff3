package route

import (
	"slices"

	"tiptoe/ai/geom"
)

// jumpPoint is a cell that a jump point search has reached.
type jumpPoint struct {
	cell    geom.Cell
	behind  cost
	parent  int32
	arrival heading
	closed  bool
}

// jumpPoints is a hash table that starts small for every search, so that a short
// route stays in the processor's cache however large the map is.
type jumpPoints struct {
	list  []jumpPoint
	slots []int32 // an index into list plus one
	shift uint32
}

func (s *jumpPoints) reset() {
	s.list = s.list[:0]
	s.resize(8)
}

func (s *jumpPoints) resize(bits uint32) {
	s.slots, s.shift = slices.Grow(s.slots[:0], 1<<bits)[:1<<bits], 32-bits
	clear(s.slots)
	for i := range s.list {
		*s.slot(s.list[i].cell) = int32(i) + 1
	}
}

func (s *jumpPoints) slot(c geom.Cell) *int32 {
	i := int(uint32(c.Y<<16|c.X) * 0x9e3779b1 >> (s.shift & 31))
	for s.slots[i] != 0 && s.list[s.slots[i]-1].cell != c {
		i = (i + 1) & (len(s.slots) - 1)
	}
	return &s.slots[i]
}

// find returns the index of a cell's jump point, whose cost is infinite if it is new.
func (s *jumpPoints) find(c geom.Cell) int32 {
	if 2*len(s.list) >= len(s.slots) {
		s.resize(32 - s.shift + 2)
	}
	slot := s.slot(c)
	if *slot == 0 {
		s.list = append(s.list, jumpPoint{cell: c, behind: infinite})
		*slot = int32(len(s.list))
	}
	return *slot - 1
}
