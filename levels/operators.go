package levels

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"tiptoe/ai/geom"
	"tiptoe/ai/yamldoc"
)

// staff finds the guards who can watch a camera's picture.
type staff struct {
	guards []Guard
	// numbers is in order of column, with only the first guard of each tile.
	numbers []int
}

func newStaff(guards []Guard) staff {
	s := staff{guards: guards}
	if !slices.ContainsFunc(guards, func(g Guard) bool { return g.Kind == Camera }) {
		return s
	}
	for i, g := range guards {
		if g.Kind == Patroller || g.Kind == Sentry {
			s.numbers = append(s.numbers, i)
		}
	}
	slices.SortFunc(s.numbers, func(a, b int) int {
		return cmp.Or(cmp.Compare(guards[a].At.X, guards[b].At.X), cmp.Compare(guards[a].At.Y, guards[b].At.Y), cmp.Compare(a, b))
	})
	s.numbers = slices.CompactFunc(s.numbers, func(a, b int) bool { return guards[a].At == guards[b].At })
	return s
}

// nearest returns the lowest number among the guards nearest to a cell, or -1.
func (s staff) nearest(to geom.Cell) int {
	best, bestSq := -1, int32(math.MaxInt32)
	right, _ := slices.BinarySearchFunc(s.numbers, to.X, func(n int, x int32) int { return cmp.Compare(s.guards[n].At.X, x) })
	for _, way := range [...]struct{ from, step int }{{right, 1}, {right - 1, -1}} {
		for i := way.from; i >= 0 && i < len(s.numbers); i += way.step {
			number := s.numbers[i]
			at := s.guards[number].At
			if (at.X-to.X)*(at.X-to.X) > bestSq {
				break
			}
			if sq := distSq(at, to); sq < bestSq || sq == bestSq && number < best {
				best, bestSq = number, sq
			}
		}
	}
	return best
}

// assignOperators gives each camera the operator it names, or else the nearest
// one. It does so too when the named one is past the number of guards asked for.
func (d *draft) assignOperators() {
	listed := make([]Guard, len(d.listed))
	for i, g := range d.listed {
		listed[i] = g.Guard
	}
	all, kept := newStaff(listed), newStaff(d.Guards)
	for i := range d.Guards {
		camera := &d.Guards[i]
		if camera.Kind != Camera {
			continue
		}
		named := d.listed[i].operator
		if named != nil {
			camera.Operator = d.readOperator(named, all)
		}
		if named == nil || camera.Operator >= len(d.Guards) {
			camera.Operator = kept.nearest(camera.At)
		}
	}
}

func (d *draft) readOperator(n *node, all staff) int {
	const remedy = `name the tile that a patroller or a sentry starts on, or write "none"`
	switch {
	case strings.EqualFold(n.Text, "none"):
	case n.Kind == yamldoc.List:
		at, ok := d.cell(n, "operator")
		if number := all.nearest(at); ok && number >= 0 && all.guards[number].At == at {
			return number
		} else if ok {
			d.fail(n.Line, fmt.Sprintf("no operator starts at %v", at), remedy)
		}
	default:
		errors := len(d.errs)
		number := d.whole(n, "operator", 0, len(all.guards)-1)
		if kind := all.guards[number].Kind; kind == Patroller || kind == Sentry {
			return number
		} else if len(d.errs) == errors {
			d.fail(n.Line, fmt.Sprintf("the operator, guard %d, is a %v", number, kind), remedy)
		}
	}
	return -1
}
