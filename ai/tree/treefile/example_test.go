package treefile_test

import (
	"fmt"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/pose"
	"tiptoe/ai/query"
	"tiptoe/ai/query/querywords"
	"tiptoe/ai/tree"
	"tiptoe/ai/tree/treefile"
	"tiptoe/ai/tree/value"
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

func ExampleRegistry_Serve() {
	facts, poses := fact.NewStore(), &pose.Table{}
	trees := tree.NewScheduler(facts)
	queries := query.New(facts, poses, trees, query.Config{})
	words := treefile.NewRegistry()
	words.Serve(treefile.Game{Facts: facts, Trees: trees, Poses: poses, Queries: queries})
	querywords.Add(words, querywords.World{})

	type trip struct {
		to    value.Place
		speed float32
	}
	walk := tree.NewKind[trip](trees, "go_to")
	words.NodeWith("go_to", "Walks to a place.", func(a treefile.Args) (tree.Node, error) {
		to, speed := a.Place("to"), a.NumberValue("speed")
		return tree.TaskFrom(walk, func(agent fact.ID) (trip, bool) {
			place, hasPlace := to.Peek(agent)
			pace, hasPace := speed.Peek(agent)
			return trip{place, pace}, hasPlace && hasPace
		}), nil
	}, treefile.Place("to"), treefile.Number("speed").Between(0.2, 10).Or("2"))

	hour := fact.NewShared[float32](facts, "hour")
	words.Value("hour", "The time of day.", value.Shared(hour))
	words.Generator("beside", "The places on either side.", func(a treefile.Args) (query.Generator, error) {
		return query.Row{Around: a.Anchor("of"), Extent: a.Number("gap"), Spacing: a.Number("gap")}, nil
	}, treefile.Anchor("of"), treefile.Number("gap")).OnlyPoints()
	words.Test("east", "How far east.", query.NewTest("east", query.Low, func(_ *query.Context, item query.Item) float32 { return item.Place.X }))

	loaded, err := words.Load("clerk.tree.yaml", []byte(`
facts: {desk: {type: place}, pace: 1.5}
queries:
  stool:
    from: beside(desk, 2)
    prefer: east
tree:
  when: hour < 17
  do: [query(stool), go_to(stool, pace)]
`), nil)
	if err != nil {
		panic(err)
	}
	_, err = loaded.With(nil)
	fmt.Println(err)

	with, err := loaded.With([]treefile.Given{{Name: "desk", Text: "[9, 2]", File: "office.yaml", Line: 4}})
	if err != nil {
		panic(err)
	}
	clerk := facts.Spawn()
	poses.Set(clerk, pose.Pose{Facing: geom.V(1, 0)})
	with.Apply(clerk)
	trees.Attach(clerk, loaded.Tree)
	for now := range fact.Tick(2) {
		trees.Update(now)
		queries.Update(now)
	}
	fmt.Println(walk.Of(clerk).Data.to, walk.Of(clerk).Data.speed)
	// Output:
	// clerk.tree.yaml:2: the fact "desk" is used but never has a value; give it one in the level with "with: {desk: ...}", or a default, or ask has(desk)
	// (11.5, 2.5) 1.5
}
