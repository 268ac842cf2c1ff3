package query_test

import (
	"slices"
	"testing"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/query"
)

func TestGeneratorsPoolAndCoverEachPlaceOfTheirAnchor(t *testing.T) {
	r := newRig(t, query.Config{})
	pair := query.Donut{Around: places(geom.V(10, 0), geom.V(20, 0)), Inner: 1, Points: 2}
	r.expectPicks(query.From(pair, query.At(query.Self()), query.Donut{Around: places()}).PickAll(), 11, 9, 21, 19, 0)
}

func TestAPatternGivesTheSamePointsInsideACustomGenerator(t *testing.T) {
	r := newRig(t, query.Config{})
	for _, pattern := range []query.Generator{query.Donut{}, query.Grid{}, query.Row{}, query.Fan{}} {
		direct := r.run(query.From(pattern).PickAll())
		wrapped := r.run(query.From(query.NewGenerator("wrapped", pattern.Generate)).PickAll())
		if len(direct) == 0 || !slices.Equal(wrapped, direct) {
			t.Errorf("a %s gives %v, and wrapped %v", pattern.Name(), direct, wrapped)
		}
	}
}

func TestAnchorsFollowThingsAndFacts(t *testing.T) {
	r := newRig(t, query.Config{})
	friend, spot, target := r.spawn(3, 4), fact.New[geom.Vec](r.facts, "spot"), fact.New[fact.ID](r.facts, "target")
	r.expectPlaces(query.At(query.Point(geom.V(1, 2))), "1,2")
	r.expectPlaces(query.At(query.PointIn(spot)), "")
	r.expectPlaces(query.At(query.ThingIn(target)), "")
	spot.Set(r.agent, geom.V(5, 6))
	target.Set(r.agent, friend)
	r.expectPlaces(query.At(query.PointIn(spot)), "5,6")
	r.expectPlaces(query.At(query.ThingIn(target)), "3,4")
	r.expectPlaces(query.At(query.Thing(friend)), "3,4")
	r.facts.Remove(friend)
	r.spawn(9, 9)
	r.expectPlaces(query.At(query.Thing(friend)), "")
}

func TestAnAnchorResolvesOnceARunEvenInsideAnother(t *testing.T) {
	r, calls := newRig(t, query.Config{}), 0
	inner := query.NewAnchor("inner", func(_ *query.Context, dst []query.Item) []query.Item {
		calls++
		return append(dst, query.Item{Place: geom.V(float32(calls), 0)})
	})
	outer := query.NewAnchor("outer", func(c *query.Context, dst []query.Item) []query.Item {
		return append(dst, query.Item{Place: c.Places(inner)[0].Place.Scale(10)})
	})
	q := query.From(query.At(outer), query.At(inner)).Score(query.Lowest(query.Distance(inner))).PickAll()
	r.expectPicks(q, 1, 10)
	r.expectPicks(q, 2, 20)
}

func TestADonutSpacesItsRingsFromInnerToOuter(t *testing.T) {
	r := newRig(t, query.Config{})
	r.expectPlaces(query.Donut{Inner: 2, Outer: 6, Rings: 3, Points: 2}, "2,0 -2,0 4,0 -4,0 6,0 -6,0")
	r.expectPlaces(query.Donut{Outer: 6, Rings: 2, Points: 1}, "3,0 6,0")
	r.expectPlaces(query.Donut{Inner: 2, Outer: 6, Points: 4}, "2,0 0,2 -2,0 0,-2")
	r.expectPlaces(query.Donut{}, "5,0 4.33,2.5 2.5,4.33 0,5 -2.5,4.33 -4.33,2.5 -5,0 -4.33,-2.5 -2.5,-4.33 0,-5 2.5,-4.33 4.33,-2.5")
}

func TestAGridIsSquareAndWidensPastFiftySteps(t *testing.T) {
	r := newRig(t, query.Config{})
	r.expectPlaces(query.Grid{Extent: 3, Spacing: 2}, "-2,-2 0,-2 2,-2 -2,0 0,0 2,0 -2,2 0,2 2,2")
	expect(t, "points by default", len(r.run(query.From(query.Grid{}).PickAll())), 11*11)
	wide := r.run(query.From(query.Grid{Extent: 200}).PickAll())
	expect(t, "points in a wide grid", len(wide), 101*101)
	expect(t, "its second point", wide[1].Place, geom.V(-196, -200))
}

func TestRowsAndFansTurnWithTheFacingAndNeedOne(t *testing.T) {
	r := newRig(t, query.Config{})
	r.poses.Rows[0].Facing = geom.V(0, 1)
	r.expectPlaces(query.Row{Extent: 2}, "0,-2 0,-1 0,0 0,1 0,2")
	r.expectPlaces(query.Fan{Degrees: 180, Near: 1, Far: 3, Rays: 3, Points: 2}, "1,0 3,0 0,1 0,3 -1,0 -3,0")
	r.expectPlaces(query.Fan{Rays: 1, Points: 1}, "0,4.5")
	r.expectPlaces(query.Fan{Points: 1, Near: 2, Far: 2}, "1.41,1.41 0.765,1.85 0,2 -0.765,1.85 -1.41,1.41")
	r.expectPlaces(query.Fan{Rays: 1}, "0,1 0,3.33 0,5.67 0,8")
	r.poses.Rows[0].Facing = geom.Vec{}
	r.expectPlaces(query.Row{}, "")
	r.expectPlaces(query.Fan{}, "")
}

func TestOnTilesCentresPointsButNotThings(t *testing.T) {
	r := newRig(t, query.Config{})
	r.expectPlaces(query.OnTiles(query.Donut{Inner: 1.2, Points: 2}), "1.5,0.5 -1.5,0.5")
	r.expectPlaces(query.OnTiles(query.At(query.Self())), "0,0")
}

// everyone is a crowd that reports far too much.
type everyone struct{ facts *fact.Store }

func (e everyone) Near(_ geom.Vec, _ float32, dst []fact.ID) []fact.ID {
	for i := e.facts.Len() - 1; i >= 0; i-- {
		dst = append(dst, e.facts.At(i))
	}
	return dst
}

func TestNearbyGivesOthersOfAKindOnceEach(t *testing.T) {
	r := newRig(t, query.Config{})
	r.spawn(1, 0)
	dog := r.spawn(2, 0)
	r.spawn(4, 0)
	r.spawn(4.1, 0)
	notDog := func(id fact.ID) bool { return id != dog }
	r.expectPlaces(query.Nearby(everyone{r.facts}, places(geom.V(0, 0), geom.V(1, 0)), 3, notDog), "1,0 4,0")
}
