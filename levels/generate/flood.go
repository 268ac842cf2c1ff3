package generate

import (
	"tiptoe/ai/geom"
	"tiptoe/levels/spec"
)

// reached is a cell and the number of steps that lead to it.
type reached struct {
	at    geom.Cell
	steps uint8
	// gap is set between two solid tiles, as in a doorway.
	gap bool
}

// The window is wide enough for a flood of longestLeg steps and its rim, so
// cells can be folded into it without two meeting.
const window = 64

// What a flood knows of a cell.
const (
	unseen uint8 = iota
	open
	solid
)

// flood spreads outward from a cell for at most longestLeg steps.
type flood struct {
	// places is in order of steps.
	places []reached
	next   int
	known  [window * window]uint8
}

func fold(c geom.Cell) int32 { return c.Y&(window-1)*window + c.X&(window-1) }

func (f *flood) start(at geom.Cell) {
	f.places, f.next = append(f.places[:0], reached{at: at}), 0
	clear(f.known[:])
	f.known[fold(at)] = open
}

// spread goes on until every cell within the steps is in places.
func (f *flood) spread(ground spec.Ground, steps int) {
	for ; f.next < len(f.places) && int(f.places[f.next].steps) < steps; f.next++ {
		from := f.places[f.next]
		var walls uint8
		for side, step := range geom.Sides {
			at := from.at.Add(step)
			known := &f.known[fold(at)]
			if *known == unseen {
				*known = solid
				if ground.Walkable(at) {
					*known = open
					// It counts as a gap until its own sides have been looked at.
					f.places = append(f.places, reached{at: at, steps: from.steps + 1, gap: true})
				}
			}
			if *known == solid {
				walls |= 1 << side
			}
		}
		f.places[f.next].gap = walls&0b0101 == 0b0101 || walls&0b1010 == 0b1010
	}
}
