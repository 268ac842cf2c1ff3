package inspect_test

import (
	"fmt"
	"strings"
	"testing"

	"tiptoe/ai/fact"
	"tiptoe/game/overlay/inspect"
	"tiptoe/game/record/timeline"
	"tiptoe/game/sim"
	"tiptoe/game/sim/simtest"
	"tiptoe/game/window/debug"
	"tiptoe/levels"
)

const (
	office = `map: |
  ........#P
guards:
  - {name: Porter, at: [0, 0], kind: sentry, tree: porter.tree.yaml}
  - {name: Runner, at: [2, 0], kind: sentry, tree: runner.tree.yaml, with: {boss: Porter}}
things: [{at: [6, 0], kind: spot, name: kitchen}]
`
	porter = `tree: {select: [{when: told(lunch), do: wait(1m)}, wait(1m)]}`
	runner = `facts: {laps: 0, tips: 2, boss: {type: guard}, desk: {type: place}, friend: {type: guard}, served: {value: 0, shared: true}}
tree:
  select:
    - when: tips > 0 or has(friend)
      do: tell(friend, lunch)
    - [add(laps, 1), set(desk, kitchen), tell(boss, lunch, desk), wait(1m)]
`
)

func officeGuard(t *testing.T, number int) (*inspect.Agent, *sim.Match) {
	t.Helper()
	level := simtest.Level(t, office, levels.TreeFile{Name: "porter.tree.yaml", Text: porter}, levels.TreeFile{Name: "runner.tree.yaml", Text: runner})
	line, err := timeline.New(level, sim.Options{Seed: 1, Mode: sim.Practice})
	if err != nil {
		t.Fatal(err)
	}
	run(t, line, fact.Second)
	return inspect.Open(debug.Game(line), number), line.Match()
}

func TestFileFactsAreListedWithTheirDefaultsAndByName(t *testing.T) {
	g, _ := officeGuard(t, 1)
	facts := g.Facts()
	const want = "[{laps 1  false false} {tips 2  true false} {boss Porter  false false} {desk kitchen  false false} {friend not set  true false} {served 0  true true}]"
	if got := fmt.Sprint(facts.Declared); got != want {
		t.Errorf("got %s\nwant %s", got, want)
	}
	for _, unwanted := range []string{"edits", "laps", "served", "#"} {
		if strings.Contains(fmt.Sprint(facts.Game), unwanted) {
			t.Errorf("%q is in %v", unwanted, facts.Game)
		}
	}
	wantIn(t, g.Title(), "Runner, sentry (guard 1)")
	wantIn(t, fmt.Sprint(g.Entries()), "tell failed, add done, set done, tell done")
}

func TestAMessageSaysWhoToldItAndOfWhere(t *testing.T) {
	g, _ := officeGuard(t, 0)
	wantIn(t, fmt.Sprint(g.Facts().Messages), "{lunch from Runner, of kitchen")
	wantIn(t, fmt.Sprint(g.Entries()), "was told lunch")
}

func TestABarredBranchSaysWhenItIsTriedAgain(t *testing.T) {
	g, m := officeGuard(t, 1)
	var said []string
	for _, line := range new(inspect.Outline).Lines(m.Trees.Trace(g.ID)) {
		if line.NextTry() != "" {
			said = append(said, line.Text(), line.NextTry())
		}
	}
	if len(said) != 2 {
		t.Fatalf("it says %q", said)
	}
	wantIn(t, said[0], "(barred)")
	wantIn(t, said[1], "It failed, and is tried again once its condition has been false")
}
