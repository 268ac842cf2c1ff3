package guard

import (
	"tiptoe/ai/dice"
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/query"
	"tiptoe/game/sim/actor"
	"tiptoe/sense"
)

const (
	beliefSamples = 16
	// Each hunter outside a search party closes in to a distance of its own, so that they form a loose cordon.
	nearestCordon, furthestCordon = 10, 45
)

// queries holds the places that a guard can look for. Those that find slots can be claimed.
type queries struct {
	cover, searchSpot                          *query.Key
	armory, panel, body, darkLamp, hidingPlace *query.Key
}

func (g *Garrison) setUpQueries() {
	self, lastKnown := query.Self(), query.PointIn(g.facts.lastKnown)
	nearest := query.Lowest(query.Distance(self))
	free := func(role actor.Role, around query.Anchor, onFoot float32) query.Query {
		return query.From(g.Slots.FreeSlots(g.Offers[role], around, onFoot)).
			AtMost(g.Nav.PathDistance(around, onFoot), onFoot).Score(nearest).PickAll()
	}
	noticed := g.Senses.Sight.Perceives(sense.Filter{})
	define := g.Queries.Define
	g.queries = queries{
		cover: define("cover", query.From(query.OnTiles(query.Donut{Inner: 1.5, Outer: 4.5, Rings: 3, Points: 8})).
			Require(g.Nav.Unclaimed()).Require(g.shelter()).AtMost(g.Nav.PathDistance(self, 7), 7).Score(nearest)),
		searchSpot: define("search_spot", query.From(g.whereToSearch()).
			Require(g.Nav.Reachable()).Require(g.Nav.Unclaimed()).AtLeast(query.Distance(self), 2).
			Score(query.Highest(g.likelihood()).Weight(3), query.Lowest(g.offCordon()), query.Highest(query.Random()), nearest.Weight(0.5))),
		armory:      define("armory", free(actor.ArmoryRole, self, 45)),
		panel:       define("alarm_panel", free(actor.PanelRole, self, 16).Lifetime(10*fact.Second)),
		body:        define("body", free(actor.BodyRole, self, 30).Require(noticed)),
		darkLamp:    define("dark_lamp", free(actor.DarkLampRole, self, 30).Require(noticed)),
		hidingPlace: define("hiding_place", free(actor.HidingPlaceRole, lastKnown, 7).Require(g.unchecked()).Require(g.Nav.Reachable())),
	}
}

// shelter passes places with a wall or low cover toward the intruder.
func (g *Garrison) shelter() query.Test {
	return query.NewTest("shelter", query.Medium, func(c *query.Context, item query.Item) float32 {
		threat := g.facts.lastKnown.Peek(c.Agent)
		return query.YesNo(g.World.Walkable(item.Place.Cell()) && (!g.World.Clear(threat, item.Place) || g.World.Covered(threat, item.Place)))
	})
}

// unchecked passes hiding places that nobody has looked into since the guard's last news.
func (g *Garrison) unchecked() query.Test {
	return query.NewTest("unchecked", query.Low, func(c *query.Context, item query.Item) float32 {
		return query.YesNo(g.facts.checkedAt.Peek(item.Thing) <= g.facts.lastKnownAt.Peek(c.Agent))
	})
}

// whereToSearch draws places from the belief of the guard's party or, outside any, from around it.
func (g *Garrison) whereToSearch() query.Generator {
	return query.NewGenerator("where to search", func(c *query.Context, dst []query.Item) []query.Item {
		if b := g.joinParty(c.Agent); b != nil {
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

func (g *Garrison) likelihood() query.Test {
	return query.WithCost(query.Low, query.NewBatchTest("likelihood", func(c *query.Context, items []query.Item, dst []float32) []float32 {
		b := g.beliefOf(c.Agent)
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
func (g *Garrison) offCordon() query.Test {
	return query.NewTest("beyond the cordon", query.Low, func(c *query.Context, item query.Item) float32 {
		own := dice.New(g.Seed, uint64(c.Agent.Index()))
		return max(0, item.Place.Dist(g.facts.lastKnown.Peek(c.Agent))-float32(own.Between(nearestCordon, furthestCordon)))
	})
}

// takeSearchSpot returns the spot that a guard has chosen, and tells its party not to bother with it.
func (g *Garrison) takeSearchSpot(id fact.ID) (geom.Vec, bool) {
	spot, found := g.queries.searchSpot.Best(id)
	if b := g.beliefOf(id); found && b != nil {
		b.clear(spot.Place.Cell(), 2, g.Now, func(c geom.Cell) bool { return g.World.Clear(spot.Place, c.Center()) })
	}
	return spot.Place, found
}
