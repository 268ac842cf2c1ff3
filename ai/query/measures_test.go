package query_test

import (
	"slices"
	"testing"

	"tiptoe/ai/geom"
	"tiptoe/ai/query"
	"tiptoe/world"
)

func TestDistanceIsToTheNearestPlace(t *testing.T) {
	r := newRig(t, query.Config{})
	r.expectAnswers(query.Distance(places(geom.V(0, 0), geom.V(10, 0))), "[5 1]", geom.V(3, 4), geom.V(9, 0))
	r.expectAnswers(query.Distance(places()), "[NaN]", geom.V(3, 4))
}

func TestDotIsTheHighestCosineOffTheFacing(t *testing.T) {
	r := newRig(t, query.Config{})
	r.expectAnswers(query.Dot(query.Self()), "[1 0.6 0 -1]", geom.V(2, 0), geom.V(3, 4), geom.V(0, 1), geom.V(-5, 0))
	r.expectAnswers(query.Dot(places(geom.V(9, 0), geom.V(0, 0))), "[1]", geom.V(2, 0))
	r.poses.Rows[0].Facing = geom.Vec{}
	r.expectAnswers(query.Dot(query.Self()), "[NaN]", geom.V(2, 0))
}

func TestMapTestsAskTheMap(t *testing.T) {
	r, tiles := newRig(t, query.Config{}), make([]world.Tile, 9*9)
	tiles[4*9+4] = world.Wall
	w := world.New(9, 9, tiles)
	west, east, north := geom.V(3.75, 4.5), geom.V(6.5, 4.5), geom.V(4.5, 1)
	r.expectAnswers(query.LineOfSight(w, query.Point(west)), "[0 1]", east, geom.V(1, 1))
	r.expectAnswers(query.LineOfSight(w, places(west, north)), "[1]", east)
	r.expectAnswers(query.LineOfSight(w, places()), "[NaN]", east)
	r.expectAnswers(query.Clearance(w, 0.4), "[0 1]", west, east)
	r.expectAnswers(query.OccluderDistance(w, 1.2), "[0.25 1.2 1]", west, east, north)
}

func TestRandomDependsOnlyOnSeedQueryAgentAndTick(t *testing.T) {
	shuffle := func(seed uint64, wait int, crowded bool) []query.Item {
		r := newRig(t, query.Config{Seed: seed})
		q := numbers(20).Between(query.Random(), 0, 1).Score(query.Highest(query.Random())).PickAll()
		r.tick(wait)
		if crowded {
			r.Request(r.spawn(0, 0), r.Define("other", q))
		}
		return r.rerun(r.Define("shuffle", q))
	}
	first := shuffle(1, 0, false)
	expect(t, "answers from 0 to 1", len(first), 20)
	expect(t, "the same after another's run", slices.Equal(first, shuffle(1, 0, true)), true)
	expect(t, "the same with another seed", slices.Equal(first, shuffle(2, 0, false)), false)
	expect(t, "the same a tick later", slices.Equal(first, shuffle(1, 1, false)), false)
}

func TestABatchOfTheWrongLengthIsVoid(t *testing.T) {
	r := newRig(t, query.Config{})
	batch := func(answers ...float32) query.Test {
		return query.NewBatchTest("batch", func(_ *query.Context, _ []query.Item, dst []float32) []float32 {
			return append(dst, answers...)
		})
	}
	expect(t, "the cost", batch().Cost(), query.High)
	r.expectPicks(numbers(2).Require(batch(0, 1)), 1)
	r.expectPicks(numbers(2).Require(batch(1)))
	r.expectPicks(numbers(2).Score(query.Highest(batch(0, 1, 2))), 0)
}
