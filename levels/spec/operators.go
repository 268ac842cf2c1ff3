package spec

import (
	"cmp"
	"math"
	"slices"

	"tiptoe/ai/geom"
)

// Operators finds the guards who can watch a camera's picture.
type Operators struct {
	guards []Guard
	// numbers is in order of column, with only the first guard of each tile.
	numbers []int
}

// Operators indexes the guards whose kind can operate a camera, if there is a camera.
func (k Kinds) Operators(guards []Guard) Operators {
	s := Operators{guards: guards}
	if !slices.ContainsFunc(guards, func(g Guard) bool { return !k.Guard(g.Kind).Walks }) {
		return s
	}
	for i, g := range guards {
		if k.Guard(g.Kind).CanOperate() {
			s.numbers = append(s.numbers, i)
		}
	}
	slices.SortFunc(s.numbers, func(a, b int) int {
		return cmp.Or(cmp.Compare(guards[a].At.X, guards[b].At.X), cmp.Compare(guards[a].At.Y, guards[b].At.Y), cmp.Compare(a, b))
	})
	s.numbers = slices.CompactFunc(s.numbers, func(a, b int) bool { return guards[a].At == guards[b].At })
	return s
}

// Nearest returns the lowest number among the guards nearest to a cell, or -1.
func (s Operators) Nearest(to geom.Cell) int {
	best, bestSq := -1, int32(math.MaxInt32)
	right, _ := slices.BinarySearchFunc(s.numbers, to.X, func(n int, x int32) int { return cmp.Compare(s.guards[n].At.X, x) })
	for _, way := range [...]struct{ from, step int }{{right, 1}, {right - 1, -1}} {
		for i := way.from; i >= 0 && i < len(s.numbers); i += way.step {
			number := s.numbers[i]
			at := s.guards[number].At
			if (at.X-to.X)*(at.X-to.X) > bestSq {
				break
			}
			if sq := DistSq(at, to); sq < bestSq || sq == bestSq && number < best {
				best, bestSq = number, sq
			}
		}
	}
	return best
}
