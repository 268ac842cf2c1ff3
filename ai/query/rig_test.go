package query_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/pose"
	"tiptoe/ai/query"
	"tiptoe/ai/tree"
)

// rig is a simulation with one agent, at the origin and facing east.
type rig struct {
	*query.System
	t       testing.TB
	facts   *fact.Store
	poses   pose.Table
	trees   *tree.Scheduler
	agent   fact.ID
	now     fact.Tick
	defined int // how many queries
}

func newRig(t testing.TB, config query.Config) *rig {
	r := &rig{t: t, facts: fact.NewStore()}
	r.trees = tree.NewScheduler(r.facts)
	r.System = query.New(r.facts, &r.poses, r.trees, config)
	r.agent = r.spawn(0, 0)
	return r
}

func (r *rig) spawn(x, y float32) fact.ID {
	id := r.facts.Spawn()
	r.poses.Set(id, pose.Pose{Place: geom.V(x, y), Facing: geom.V(1, 0)})
	return id
}

func (r *rig) tick(count int) {
	for range count {
		r.now++
		r.trees.Update(r.now)
		r.Update(r.now)
	}
}

func (r *rig) attach(agent fact.ID, root tree.Node) {
	r.t.Helper()
	built, err := tree.Build("test", root)
	if err != nil {
		r.t.Fatal(err)
	}
	r.trees.Attach(agent, built)
}

func (r *rig) define(q query.Query) *query.Key {
	r.defined++
	return r.Define(fmt.Sprint("q", r.defined-1), q)
}

func (r *rig) rerun(key *query.Key) []query.Item {
	r.Request(r.agent, key)
	r.tick(1)
	return slices.Clone(key.Result().Peek(r.agent))
}

func (r *rig) run(q query.Query) []query.Item { return r.rerun(r.define(q)) }

// expectPlaces checks what a generator gives, written as "x,y x,y".
func (r *rig) expectPlaces(g query.Generator, want string) {
	r.t.Helper()
	var places []string
	for _, item := range r.run(query.From(g).PickAll()) {
		places = append(places, fmt.Sprintf("%.3g,%.3g", item.Place.X, item.Place.Y))
	}
	if got := strings.Join(places, " "); got != want {
		r.t.Errorf("%+v gives %s, want %s", g, got, want)
	}
}

// expectPicks checks the x of each item that a query picks.
func (r *rig) expectPicks(q query.Query, want ...float32) {
	r.t.Helper()
	var got []float32
	for _, item := range r.run(q) {
		got = append(got, item.Place.X)
	}
	if !slices.Equal(got, want) {
		r.t.Errorf("picked %v, want %v", got, want)
	}
}

// expectAnswers checks what a test says of some points.
func (r *rig) expectAnswers(test query.Test, want string, at ...geom.Vec) {
	r.t.Helper()
	c := &query.Context{Agent: r.agent, Pose: r.poses.Of(r.agent), Facts: r.facts, Poses: &r.poses}
	if got := fmt.Sprintf("%.2g", test.Answer(c, c.Places(places(at...)), nil)); got != want {
		r.t.Errorf("%s answers %s, want %s", test.Name(), got, want)
	}
}

func expect[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func places(all ...geom.Vec) query.Anchor {
	return query.NewAnchor("places", func(_ *query.Context, dst []query.Item) []query.Item {
		for _, place := range all {
			dst = append(dst, query.Item{Place: place})
		}
		return dst
	})
}

// numbers starts a query over the points with x from 0 to n-1.
func numbers(n int) query.Query {
	var all []geom.Vec
	for x := range n {
		all = append(all, geom.V(float32(x), 0))
	}
	return query.From(query.At(places(all...)))
}

// table is a test that looks its answers up by x.
func table(answers ...float32) query.Test {
	return query.NewTest("table", query.Low, func(_ *query.Context, item query.Item) float32 { return answers[int(item.Place.X)] })
}
