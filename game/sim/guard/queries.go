package guard

import (
	"tiptoe/ai/dice"
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/nav/navwords"
	"tiptoe/ai/query"
	"tiptoe/ai/query/querywords"
	"tiptoe/ai/slot/slotwords"
	"tiptoe/ai/tree"
	"tiptoe/ai/tree/treefile"
	"tiptoe/game/sim/core"
	"tiptoe/game/sim/prop"
	"tiptoe/levels"
	"tiptoe/sense"
	"tiptoe/sense/sensewords"
)

const (
	beliefSamples = 16
	// Each hunter outside a search party closes in to a distance of its own, so that they form a loose cordon.
	nearestCordon, furthestCordon = 10, 45
)

// addQueries adds the parts that queries are made of, and the words that go to the stock ones' results.
func addQueries(v *Vocabulary, s *Search, scent *sense.Sense) {
	sys, kinds := v.Sys, map[string]func(fact.ID) bool{}
	for _, word := range v.KindWords() {
		kinds[word] = v.IsKind(word)
	}
	for _, role := range append([]core.Role{core.Body, prop.DarkLamp}, core.Troubles...) {
		sys.Roles.Offer(role)
	}
	v.Props.OfferFixtures()
	for _, name := range [...]string{levels.Bed, levels.Seat, levels.Workplace} {
		v.Props.SpotOffer(name)
	}
	querywords.Add(v.Registry, querywords.World{SightMap: sys.World, ClearanceMap: sys.World, Occluders: sys.World, Crowd: sys.Nav, Kinds: kinds})
	navwords.Add(v.Registry, sys.Nav)
	slotwords.Add(v.Registry, sys.Slots, append(v.names.groups(), turns(sys, "turn_to_fire"), turns(sys, "turn_to_close_in"))...)
	sensewords.Add(v.Registry, sys.Senses, scent)
	v.Generator("where_to_search", "Places where its search party thinks the intruder could be or, without a party, around itself.",
		func(treefile.Args) (query.Generator, error) { return s.whereToSearch(), nil }).OnlyPoints()
	v.Test("shelter", "A wall or low cover lies toward the last known place.", s.shelter())
	v.Test("unchecked", "Nobody has looked into the hiding place since its last news.", s.unchecked())
	v.Test("likelihood", "How likely its search party thinks the place, from 0 to 1.", s.likelihood())
	v.Test("off_cordon", "The tiles by which the place is further from the last known one than it means to be.", s.offCordon())

	slotwords.NeedsClaim(v.Move("go_to_claim", "Goes to the slot that it has claimed.", 2.4,
		func(pace Pace) tree.Node { return v.moveTo("go_to_claim", pace, 0.75, v.HeldPlace) }))
	v.NodeWith("search", "Goes to a query's place, and tells its search party not to bother with it.", func(a treefile.Args) (tree.Node, error) {
		spots := a.Query("query")
		return v.moveTo("search", v.Pace(a), 0.6, func(id fact.ID) (geom.Vec, bool) { return s.takeSpot(id, spots) }), nil
	}, Speed(2.6), treefile.Query("query").Or("search_spot"))
	v.NodeWith("take_cover", "Runs right onto a query's place.", func(a treefile.Args) (tree.Node, error) {
		cover := a.Query("query")
		return v.moveTo("take_cover", v.Pace(a), 0.3, func(id fact.ID) (geom.Vec, bool) {
			best, found := cover.Best(id)
			return best.Place, found
		}), nil
	}, Speed(4.3), treefile.Query("query").Or("cover"))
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
