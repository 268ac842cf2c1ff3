package treefile_test

import (
	"fmt"
	"reflect"
	"testing"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/pose"
	"tiptoe/ai/query"
	"tiptoe/sense"
)

// outcome runs a query, and returns its result, its trace and its work.
func (w *town) outcome(id fact.ID, key *query.Key) (result []query.Item, trace []query.TracedItem, work int64) {
	before := w.queries.Stats().Work
	w.queries.SetTracing(id, false)
	w.queries.SetTracing(id, true)
	w.queries.Request(id, key)
	w.queries.Update(0)
	return append(result, key.Result().Peek(id)...), w.queries.Traces(id)[0].Items, w.queries.Stats().Work - before
}

func TestAQueryInAFileRunsExactlyAsTheSameOneInGo(t *testing.T) {
	w := newTown()
	id, porter := w.person("asker", 10.5, 4.5), w.person("porter", 14.5, 6.5)
	bed := w.slots.Offer("Soft bed", nil)
	for _, x := range []float32{3.5, 8.5, 13.5} {
		w.slots.Add(fact.ID{}, bed, pose.Pose{Place: geom.V(x, 4.5)})
	}
	self, him, nearest := query.Self(), query.NewAnchor("porter", query.Thing(porter).Resolve), query.Lowest(query.Distance(query.Self()))
	for text, want := range map[string]query.Query{
		"from: on_tiles(ring(self, 1.5, 4.5, rings=3, points=8))\n    require: [unclaimed, not line_of_sight(self), path_distance(porter) <= 7]\n    prefer: near(self)": query.From(
			query.OnTiles(query.Donut{Inner: 1.5, Outer: 4.5, Rings: 3, Points: 8})).
			Require(w.nav.Unclaimed()).Reject(query.LineOfSight(field{}, self)).AtMost(w.nav.PathDistance(him, 7), 7).Score(nearest),
		"from: [grid(porter, 2), row, fan(degrees=60)]\n    require: [reachable, distance(self) >= 2, clearance(0.4)]\n    prefer: [3 * dot, lowest(occluder_distance(4)), random, squared(near) * 0.5]\n    pick: top 25%": query.From(
			query.Grid{Around: him, Extent: 2}, query.Row{}, query.Fan{Degrees: 60}).
			Require(w.nav.Reachable()).AtLeast(query.Distance(self), 2).Require(query.Clearance(field{}, 0.4)).
			Score(query.Highest(query.Dot(self)).Weight(3), query.Lowest(query.OccluderDistance(field{}, 4)), query.Highest(query.Random()), nearest.Squared().Weight(0.5)).PickAmongTop(0.25),
		"from: free_slots(soft_bed, self, 9)\n    require: [path_distance <= 9, not perceives(sight, hostile)]\n    prefer: near\n    pick: all": query.From(
			w.slots.FreeSlots(bed, self, 9)).AtMost(w.nav.PathDistance(self, 9), 9).Reject(w.senses.Sight.Perceives(sense.Filter{Who: sense.Hostile})).Score(nearest).PickAll(),
		"from: [nearby(self, 5), porter, percepts(hearing), active_hostiles, claimed_slots, ring(self, 4, 6)]\n    prefer: [far_from(porter), not dot]": query.From(
			query.Nearby(w, self, 5, nil), query.At(him), query.Donut{Inner: 4, Outer: 6, Rings: 3}).Score(query.Highest(query.Distance(him)), query.Lowest(query.Dot(self))),
	} {
		key, _ := w.mustLoad(t, "queries:\n  q:\n    "+text+"\ntree: query(q)").Query("q")
		got, gotTrace, gotWork := w.outcome(id, key)
		result, trace, work := w.outcome(id, w.queries.Variant("q", want))
		if len(result) == 0 || !reflect.DeepEqual(got, result) || !reflect.DeepEqual(gotTrace, trace) || gotWork != work {
			t.Errorf("%s\n got %v for %d: %v\nwant %v for %d: %v", text, got, gotWork, gotTrace, result, work, trace)
		}
	}
}

func TestAQueryTakesItsNumbersAndItsItemsFactsFromFacts(t *testing.T) {
	w := newTown()
	loaded := w.mustLoad(t, `facts: {reach: 2, rank: 0, busy: no, boss: self}
queries:
  line: {from: 'row(self, reach)', require: [path_distance(self) < reach], pick: all}
  band: {from: row, require: ['between(distance, reach, 3)', not dot > 0], pick: all}
  mate: {from: 'nearby(self, 9, guard)', require: [not item.busy, not is(boss)], prefer: item.rank}
  away: {from: 'row(self, 1)', prefer: far_from(away)}
tree: [query(line), query(band), query(mate), query(away), query(away)]`)
	a, b := w.hire(t, loaded, "rank=1"), w.hire(t, loaded, "reach=3", "rank=3", "busy=yes")
	c := w.hire(t, loaded, "rank=2")
	w.hire(t, loaded)
	w.run(6)
	for name, want := range map[string]string{
		"line": "[(3.5, 4.5) (4.5, 4.5) (5.5, 4.5)] [(2.5, 4.5) (3.5, 4.5) (4.5, 4.5) (5.5, 4.5) (6.5, 4.5)]",
		"band": "[(1.5, 4.5) (2.5, 4.5)] [(1.5, 4.5)]",
		"mate": fmt.Sprintf("[%v at (4.5, 4.5)] [%[1]v at (4.5, 4.5)]", c),
		"away": "[(5.5, 4.5)] [(5.5, 4.5)]",
	} {
		key, _ := loaded.Query(name)
		if got := fmt.Sprint(key.Result().Peek(a), key.Result().Peek(b)); got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
	expectHolds(t, loaded, a, "mate.rank == 2", "mate != self", "count(line) == 3")
	w.level["third"] = w.level["newest"]
	key, _ := loaded.Query("mate")
	bossed := w.hire(t, loaded, "boss=third")
	w.facts.Remove(a)
	w.facts.Remove(c)
	if w.run(6); len(key.Result().Peek(bossed)) != 0 {
		t.Errorf("the only one who is free is the boss, but it found %v", key.Result().Peek(bossed))
	}
}

func TestFilesDefineOneQueryDifferentlyAndOverrideIt(t *testing.T) {
	w := newTown()
	w.files["stock"] = "queries: {spot: {from: kitchen, lifetime: 1s}}\ntree: [query(spot), go_to(spot)]"
	plain, own := w.mustLoad(t, "include: stock"), w.mustLoad(t, "include: stock\nqueries: {spot: {from: [[7, 7]]}}")
	a, b := w.hire(t, plain), w.hire(t, own)
	w.run(100)
	expectHolds(t, plain, a, "distance(kitchen) == 0", "not found(spot)")
	expectHolds(t, own, b, "distance([7, 7]) == 0", "found(spot)")
	w.refuse(t, "include: stock\nqueries: {spto: {from: self}}", `the query "spto" replaces no included one`)
}

func TestTwoAgentsClaimDifferentSlotsOfAFilesQuery(t *testing.T) {
	w := newTown()
	bed := w.slots.Offer("bed", nil)
	w.slots.Add(fact.ID{}, bed, pose.Pose{Place: geom.V(5.5, 5.5)})
	w.slots.Add(fact.ID{}, bed, pose.Pose{Place: geom.V(9.5, 9.5)})
	loaded := w.mustLoad(t, "queries: {bed: {from: free_slots(bed), prefer: near, pick: all}}\ntree: [query(bed), {when: claim(bed), do: [go_to(claimed), patrol]}]")
	a, b := w.hire(t, loaded), w.hire(t, loaded)
	w.run(10)
	expectHolds(t, loaded, a, "distance([5, 5]) == 0", "has(claimed)", "claimed == bed")
	expectHolds(t, loaded, b, "distance([9, 9]) == 0", "claimed != bed")
}

func TestAQueryAroundItsOwnResultStopsGrowing(t *testing.T) {
	w := newTown()
	loaded := w.mustLoad(t, "queries: {q: {from: [self, ring(q)], pick: all}}\ntree: {forever: query(q)}")
	id := w.hire(t, loaded)
	w.run(30)
	expectHolds(t, loaded, id, "count(q) == 769")
}
