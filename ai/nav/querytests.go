package nav

import (
	"tiptoe/ai/geom"
	"tiptoe/ai/nav/route"
	"tiptoe/ai/query"
)

// PathDistance is a query test: the tiles to walk from the nearest place of an
// anchor to each item. One search for each place answers all the items. An item
// with no route of at most limit tiles has no answer; the limit bounds the search.
func (s *System) PathDistance(from query.Anchor, limit float32) query.Test {
	var lengths []float32
	return query.NewBatchTest("path_distance", func(c *query.Context, items []query.Item, dst []float32) []float32 {
		first, grid := len(dst), s.gridOf(s.tripOf(c.Agent))
		for range items {
			dst = append(dst, query.NoAnswer())
		}
		for _, origin := range c.Places(from) {
			start, ok := s.floorAt(origin.Place)
			if !ok {
				continue
			}
			s.cells = s.cells[:0]
			for _, item := range items {
				s.cells = append(s.cells, s.endOfWalk(grid, start, item.Place))
			}
			var work int
			lengths, work = grid.Distances(start, s.cells, limit, lengths[:0])
			c.Spend(work)
			for k, length := range lengths {
				if known := dst[first+k]; length != route.Unreached && (!query.Answered(known) || length < known) {
					dst[first+k] = length
				}
			}
		}
		return dst
	})
}

// endOfWalk returns the cell in which a walk to a place ends, or one off the map.
// Unlike a trip's, this goal gets no tolerance: a place in a wall has no route.
func (s *System) endOfWalk(grid *route.Grid, from geom.Cell, p geom.Vec) geom.Cell {
	if s.claims.number(p) != 0 && grid.Connected(from, p.Cell()) {
		return p.Cell()
	}
	return geom.C(-1, -1)
}

// Reachable is a query test: 1 if the agent has a route to the item's cell, and
// otherwise 0. It makes no search.
func (s *System) Reachable() query.Test {
	return query.NewTest("reachable", query.Low, func(c *query.Context, item query.Item) float32 {
		return query.YesNo(s.grid.Walkable(s.endOfWalk(s.gridOf(s.tripOf(c.Agent)), c.Pose.Place.Cell(), item.Place)))
	})
}

// Unclaimed is a query test: 1 if no other agent is bound for the item's cell or
// has arrived there. A result takes its cell only when the agent sets out.
func (s *System) Unclaimed() query.Test {
	return query.NewTest("unclaimed", query.Low, func(c *query.Context, item query.Item) float32 {
		return query.YesNo(s.claims.free(s.tripOf(c.Agent), item.Place))
	})
}
