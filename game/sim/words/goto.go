package words

import (
	"tiptoe/ai/fact"
	"tiptoe/ai/nav"
	"tiptoe/ai/tree"
	"tiptoe/ai/tree/treefile"
	"tiptoe/game/sim/guard"
)

// A trip ends within these many tiles of a place, and of a guard, who takes up room.
const nearPlace, nearGuard = 0.6, 1.2

func addGoTo(v *guard.Vocabulary) {
	sys := v.Sys
	v.NodeWith("go_to", "Goes to a place, or up to a guard. If somebody else has the tile it takes the next, unless within is under 0.5. With no way there, it goes as near as it can, and fails.", func(a treefile.Args) (tree.Node, error) {
		place, pace, within := a.Place("place"), v.Pace(a), a.NumberValue("within")
		return sys.Nav.MoveTo("go_to", func(id fact.ID) (nav.Destination, bool) {
			to, known := place.Peek(id)
			speed, paced := pace(id)
			trip := nav.Destination{Place: to.At, Tolerance: nearPlace, Speed: speed, Approach: true}
			tiles, given := within.Peek(id)
			exact := given && tiles < 0.5
			if v.Roster.Number(to.Thing) >= 0 && to.Thing != id {
				trip.Thing, trip.Tolerance = to.Thing, nearGuard
			} else if free, found := sys.Nav.FreeGoal(id, to.At, 3); known && found && !exact && !to.Moves() && free.Cell() != to.At.Cell() {
				trip.Place = free // Somebody else is bound for that tile.
			}
			if given {
				trip.Tolerance = tiles
			}
			return trip, known && paced
		}), nil
	}, treefile.Place("place"), guard.Speed(2), treefile.Number("within").Between(0.2, 64).Or(""))
}
