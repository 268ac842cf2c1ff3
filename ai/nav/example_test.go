package nav_test

import (
	"fmt"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/nav"
	"tiptoe/ai/nav/route"
	"tiptoe/ai/pose"
	"tiptoe/ai/tree"
)

// plan is a map. Anything with these two methods will do.
type plan []string

func (p plan) Size() (width, height int) { return len(p[0]), len(p) }
func (p plan) Walkable(c geom.Cell) bool { return p[c.Y][c.X] != '#' }

func Example() {
	facts, poses := fact.NewStore(), &pose.Table{}
	trees := tree.NewScheduler(facts)
	grid := route.NewGrid(plan{
		"...#...",
		"...#...",
		".......",
	})
	walks := nav.New(facts, poses, trees, grid, nav.Config{})

	cook := facts.Spawn()
	poses.Set(cook, pose.Pose{Place: geom.V(0.5, 0.5)})
	walks.Add(cook, 0.28)

	errand, err := tree.Build("errand", walks.MoveTo("to_pantry", func(fact.ID) (nav.Destination, bool) {
		return nav.Destination{Place: geom.V(6.5, 0.5), Speed: 3}, true
	}))
	if err != nil {
		panic(err)
	}
	trees.Attach(cook, errand)

	for now := range 5 * fact.Second {
		trees.Update(now)
		walks.Update(now)
		walks.Move(now)
	}
	fmt.Println("at", poses.Of(cook).Place.Cell(), "after", trees.Stats().Passes, "passes")
	// Output: at [6, 0] after 2 passes
}

// A worker can walk an agent through many legs and never wake its tree.
func ExampleSystem_Finished() {
	facts, poses := fact.NewStore(), &pose.Table{}
	walks := nav.New(facts, poses, tree.NewScheduler(facts), route.NewGrid(plan{"......#."}), nav.Config{})
	guard := facts.Spawn()
	poses.Set(guard, pose.Pose{Place: geom.V(0.5, 0.5)})
	walks.Add(guard, 0.28)

	round := []geom.Vec{geom.V(1.5, 0.5), geom.V(7.5, 0.5)}
	walks.Go(guard, nav.Destination{Place: geom.V(5.5, 0.5)})
	for now := range 10 * fact.Second {
		walks.Update(now)
		for _, end := range walks.Finished() {
			fmt.Println(walks.Destination().Peek(end.Agent), end.Travel)
			if len(round) > 0 {
				walks.Go(end.Agent, nav.Destination{Place: round[0]})
				round = round[1:]
			}
		}
		walks.Move(now)
	}
	// Output:
	// (5.5, 0.5) arrived
	// (1.5, 0.5) arrived
	// (7.5, 0.5) unreachable
}
