package route_test

import (
	"math"
	"testing"
	"time"

	"tiptoe/ai/geom"
	"tiptoe/ai/nav/route"
)

// randomTrips picks connected ends, from nearest to farthest cells apart.
func randomTrips(b *board, count, nearest, farthest int) (trips []trip) {
	g, r := route.NewGrid(b), seeded(1)
	for len(trips) < count {
		from := b.anyCell(r)
		step := geom.C(r.IntN(2*farthest+1)-farthest, r.IntN(2*farthest+1)-farthest)
		apart := route.Length([]geom.Cell{{}, step})
		if apart >= float64(nearest) && apart <= float64(farthest) && g.Connected(from, from.Add(step)) {
			trips = append(trips, trip{from: from, to: from.Add(step)})
		}
	}
	return trips
}

func generated() []scenario {
	all := []scenario{
		{name: "scatter10", board: scatter(seeded(1), 512, 512, 0.1)},
		{name: "scatter35", board: scatter(seeded(1), 512, 512, 0.35)},
		{name: "scatter1", board: scatter(seeded(1), 512, 512, 0.01)},
		{name: "rooms8", board: rooms(seeded(1), 512, 512, 8)},
		{name: "rooms64", board: rooms(seeded(1), 512, 512, 64)},
		{name: "maze1", board: passages(seeded(1), 512, 512, 1, 0)},
		{name: "maze32", board: passages(seeded(1), 512, 512, 32, 0)},
		{name: "boulders", board: boulders(seeded(1), 512, 512, 30)},
		{name: "diamond", board: diamond(512)},
		{name: "fort", board: town(seeded(1), 200, 150)},
		{name: "town", board: town(seeded(1), 2048, 2048)},
	}
	for i, s := range all {
		all[i].trips = randomTrips(s.board, 500, 0, s.board.width)
	}
	return all
}

// timeTrips reports the mean time and work of a route. One operation is all the trips.
func timeTrips(b *testing.B, g *route.Grid, trips []trip) {
	var path []geom.Cell
	total := 0
	for b.Loop() {
		for _, q := range trips {
			g.Begin(q.from, q.to)
			work, _ := g.Advance(math.MaxInt)
			path, total = g.Waypoints(path[:0]), total+work
		}
	}
	reportPerRoute(b, len(trips))
	b.ReportMetric(float64(total)/float64(b.N*len(trips)), "work/route")
}

func reportPerRoute(b *testing.B, routes int) {
	b.ReportMetric(b.Elapsed().Seconds()*1e6/float64(b.N*routes), "µs/route")
}

func timeWithTables(b *testing.B, all []scenario) {
	for _, s := range all {
		b.Run(s.name, func(b *testing.B) {
			start := time.Now()
			g := prepared(s.board)
			setUp := time.Since(start)
			timeTrips(b, g, s.trips)
			b.ReportMetric(setUp.Seconds()*1e3, "setup-ms")
		})
	}
}

func BenchmarkScenarios(b *testing.B) { timeWithTables(b, scenarios(b)) }

func BenchmarkGeneratedMaps(b *testing.B) { timeWithTables(b, generated()) }

func (s scenario) sample() (trips []trip) {
	for i := range 40 {
		trips = append(trips, s.trips[(2*i+1)*len(s.trips)/80])
	}
	return trips
}

func BenchmarkWithoutTables(b *testing.B) {
	for _, s := range scenarios(b) {
		b.Run(s.name, func(b *testing.B) { timeTrips(b, route.NewGrid(s.board), s.sample()) })
	}
}

func BenchmarkPlainAStar(b *testing.B) {
	all := generated()
	if len(scenarioMaps()) > 0 {
		all = scenarios(b)
	}
	for _, s := range all {
		b.Run(s.name, func(b *testing.B) {
			var distances []float64
			trips := s.sample()
			for b.Loop() {
				for _, q := range trips {
					distances = s.board.explore(q.from, &q.to, distances)
				}
			}
			reportPerRoute(b, len(trips))
		})
	}
}

func BenchmarkShortRoutesInALargeTown(b *testing.B) {
	town := town(seeded(1), 2048, 2048)
	trips := randomTrips(town, 20_000, 8, 30)
	b.Run("bare", func(b *testing.B) { timeTrips(b, route.NewGrid(town), trips) })
	b.Run("prepared", func(b *testing.B) { timeTrips(b, prepared(town), trips) })
}

func BenchmarkEditInALargeTown(b *testing.B) {
	town, r := town(seeded(1), 2048, 2048), seeded(2)
	g := route.NewGrid(town)
	for b.Loop() {
		c := town.anyCell(r)
		g.Set(c, !g.Walkable(c))
		g.Connected(geom.C(1, 1), geom.C(2, 2))
	}
}

func BenchmarkFieldOverATown(b *testing.B) {
	field, work := route.NewField(route.NewGrid(town(seeded(1), 512, 512))), 0
	for b.Loop() {
		field.Reset(geom.C(1, 1))
		work, _ = field.Grow(geom.C(505, 505), math.MaxInt)
	}
	b.ReportMetric(float64(work), "work/op")
}

func BenchmarkStraight(b *testing.B) {
	town := town(seeded(1), 512, 512)
	g, trips := route.NewGrid(town), randomTrips(town, 4096, 2, 15)
	for i := 0; b.Loop(); i++ {
		q := trips[i%len(trips)]
		g.Straight(q.from.Center(), q.to.Center(), 0.3)
	}
}
