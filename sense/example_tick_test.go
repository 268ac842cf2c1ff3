package sense_test

import (
	"fmt"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/nav"
	"tiptoe/ai/nav/route"
	"tiptoe/ai/pose"
	"tiptoe/ai/query"
	"tiptoe/ai/tree"
	"tiptoe/sense"
)

// field is a map without walls.
type field struct{}

func (field) Size() (width, height int) { return 8, 8 }
func (field) Walkable(geom.Cell) bool   { return true }

// Every system in one loop: a guard hears a noise, shouts, and walks to it.
func Example_wholeTick() {
	facts, poses := fact.NewStore(), &pose.Table{}
	trees := tree.NewScheduler(facts)
	senses := sense.New(facts, poses, sense.Config{})
	queries := query.New(facts, poses, trees, query.Config{})
	grid := route.NewGrid(field{}) // Any type with Size and Walkable.
	walks := nav.New(facts, poses, trees, grid, nav.Config{})
	shout := tree.NewKind[string](trees, "shout")

	guard, noise := facts.Spawn(), geom.V(6.5, 0.5)
	poses.Set(guard, pose.Pose{Place: geom.V(0.5, 0.5)})
	senses.SetHearing(guard, 10)
	walks.Add(guard, 0.28)
	heard := senses.Hearing.Remembers("heard", sense.Neutral)
	curious, err := tree.Build("curious", tree.Select(
		tree.When(heard, tree.Task(shout, "Who's there?"), walks.MoveTo("to_noise", func(fact.ID) (nav.Destination, bool) {
			return nav.Destination{Place: noise}, true
		})),
		tree.Wait(fact.Never),
	))
	if err != nil {
		panic(err)
	}
	trees.Attach(guard, curious)
	senses.MakeNoise(sense.Noise{Source: facts.Spawn(), Place: noise})

	for now := range 5 * fact.Second {
		senses.Update(now)  // Writes what each agent perceives.
		trees.Update(now)   // Wakes the trees that this concerns, which start and cancel jobs.
		queries.Update(now) // Runs the queries that they asked for.
		walks.Update(now)   // Finds routes.
		for job := range shout.Jobs() {
			fmt.Println(job.Data)
			job.Succeed()
		}
		walks.Move(now) // Writes the new poses.
	}
	fmt.Println("at", poses.Of(guard).Place.Cell())
	// Output:
	// Who's there?
	// at [6, 0]
}
