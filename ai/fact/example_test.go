package fact_test

import (
	"fmt"

	"tiptoe/ai/fact"
)

func Example() {
	facts := fact.NewStore()
	ammo := fact.New[int](facts, "ammo")
	carrying := fact.NewList[string](facts, "carrying")

	guard := facts.Spawn()
	ammo.Set(guard, 6)
	ammo.Edit(guard, func(rounds *int) { *rounds-- })
	carrying.Set(guard, []string{"torch", "key"})
	fmt.Println(ammo.Peek(guard), facts.Describe(guard))

	facts.Remove(guard)
	fmt.Println(ammo.Value(guard))
	// Output:
	// 5 [{ammo 5} {carrying [torch key]}]
	// 0 false
}

func ExampleStore_Watch() {
	facts := fact.NewStore()
	ammo, guard := fact.New[int](facts, "ammo"), facts.Spawn()
	ammo.Set(guard, 6)
	watcher := facts.Watch(func(agent, _ int) { fmt.Println("wake agent", agent) })

	watcher.Begin(guard)
	fmt.Println("read", ammo.Get(watcher.Reader(guard)))
	watcher.End()

	ammo.Set(guard, 6)
	fmt.Println("the same value woke nobody")
	ammo.Set(guard, 5)
	// Output:
	// read 6
	// the same value woke nobody
	// wake agent 0
}
