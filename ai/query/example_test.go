package query_test

import (
	"fmt"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/pose"
	"tiptoe/ai/query"
	"tiptoe/ai/tree"
	"tiptoe/world"
)

func Example() {
	facts, poses := fact.NewStore(), &pose.Table{}
	trees := tree.NewScheduler(facts)
	yard := world.New(9, 9, make([]world.Tile, 9*9))
	yard.SetTile(geom.C(3, 6), world.Wall)
	guard, threat := facts.Spawn(), query.Point(geom.V(0.5, 6.5))
	poses.Set(guard, pose.Pose{Place: geom.V(4.5, 4.5)})

	queries := query.New(facts, poses, trees, query.Config{Seed: 1})
	cover := queries.Define("cover", query.From(query.Donut{Inner: 2, Outer: 4, Rings: 2, Points: 8}).
		Require(query.Clearance(yard, 0.4)).
		Reject(query.LineOfSight(yard, threat)).
		Score(query.Lowest(query.Distance(query.Self())).Weight(2), query.Highest(query.Distance(threat))).
		Lifetime(5*fact.Second))

	queries.Request(guard, cover)
	queries.Update(1)
	fmt.Println(cover.Best(guard))
	// Output: (5.9, 5.9) true
}

func ExampleSystem_Traces() {
	facts, poses := fact.NewStore(), &pose.Table{}
	queries := query.New(facts, poses, tree.NewScheduler(facts), query.Config{})
	guard := facts.Spawn()
	poses.Set(guard, pose.Pose{Facing: geom.Heading(0)})

	height := query.NewTest("height", query.Low, func(_ *query.Context, item query.Item) float32 {
		return 10 - item.Place.Y
	})
	lookout := queries.Define("lookout", query.From(query.Donut{Points: 4}).
		AtLeast(query.Dot(query.Self()), 0).
		Score(query.Highest(height)))

	queries.SetTracing(guard, true)
	queries.Request(guard, lookout)
	queries.Update(1)
	fmt.Print(queries.Traces(guard)[0])
	// Output:
	// lookout
	//   (5.0, 0.0) scores 0.50; height 10.00 gives 0.50
	//   (0.0, 5.0) scores 0.00; height 5.00 gives 0.00
	//   (-5.0, 0.0) dropped by dot from self at least 0
	// > (0.0, -5.0) scores 1.00; height 15.00 gives 1.00
}
