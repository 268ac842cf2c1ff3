package treefile_test

import (
	"fmt"

	"tiptoe/ai/fact"
	"tiptoe/ai/tree"
	"tiptoe/ai/tree/treefile"
)

func Example() {
	facts := fact.NewStore()
	trees := tree.NewScheduler(facts)
	ammo := fact.New[int](facts, "ammo")
	reload := tree.NewKind[fact.Tick](trees, "reload")

	names := treefile.NewRegistry()
	names.Node("patrol", "Walks the round.", tree.Task(tree.NewKind[struct{}](trees, "patrol"), struct{}{}))
	names.NodeWith("reload", "Refills the gun.", func(a treefile.Args) (tree.Node, error) {
		return tree.Task(reload, a.Duration("time")), nil
	}, treefile.Duration("time").Or("2s"))
	names.ConditionWith("ammo_below", "Fewer rounds are left.", func(a treefile.Args) (tree.Decorator, error) {
		rounds := a.Count("rounds")
		return tree.Watch(a.Label(), func(r fact.Reader) bool { return ammo.Get(r) < rounds }), nil
	}, treefile.Count("rounds"))

	loaded, err := names.Load("guard.tree.yaml", []byte(`
subtrees:
  rearm:
    - reload(1.5s)
    - wait: 500ms
tree:
  forever:
    select:
      - when: ammo_below(2) and cooldown(10s)
        do: rearm
      - patrol
`), nil)
	if err != nil {
		panic(err)
	}
	id := facts.Spawn()
	trees.Attach(id, loaded.Tree)
	trees.Update(0)
	fmt.Print(trees.Trace(id))

	_, err = names.Load("typo.tree.yaml", []byte("tree:\n  forever: patorl"), nil)
	fmt.Println(err)
	// Output:
	// > forever
	//   > select
	//       if ammo_below(2) and cooldown 10s: yes
	//     > rearm: sequence
	//       > reload
	//         wait 0.5s
	//       patrol
	// typo.tree.yaml:2: unknown node "patorl"; did you mean "patrol"?
}
