package tree_test

import (
	"fmt"

	"tiptoe/ai/fact"
	"tiptoe/ai/tree"
)

func Example() {
	facts := fact.NewStore()
	trees := tree.NewScheduler(facts)
	ammo := fact.New[int](facts, "ammo")
	reload := tree.NewKind[struct{}](trees, "reload")
	patrol := tree.NewKind[struct{}](trees, "patrol")

	outOfAmmo := tree.Watch("out_of_ammo", func(r fact.Reader) bool { return ammo.Get(r) == 0 })
	guard, err := tree.Build("guard", tree.Forever(tree.Select(
		tree.When(outOfAmmo, tree.Task(reload, struct{}{})),
		tree.Task(patrol, struct{}{}),
	)))
	if err != nil {
		panic(err)
	}

	id := facts.Spawn()
	ammo.Set(id, 6)
	trees.Attach(id, guard)
	for now := range 10 * fact.Second {
		if now == 100 {
			ammo.Set(id, 0) // Wakes the tree, since the count changed.
		}
		trees.Update(now)
		for job := range reload.Jobs() {
			if job.Elapsed() == 2*fact.Second {
				ammo.Set(job.Agent, 6)
				job.Succeed()
			}
		}
	}
	fmt.Println(trees.Stats().Passes, "passes in 600 ticks")
	fmt.Print(trees.Trace(id))
	// Output:
	// 3 passes in 600 ticks
	// > forever
	//   > select
	//       if out_of_ammo: no
	//       reload
	//     > patrol
}

// start gives a new agent a tree.
func start(facts *fact.Store, trees *tree.Scheduler, root tree.Node) fact.ID {
	built, err := tree.Build("example", root)
	if err != nil {
		panic(err)
	}
	id := facts.Spawn()
	trees.Attach(id, built)
	return id
}

func ExampleCustomDecorator() {
	facts := fact.NewStore()
	trees := tree.NewScheduler(facts)
	trees.OnWake(func(w tree.Wake) { fmt.Println(trees.Now(), w.Reason, w.Name) })

	const shift = 10 * fact.Second
	onDuty := tree.CustomDecorator(tree.DecoratorSpec{
		Name: "on_duty",
		Evaluate: func(c tree.Context) bool {
			c.WakeAt((c.Now()/shift + 1) * shift) // The answer stands until the next shift.
			return c.Now()/shift%2 == 0
		},
	})

	start(facts, trees, tree.Select(tree.When(onDuty, tree.Wait(fact.Never)), tree.Wait(fact.Never)))
	for now := range 25 * fact.Second {
		trees.Update(now)
	}
	// Output:
	// 0 start attached
	// 600 timer on_duty
	// 1200 timer on_duty
}

func ExampleCustomNode() {
	facts := fact.NewStore()
	trees := tree.NewScheduler(facts)
	trees.OnFinish(func(_ fact.ID, outcome tree.Outcome) { fmt.Println(trees.Now(), outcome) })
	tryDoor := tree.Invert(tree.Wait(fact.Second))

	threeTries := tree.CustomNode(tree.NodeSpec{
		Name: "three tries", Words: 1,
		Step: func(c tree.Context) tree.Status {
			for ; c.Load(0) < 3; c.Store(0, c.Load(0)+1) {
				if status := c.Step(0); status != tree.Failure {
					return status
				}
			}
			return tree.Failure
		},
	}, tryDoor)

	start(facts, trees, threeTries)
	for now := range 5 * fact.Second {
		trees.Update(now)
	}
	fmt.Println(trees.Stats().Passes, "passes")
	// Output:
	// 180 failure
	// 4 passes
}

// A tree that watches a distance wakes with every step. One that watches whether
// the distance is short wakes when the answer changes.
func ExampleScheduler_Profile() {
	facts := fact.NewStore()
	trees := tree.NewScheduler(facts)
	distance, near := fact.New[int](facts, "distance"), fact.New[bool](facts, "near")
	guard := func(d tree.Decorator) fact.ID {
		return start(facts, trees, tree.Select(tree.When(d, tree.Wait(fact.Never)), tree.Wait(fact.Never)))
	}

	restless := guard(tree.Watch("near", func(r fact.Reader) bool { return distance.Get(r) < 5 }))
	rested := guard(tree.Watch("near", near.Get))
	for now := range fact.Tick(100) {
		tiles := 100 - int(now)
		distance.Set(restless, tiles) // A new value every tick: a pass every tick.
		near.Set(rested, tiles < 5)   // The same value nearly always: no pass.
		trees.Update(now)
	}

	for _, row := range trees.Profile() {
		fmt.Printf("%v %s: %d, %d wasted\n", row.Reason, row.Name, row.Wakes, row.Wasted)
	}
	// Output:
	// fact distance: 99, 98 wasted
	// start attached: 2, 0 wasted
	// fact near: 1, 0 wasted
}
