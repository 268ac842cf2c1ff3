package slot_test

import (
	"fmt"
	"log"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/pose"
	"tiptoe/ai/query"
	"tiptoe/ai/slot"
	"tiptoe/ai/tree"
)

func mustBuild(name string, root tree.Node) *tree.Tree {
	built, err := tree.Build(name, root)
	if err != nil {
		log.Fatal(err)
	}
	return built
}

// Two guards take turns at an armory that has room for one.
func Example() {
	facts, poses := fact.NewStore(), &pose.Table{}
	trees := tree.NewScheduler(facts)
	queries := query.New(facts, poses, trees, query.Config{})
	armory, reload := facts.Spawn(), mustBuild("reload", tree.Wait(fact.Second))

	slots := slot.New(facts, poses, trees)
	ammo := slots.Offer("ammo", reload)
	slots.Add(armory, ammo, pose.Pose{Place: geom.V(3, 4)})

	free := queries.Define("free ammo", query.From(slots.FreeSlots(ammo, query.Self(), 20)).
		Score(query.Lowest(query.Distance(query.Self()))).
		PickAll())
	refill := tree.Sequence(free.Task(), tree.When(slots.Claim(free), tree.Socket(slots.Using())))

	guard := mustBuild("guard", tree.Fallback(refill, tree.Sequence(tree.Wait(2*fact.Second), refill)))
	trees.Attach(facts.Spawn(), guard)
	trees.Attach(facts.Spawn(), guard)
	slots.OnChange(func(c slot.Change) { fmt.Printf("tick %d: %v holds it: %v\n", trees.Now(), c.Holder, c.Taken) })
	for now := range 4 * fact.Second {
		trees.Update(now)
		queries.Update(now)
	}
	// Output:
	// tick 1: #2 holds it: true
	// tick 61: #2 holds it: false
	// tick 122: #3 holds it: true
	// tick 182: #3 holds it: false
}
