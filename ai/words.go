package ai

import (
	"tiptoe/ai/fact"
	"tiptoe/ai/nav"
	"tiptoe/ai/tree"
	"tiptoe/ai/tree/treefile"
	"tiptoe/ai/tree/value"
	"tiptoe/sense"
)

// addMoves adds the words that send an agent somewhere.
func addMoves(r *treefile.Registry, s *nav.System) {
	speed, within := treefile.Number("speed").Between(0.1, 10).Or(""), treefile.Number("within").Between(0.1, 64).Or("")
	move := func(name string, a treefile.Args, goal nav.Goal) tree.Node {
		speed, within := a.NumberValue("speed"), a.NumberValue("within")
		return s.MoveTo(name, func(id fact.ID) (nav.Destination, bool) {
			to, known := goal(id)
			to.Speed, _ = speed.Peek(id)
			to.Tolerance, _ = within.Peek(id)
			return to, known
		})
	}
	r.NodeWith("go_to", "Goes to a place, or to where a thing is now. It fails if there is no way.", func(a treefile.Args) (tree.Node, error) {
		place := a.Place("place")
		return move("go_to", a, func(id fact.ID) (nav.Destination, bool) {
			to, known := place.Peek(id)
			return nav.Destination{Place: to.At}, known
		}), nil
	}, treefile.Place("place"), speed, within)
	r.NodeWith("go_after", "Follows a thing until it has caught up. It fails if there is no way.", func(a treefile.Args) (tree.Node, error) {
		thing := a.Thing("thing")
		return move("go_after", a, func(id fact.ID) (nav.Destination, bool) {
			to, known := thing.Peek(id)
			return nav.Destination{Thing: to}, known
		}), nil
	}, treefile.Thing("thing"), speed, within)
}

// addCount adds the value senses.
func addCount(r *treefile.Registry, s *sense.System) {
	senses, names := s.Senses(), []string{}
	for _, one := range senses {
		names = append(names, one.Name())
	}
	attitudes := []sense.Attitude{sense.Anyone, sense.Hostile, sense.Friendly, sense.Neutral}
	r.ValueWith("senses", "How many things it has by a sense now or, with active=no, remembers too.", func(a treefile.Args) (value.Any, error) {
		percepts, filter := senses[a.Choice("sense")].Percepts(), sense.Filter{Who: attitudes[a.Choice("who")], Active: a.Bool("active")}
		return value.Watched(func(r fact.Reader) (count float32, ok bool) {
			for _, percept := range percepts.Get(r) {
				if filter.Passes(percept) {
					count++
				}
			}
			return count, true
		}), nil
	}, treefile.Word("sense", names...), treefile.Word("who", "anyone", "hostile", "friendly", "neutral").Or("anyone"), treefile.Bool("active").Or("yes"))
}
