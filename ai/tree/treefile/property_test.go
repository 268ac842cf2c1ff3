package treefile_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"tiptoe/ai/dice"
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/tree"
	"tiptoe/ai/tree/treefile"
)

const randomHeader = `facts:
  a: 0
  b: 2
  on: false
  t: 3 ticks
  p: {type: place}
  mate: {type: guard}
  total: {value: 0, shared: true}
  open: {value: true, shared: true}
  turn: {type: time, shared: true}
queries:
  spot: {from: 'ring(self, b, 4)', prefer: [random, far_from(p)], lifetime: 9 ticks}
  other: {from: 'nearby(self, 30)', prefer: item.a}
conditions:
  over(x, limit=1): x > limit
subtrees:
  bump(x, by): [add(x, by), wait(t)]
  unless(test, what): {select: [{when: not test, do: what}, wait(2 ticks)]}
  visit(where, time): [go_to(where), wait(time)]
`

// author writes random files.
type author struct{ dice.Source }

// fill picks a form, and fills its blanks: N a number, S a settable one, T a time, P a place, C a condition, D a node.
func (a *author) fill(depth int, forms ...string) string {
	var text strings.Builder
	for _, letter := range forms[a.Intn(len(forms))] {
		switch letter {
		case 'N':
			text.WriteString(a.fill(0, "S", "S", "0", "1", "2", "-1"))
		case 'S':
			text.WriteString(a.fill(0, "a", "b", "total", "mate.a"))
		case 'T':
			text.WriteString(a.fill(0, "t", "1 tick", "4 ticks", "0"))
		case 'P':
			text.WriteString(a.fill(0, "p", "spot", "kitchen", "mate", "tile(20, b)"))
		case 'O':
			text.WriteString(a.fill(0, "<", "<=", ">", ">=", "==", "!="))
		case 'C':
			text.WriteString(a.condition(2))
		case 'D':
			text.WriteString(a.node(depth - 1))
		default:
			text.WriteRune(letter)
		}
	}
	return text.String()
}

func (a *author) condition(depth int) string {
	if depth > 0 && a.Intn(3) == 0 {
		return fmt.Sprintf("%s%s %s %s", a.fill(0, "", "not "), a.condition(depth-1), a.fill(0, "and", "or"), a.condition(depth-1))
	}
	if a.Intn(10) == 0 {
		return a.fill(0, "east(P)", "distance(P) O 6")
	}
	return a.fill(0, "N O N", "S O N", "over(N)", "over(S, N)", "on", "open", "mate.on", "t O T", "has(p)", "has(mate)", "mate == other",
		"told(go)", "found(spot)", "cooldown(T)", "cooldown(T, own)", "cooldown(T, turn)", "plugged(job)")
}

func (a *author) leaf() string {
	return a.fill(0, "set(S, N)", "add(S, N)", "clear(S)", "set(on, open)", "set(on, yes)", "set(open, on)", "set(open, yes)", "set(t, T)", "set(p, P)", "clear(p)",
		"set(mate, other)", "tell(mate, go)", "forget(go)", "query(spot)", "query(other)", "wait(T)", "wait(T)", "patrol", "visit(P, T)", "bump(S, N)",
		"plug(job, bump(a, 1))", "unplug(job)", "socket(job)")
}

func (a *author) node(depth int) string {
	switch {
	case a.Intn(12) == 0:
		return "'unless(" + a.condition(1) + ", " + a.leaf() + ")'"
	case depth <= 0:
		return "'" + a.leaf() + "'"
	}
	return a.fill(depth, "[D, D, D]", "{select: [{when: 'C', do: D}, {when: 'C', do: D}, D]}", "{select: [{when: 'C', retry: T, do: D}, {retry: T, do: D}, D]}",
		"{fallback: [{when: 'C', do: D}, D]}", "{while: 'C', do: D}", "{repeat: b, do: D}", "{timeout: T, do: D}", "{race: [D, D]}", "{all: [D, D]}",
		"{commit: D}", "{succeed: D}", "{state: [on, b(N)], do: D}", "{scored: [{score: N, do: D}, {score: N, do: D}]}")
}

// play runs two random files on four agents amid outside changes, and returns all that happened.
func play(t *testing.T, seed uint64, polling bool) (events []string, passes int64) {
	w, a := newTown(), &author{dice.New(seed)}
	w.trees.SetPolling(polling)
	note := func(event any) { events = append(events, fmt.Sprint(w.now, event)) }
	w.trees.OnTask(func(e tree.TaskEvent) { note(e) })
	w.trees.OnAct(func(e tree.ActEvent) { note(e) })
	w.trees.OnSubtree(func(e tree.SubtreeEvent) { note(e) })
	var files [2]treefile.Loaded
	for i := range files {
		files[i] = w.mustLoad(t, randomHeader+a.fill(1+a.Between(1, 3), "tree: [plug(job, wait(t)), {forever: [D, wait(T)]}]"))
	}
	agents := []fact.ID{w.person("newest", 1, 1)}
	for i := range 4 {
		w.level["previous"] = w.level["newest"]
		agents = append(agents, w.hire(t, files[i%2], "mate=previous", "p=kitchen"))
	}
	for range 80 {
		id, declared := agents[a.Intn(len(agents))], files[0].Facts
		switch a.Intn(24) {
		case 0, 1:
			declared[a.Intn(len(declared))].Value.Clear(id)
		case 2:
			w.poses.Rows[id.Index()].Place = geom.V(float32(a.Intn(24)), 3)
		case 3:
			w.mail.Set(id, []string{"go"})
		case 4:
			if a.Intn(2) == 0 {
				w.facts.Remove(id)
			}
		}
		w.run(1)
	}
	for _, id := range append(agents, fact.ID{}) {
		note(w.facts.Describe(id))
	}
	return events, w.trees.Stats().Passes
}

func TestRandomFilesDoTheSameAsleepAsPolled(t *testing.T) {
	var asleep, awake int64
	for seed := range uint64(120) {
		got, passes := play(t, seed, false)
		want, polledPasses := play(t, seed, true)
		asleep, awake = asleep+passes, awake+polledPasses
		if !slices.Equal(got, want) {
			i := 0
			for i < min(len(got), len(want))-1 && got[i] == want[i] {
				i++
			}
			t.Fatalf("seed %d: event %d is %s asleep, and %s polled", seed, i, got[i], want[i])
		}
	}
	if asleep > awake*2/3 {
		t.Errorf("the trees hardly slept: %d passes of %d", asleep, awake)
	}
}

func FuzzLoadWithFacts(f *testing.F) {
	f.Add(runner)
	for text := range typeMistakes {
		f.Add(typed + text)
	}
	for seed := range uint64(8) {
		f.Add(randomHeader + (&author{dice.New(seed)}).fill(3, "tree: [plug(job, patrol), D]"))
	}
	f.Fuzz(func(t *testing.T, text string) {
		w := typedTown()
		loaded, err := w.load(text)
		if err != nil {
			expectPlace(t, err)
			return
		}
		loaded.Warnings()
		w.trees.Attach(w.person("one", 1, 1), loaded.Tree)
		w.run(8)
	})
}
