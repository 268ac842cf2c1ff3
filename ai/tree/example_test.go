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
