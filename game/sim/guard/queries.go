package guard

import (
	"tiptoe/ai/dice"
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/nav"
	"tiptoe/ai/query"
	"tiptoe/ai/tree"
	"tiptoe/ai/tree/treefile"
	"tiptoe/game/sim/core"
	"tiptoe/game/sim/prop"
	"tiptoe/levels"
	"tiptoe/sense"
)

const (
	beliefSamples = 16
	// Each hunter outside a search party closes in to a distance of its own, so that they form a loose cordon.
	nearestCordon, furthestCordon = 10, 45
)

// addQueries adds the places that a guard can look for, and the words that use them. Those that find slots can be claimed.
func addQueries(v *Vocabulary, f *facts, s *Search) {
	sys, self, lastKnown := v.Sys, query.Self(), query.PointIn(f.lastKnown)
	nearest, noticed := query.Lowest(query.Distance(self)), sys.Senses.Sight.Perceives(sense.Filter{})
	free := func(role core.Role, around query.Anchor, onFoot float32) query.Query {
		return query.From(sys.Slots.FreeSlots(sys.Roles.Offer(role), around, onFoot)).
			AtMost(sys.Nav.PathDistance(around, onFoot), onFoot).Score(nearest).PickAll()
	}
	define := func(name, about string, q query.Query) *query.Key {
		key := sys.Queries.Define(name, q)
		v.Query(name, about, key.Task(), key.Found())
		return key
	}
	cover := define("cover", "A place close by, out of sight of the last known place.",
		query.From(query.OnTiles(query.Donut{Inner: 1.5, Outer: 4.5, Rings: 3, Points: 8})).
			Require(sys.Nav.Unclaimed()).Require(s.shelter()).AtMost(sys.Nav.PathDistance(self, 7), 7).Score(nearest))
	spot := define("search_spot", "Where the intruder could be by now or, far from the trail, a place on the way.",
		query.From(s.whereToSearch()).Require(sys.Nav.Reachable()).Require(sys.Nav.Unclaimed()).AtLeast(query.Distance(self), 2).
			Score(query.Highest(s.likelihood()).Weight(3), query.Lowest(s.offCordon()), query.Highest(query.Random()), nearest.Weight(0.5)))
	define("armory", "A free armory within 45 tiles on foot.", free(core.Role(levels.Armory), self, 45))
	define("alarm_panel", "A free alarm panel within 16 tiles on foot. The result lasts 10 s.", free(core.Role(levels.AlarmPanel), self, 16).Lifetime(10*fact.Second))
	define("body", "A fallen guard that it has seen and nobody tends.", free(core.Body, self, 30).Require(noticed))
	define("dark_lamp", "A dark lamp that it has seen and nobody tends.", free(prop.DarkLamp, self, 30).Require(noticed))
	define("hiding_place", "An unchecked hiding place within 7 tiles on foot of the last known place.",
		free(core.Role(levels.HidingPlace), lastKnown, 7).Require(s.unchecked()).Require(sys.Nav.Reachable()))

	v.ConditionWith("claim", "What the query found is still free. The branch holds it against others.", func(a treefile.Args) (tree.Decorator, error) {
		key, _ := sys.Queries.Key(a.Word("query")) // The word is one of the choices.
		return sys.Slots.Claim(key), nil
	}, treefile.Word("query", "armory", "alarm_panel", "body", "dark_lamp", "hiding_place"))
	v.MoveTo("go_to_claim", "Goes to the slot that it has claimed.", 2.4, 0.75, v.HeldPlace)
	v.MoveTo("search", "Goes to the place that query(search_spot) chose.", 2.6, 0.6, func(id fact.ID) (geom.Vec, bool) { return s.takeSpot(id, spot) })
	v.Move("take_cover", "Runs to the place that query(cover) chose.", 4.3, func(speed float32) tree.Node {
		return sys.Nav.MoveToResult("take_cover", cover, nav.Destination{Tolerance: 0.3, Speed: speed})
	})
}

// shelter passes places with a wall or low cover toward the intruder.
func (s *Search) shelter() query.Test {
	return query.NewTest("shelter", query.Medium, func(c *query.Context, item query.Item) float32 {
		threat := s.facts.lastKnown.Peek(c.Agent)
		return query.YesNo(s.sys.World.Walkable(item.Place.Cell()) && (!s.sys.World.Clear(threat, item.Place) || s.sys.World.Covered(threat, item.Place)))
	})
}

// unchecked passes hiding places that nobody has looked into since the guard's last news.
func (s *Search) unchecked() query.Test {
	return query.NewTest("unchecked", query.Low, func(c *query.Context, item query.Item) float32 {
		return query.YesNo(s.checkedAt.Peek(item.Thing) <= s.facts.lastKnownAt.Peek(c.Agent))
	})
}

// whereToSearch draws places from the belief of the guard's party or, outside any, from around it.
func (s *Search) whereToSearch() query.Generator {
	return query.NewGenerator("where to search", func(c *query.Context, dst []query.Item) []query.Item {
		if b := s.joinParty(c.Agent); b != nil {
			possible := b.possible(c.Now)
			for range beliefSamples {
				dst = append(dst, query.Item{Place: b.cell(int(possible[c.Dice.Intn(len(possible))])).Center()})
			}
			return dst
		}
		for range beliefSamples / 2 {
			step := geom.C(c.Dice.Between(-10, 10), c.Dice.Between(-10, 10))
			dst = append(dst, query.Item{Place: c.Pose.Place.Cell().Add(step).Center()})
		}
		return dst
	})
}

func (s *Search) likelihood() query.Test {
	return query.WithCost(query.Low, query.NewBatchTest("likelihood", func(c *query.Context, items []query.Item, dst []float32) []float32 {
		b := s.beliefOf(c.Agent)
		for _, item := range items {
			answer := query.NoAnswer()
			if b != nil {
				answer = b.weight(item.Place.Cell(), c.Now)
			}
			dst = append(dst, answer)
		}
		return dst
	}))
}

// offCordon is how much further from the last known place an item is than the guard means to be.
func (s *Search) offCordon() query.Test {
	return query.NewTest("beyond the cordon", query.Low, func(c *query.Context, item query.Item) float32 {
		own := dice.New(s.sys.Seed, uint64(c.Agent.Index()))
		return max(0, item.Place.Dist(s.facts.lastKnown.Peek(c.Agent))-float32(own.Between(nearestCordon, furthestCordon)))
	})
}

// takeSpot returns the spot that a guard has chosen, and tells its party not to bother with it.
func (s *Search) takeSpot(id fact.ID, spots *query.Key) (geom.Vec, bool) {
	spot, found := spots.Best(id)
	if b := s.beliefOf(id); found && b != nil {
		b.clear(spot.Place.Cell(), 2, s.sys.Now, func(c geom.Cell) bool { return s.sys.World.Clear(spot.Place, c.Center()) })
	}
	return spot.Place, found
}
