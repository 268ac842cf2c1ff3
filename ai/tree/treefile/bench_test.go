package treefile_test

import (
	"fmt"
	"testing"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/query"
	"tiptoe/ai/tree"
)

const courier = `facts:
  laps: 0
  pause: 10 ticks
  desk: {type: place}
  closed: {value: false, shared: true}
queries:
  nook: {from: 'ring(desk, 2, 3, points=4)', require: distance(self) >= 1, prefer: near(kitchen)}
subtrees:
  visit(where): [go_to(where), wait(pause)]
tree:
  forever:
    select:
      - when: closed
        do: patrol
      - when: laps < 3
        do: [visit(kitchen), visit(desk), add(laps, 1)]
      - [query(nook), visit(nook), set(laps, 0)]
`

// couriers is a crowd that runs courier, from its file or as a programmer would write it in Go.
func couriers(t testing.TB, count int, inGo bool) *town {
	w := newTown()
	if !inGo {
		loaded := w.mustLoad(t, courier)
		for range count {
			w.hire(t, loaded, "desk=[9, 2]")
		}
		return w
	}
	laps, pause, desk := fact.New[float32](w.facts, "laps"), fact.Tick(10), fact.New[geom.Vec](w.facts, "desk")
	closed, kitchen := fact.NewShared[bool](w.facts, "closed"), geom.V(2.5, 8.5)
	nook := w.queries.Define("nook", query.From(query.Donut{Around: query.PointIn(desk), Inner: 2, Outer: 3, Rings: 2, Points: 4}).
		AtLeast(query.Distance(query.Self()), 1).Score(query.Lowest(query.Distance(query.Point(kitchen)))))
	visit := func(walk tree.Node) tree.Node { return tree.Sequence(walk, tree.Wait(pause)) }
	built, err := tree.Build("courier", tree.Forever(tree.Select(
		tree.When(tree.Watch("closed", closed.Get), tree.Wait(fact.Never)),
		tree.When(tree.Watch("laps < 3", func(r fact.Reader) bool { return laps.Get(r) < 3 }),
			visit(tree.Task(w.walk, kitchen)), visit(tree.TaskFrom(w.walk, desk.Value)),
			tree.Act("add", func(id fact.ID) (bool, error) { laps.Set(id, laps.Peek(id)+1); return true, nil })),
		tree.Sequence(nook.Task(), visit(tree.TaskFrom(w.walk, func(id fact.ID) (geom.Vec, bool) {
			item, ok := nook.Best(id)
			return item.Place, ok
		})), tree.Act("set", func(id fact.ID) (bool, error) { laps.Set(id, 0); return true, nil })),
	)))
	if err != nil {
		t.Fatal(err)
	}
	for range count {
		id := w.person("newest", 4.5, 4.5)
		desk.Set(id, geom.V(9.5, 2.5))
		w.trees.Attach(id, built)
	}
	return w
}

// courierRound is about how long three laps and a visit to the nook take.
const courierRound = 100

func TestACourierFromAFileDoesTheWorkOfOneInGoWithoutAllocating(t *testing.T) {
	state := func(inGo bool) string {
		w := couriers(t, 10, inGo)
		w.run(3 * courierRound)
		return fmt.Sprint(testing.AllocsPerRun(3, func() { w.run(courierRound) }), w.trees.Stats(), w.queries.Stats(), w.poses.Rows)
	}
	if got, want := state(false), state(true); got != want || got[:2] != "0 " {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

// BenchmarkCouriers times only trees, queries and arrivals, so nothing hides what a file costs.
func BenchmarkCouriers(b *testing.B) {
	for _, count := range []int{100, 100_000} {
		for _, written := range []string{"go", "file"} {
			b.Run(fmt.Sprint(count, "/", written), func(b *testing.B) {
				w := couriers(b, count, written == "go")
				w.run(courierRound)
				for b.Loop() {
					w.run(courierRound)
				}
			})
		}
	}
}
