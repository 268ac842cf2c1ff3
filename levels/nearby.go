package levels

import "tiptoe/ai/geom"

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

// nearby floods outward from a cell for at most longestLeg steps.
type nearby struct {
	// places is in order of steps.
	places []reached
	next   int
	known  [window * window]uint8
}

func fold(c geom.Cell) int32 { return c.Y&(window-1)*window + c.X&(window-1) }

func (n *nearby) start(at geom.Cell) {
	n.places, n.next = append(n.places[:0], reached{at: at}), 0
	clear(n.known[:])
	n.known[fold(at)] = open
}

// spread goes on until every cell within the steps is in places.
func (n *nearby) spread(ground Ground, steps int) {
	for ; n.next < len(n.places) && int(n.places[n.next].steps) < steps; n.next++ {
		from := n.places[n.next]
		var walls uint8
		for side, step := range geom.Sides {
			at := from.at.Add(step)
			known := &n.known[fold(at)]
			if *known == unseen {
				*known = solid
				if ground.Walkable(at) {
					*known = open
					// It counts as a gap until its own sides have been looked at.
					n.places = append(n.places, reached{at: at, steps: from.steps + 1, gap: true})
				}
			}
			if *known == solid {
				walls |= 1 << side
			}
		}
		n.places[n.next].gap = walls&0b0101 == 0b0101 || walls&0b1010 == 0b1010
	}
}
