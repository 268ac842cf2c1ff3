package slot_test

import (
	"fmt"
	"testing"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/pose"
	"tiptoe/ai/query"
	"tiptoe/ai/slot"
	"tiptoe/ai/tree"
)

// rig is a simulation with seats, and a query for the free ones within 10 tiles.
type rig struct {
	*slot.System
	t         testing.TB
	facts     *fact.Store
	poses     pose.Table
	trees     *tree.Scheduler
	queries   *query.System
	seat      *slot.Offer
	seats     *query.Key
	sit, idle *tree.Kind[int]
	now       fact.Tick
	log       string
}

func newRig(t testing.TB) *rig {
	r := &rig{t: t, facts: fact.NewStore()}
	r.trees = tree.NewScheduler(r.facts)
	r.queries = query.New(r.facts, &r.poses, r.trees, query.Config{})
	r.System = slot.New(r.facts, &r.poses, r.trees)
	r.sit, r.idle = tree.NewKind[int](r.trees, "sit"), tree.NewKind[int](r.trees, "idle")
	r.seat = r.Offer("seat", nil)
	r.seats = r.queries.Define("seats", query.From(r.FreeSlots(r.seat, query.Self(), 10)).PickAll())
	return r
}

func (r *rig) logChanges() {
	r.OnChange(func(c slot.Change) {
		r.log += fmt.Sprint(c.Holder, map[bool]string{true: " takes ", false: " frees "}[c.Taken], c.Slot, ". ")
	})
}

func (r *rig) tick(count int) {
	for range count {
		r.now++
		r.trees.Update(r.now)
		r.queries.Update(r.now)
	}
}

func (r *rig) build(root tree.Node) *tree.Tree {
	r.t.Helper()
	built, err := tree.Build("test", root)
	if err != nil {
		r.t.Fatal(err)
	}
	return built
}

func at(x, y float32) pose.Pose { return pose.Pose{Place: geom.V(x, y)} }

func (r *rig) addSeat(x, y float32) fact.ID { return r.Add(fact.ID{}, r.seat, at(x, y)) }

// sitter spawns an agent at the origin that looks for seats once, and then runs
// body whenever it can claim one of them.
func (r *rig) sitter(body tree.Node) fact.ID {
	id := r.facts.Spawn()
	r.poses.Set(id, at(0, 0))
	r.queries.Request(id, r.seats)
	r.trees.Attach(id, r.build(tree.Select(tree.When(r.Claim(r.seats), body), tree.Task(r.idle, 0))))
	return id
}

// generate lists the things that a generator gives an agent at the origin.
func (r *rig) generate(g query.Generator, agent fact.ID) string {
	var things []fact.ID
	for _, item := range g.Generate(&query.Context{Agent: agent}, nil) {
		things = append(things, item.Thing)
	}
	return fmt.Sprint(things)
}

func expect[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}
