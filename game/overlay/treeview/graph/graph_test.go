package graph_test

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/tree"
	"tiptoe/ai/tree/treefile"
	"tiptoe/game/overlay/treeview/graph"
)

const watchman = `facts: {hurt: false, armed: true, ammo: 0, sees: false}
subtrees:
  fight:
    - when: ammo > 0
    - wait(1s)
  rest: {when: cooldown(2s), do: wait(10 ticks)}
tree:
  forever:
    select:
      - when: hurt and not armed
        do: wait(5s)
      - when: sees
        do: fight
      - rest
      - label: idle
        do: [wait(forever), wait(2s)]
      - when: armed
        do: wait(3s)
`

// scene is one agent who runs a tree file, and its graph.
type scene struct {
	*graph.Graph
	t      *testing.T
	facts  *fact.Store
	trees  *tree.Scheduler
	loaded treefile.Loaded
	agent  fact.ID
	now    fact.Tick
}

func newScene(t *testing.T, text string) *scene {
	s := &scene{t: t, facts: fact.NewStore()}
	s.trees, s.agent = tree.NewScheduler(s.facts), s.facts.Spawn()
	words := treefile.NewRegistry()
	words.Serve(treefile.Game{Facts: s.facts, Trees: s.trees})
	var err error
	if s.loaded, err = words.Load("watchman", []byte(text), nil); err != nil {
		t.Fatal(err)
	}
	s.Graph = graph.New(s.loaded, s.loaded.Warnings())
	s.trees.Attach(s.agent, s.loaded.Tree)
	s.trees.Inspect(s.agent, true)
	return s
}

func (s *scene) run(ticks int) {
	for range ticks {
		s.trees.Update(s.now)
		s.now++
	}
	s.Update(s.trees.Activity(s.agent))
}

func (s *scene) set(name, text string) {
	values, err := s.loaded.With([]treefile.Given{{Name: name, Text: text}})
	if err != nil {
		s.t.Fatal(err)
	}
	values.Apply(s.agent)
}

func (s *scene) node(name string) *graph.Node {
	return s.Nodes[slices.IndexFunc(s.Nodes, func(n *graph.Node) bool { return n.Name() == name })]
}

// explains compares an explanation, with "+" before a part that holds and "!" before one that blocks.
func (s *scene) explains(name string, want ...string) {
	s.t.Helper()
	describe := func(read fact.Read) string {
		value, _ := s.facts.ValueOf(s.agent, read)
		return read.Name + " = " + cmp.Or(value, "default")
	}
	var got []string
	for _, line := range (graph.Explainer{Graph: s.Graph, Now: s.now, Fact: describe}).Explain(s.node(name)) {
		got = append(got, map[graph.Tone]string{graph.Holds: "+", graph.Blocks: "!"}[line.Tone]+line.Text)
	}
	if !slices.Equal(got, want) {
		s.t.Errorf("%s is explained as\n%s", name, strings.Join(got, "\n"))
	}
}

func TestABranchThatIsNotRunningSaysWhatHeldItBackAndSinceWhen(t *testing.T) {
	s := newScene(t, watchman)
	s.run(0)
	s.explains("fight", "The tree starts in the next tick.")
	s.run(30)
	s.explains("wait(5s)", "Held back: hurt is false.", "That has not changed since it was first asked, at tick 0 (0.5 s ago).",
		"!hurt: false", "not armed: not asked")
	s.explains("rest", "Held back: cooldown 2s lasts until tick 130 (in 1.7 s).", "That last changed at tick 10 (0.3 s ago).",
		"!cooldown 2s: false", "Its last run succeeded at tick 10 (0.3 s ago).")
	s.explains("wait(3s)", "A higher branch, idle, has run since tick 10 (0.3 s ago).", "Its own condition would hold.", "+armed: true")
	s.explains("wait(2s)", "Its turn comes after wait(forever), which has run since tick 10 (0.3 s ago).")

	s.set("hurt", "true")
	s.set("sees", "true")
	s.run(6)
	s.explains("wait(5s)", "Held back: armed is true.", "That has not changed since it was first asked, at tick 30 (0.1 s ago).",
		"+hurt: true", "!not armed: false")
	s.explains("wait(1s)", "It is under fight, which is not running:", "It failed at tick 30 (0.1 s ago).",
		"What failed was the condition on line 4:", "!ammo > 0: false", "ammo = default",
		"It is tried again once its condition has been false, or when the select starts afresh.")
}

func TestNodesShowWhatRunsWhatIsWaitedOnAndHowOften(t *testing.T) {
	s := newScene(t, watchman)
	s.set("ammo", "1")
	s.run(5)
	s.set("sees", "true")
	s.run(70)
	var got []string
	for _, n := range s.Nodes {
		line := fmt.Sprint(n.Name(), " ", n.Runs, "/", n.Wakes)
		for _, sleep := range []graph.Sleep{n.ConditionSleep(), n.BodySleep()} {
			if sleep.Waits {
				line += " " + sleep.Reason.String()
			}
		}
		if n.Running || n.ConditionSleep().Waits {
			got = append(got, line)
		}
	}
	want := []string{"forever 1/0", "select 2/0", "wait(5s) 0/0 fact", "fight 2/1 fact", "sequence 2/0", "check 2/0 fact", "wait(1s) 2/1 timer"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	if warnings := s.node("idle").Warnings; len(warnings) != 1 || !strings.Contains(warnings[0].Cause, "can never run") {
		t.Errorf("the node with a step after wait(forever) has the warnings %v", warnings)
	}
}

func TestALongConditionIsBrokenRatherThanCutWhereThereIsHeight(t *testing.T) {
	g := newScene(t, strings.Replace(watchman, "hurt and not armed", "hurt and not armed and not sees and ammo < 3", 1))
	for width, want := range map[float32]int{2000: 1, 400: 2} {
		l := g.LayOut(graph.Options{
			IsOpen: func(*graph.Node) bool { return false }, Width: func(text string) float32 { return 6 * float32(len(text)) }, Room: geom.V(width, 600),
		})
		if long, short := l.RowOf(g.node("wait(5s)")), l.RowOf(g.node("fight")); long.Lines != want || short.Lines != 1 || l.Size.X > width {
			t.Errorf("in %v points the conditions take %d and %d lines, and all of it %v", width, long.Lines, short.Lines, l.Size)
		}
	}
}

func TestFramesNeverOverlapAndEveryRowCanBePointedAt(t *testing.T) {
	g := newScene(t, watchman)
	for _, room := range []geom.Vec{geom.V(2000, 600), geom.V(500, 600), geom.V(300, 100)} {
		for _, folded := range []string{"", "fight", "idle"} {
			l := g.LayOut(graph.Options{
				IsOpen: func(n *graph.Node) bool { return n.Name() != folded }, Width: func(text string) float32 { return 6 * float32(len(text)) }, Room: room,
			})
			for _, n := range g.Nodes {
				row := l.RowOf(n)
				if hidden := folded != "" && n.Above.IsUnder(g.node(folded)); hidden != (row == nil) {
					t.Fatalf("with %q folded, %s has the row %v", folded, n.Name(), row)
				}
				if row != nil && (l.RowAt(row.Box.Min) != row || l.RowAt(row.Box.Max) != row || !(geom.Rect{Max: l.Size}).Contains(row.Box.Max)) {
					t.Errorf("in %v with %q folded, %s at %v is covered or outside %v", room, folded, n.Name(), row.Box, l.Size)
				}
			}
		}
	}
}
