package treefile_test

import (
	"fmt"
	"strings"
	"testing"

	"tiptoe/ai/fact"
	"tiptoe/ai/tree"
	"tiptoe/ai/tree/treefile"
)

func TestAParameterCanBeAnythingThatCanBeWritten(t *testing.T) {
	const defined = `facts: {n: 0}
conditions:
  over(x, limit=1): x > limit
subtrees:
  greet(line, pause=1s): [wait(pause), say(line), say("line")]
  bump(counter): add(counter, 2)
  twice(what): [what, what]
  unless(test, what): {succeed: {when: not test, do: what}}
  relay(line): greet(line, 0)
  await(message): {when: told(message)}
tree: `
	for text, want := range map[string]string{
		"greet(Hello there)":                      "60 Hello there, 60 line",
		"{greet: {pause: 2 ticks, line: 'a, b'}}": "2 a, b, 2 line",
		"relay(pause)":                            "0 pause, 0 line",
		"[bump(n), {when: over(n), say: a}, {when: 'not over(n, 2)', say: b}]": "0 a, 0 b",
		"twice(twice(say(a)))": "0 a, 0 a, 0 a, 0 a",
		"[unless(n == 0 or n > 5, say(a)), unless(over(n), say(b))]": "0 b",
		"[tell(self, go), await(go), say(a)]":                        "0 a",
	} {
		newTown().expectLog(t, defined+text, want)
	}
}

var typeMistakes = map[string]string{
	"tree:\n  - patrol\n  - visit(n, 1s)": `:5: "n" is a number, but "to" takes a place (in the "where" of visit)`,
	"tree: visit(kitchen, 2)":             `:3: "2" will not do as "time" (in the "time" of visit); write a time`,
	"tree: visit(kitchn, 2s)":             `:3: unknown name "kitchn" (in the "where" of visit); did you mean "kitchen"?`,
	"tree: visit(kitchen)":                `:3: visit lacks its "time"`,
	"tree: {when: big(p)}":                `main.tree.yaml:3: `,
	"tree: {when: big(2s)}":               `main.tree.yaml:3: `,
	"tree: follow(p)":                     `"p" is a place, but "whom" takes a guard`,
	"tree: follow(3)":                     `"3" is a number, but "whom" takes a guard`,
	"tree: go_to(p, 20)":                  `"20" will not do as "speed"; write a number from 0.2 to 10`,
	"tree: old_wait(t)":                   `old_wait cannot take "t" as its "time"`,
	"tree: wait(n)":                       `"n" is a number, but "time" takes a time`,
	"tree: wait(patience)":                `or declare it under "facts:"`,
	"tree: set(n, p)":                     `"p" is a place, but "n" takes a number`,
	"tree: set(3, 4)":                     `"3" cannot be changed`,
	"tree: set(kitchen, p)":               `"kitchen" cannot be changed`,
	"tree: add(p, p)":                     `only a number or a time can be added to`,
	"tree: {when: n}":                     `n is a number, not a condition; compare it`,
	"tree: {when: n = 1}":                 `write "=="`,
	"tree: {when: n < t}":                 `"t" is a time, but "a comparison with n" takes a number`,
	"tree: {when: t > 5}":                 `with its unit`,
	"tree: {when: p < p}":                 `which only numbers and times have`,
	"tree: {when: self.all > 1}":          `"all" is not a fact that each has for itself`,
	"tree: {when: p.n > 1}":               `"p" is a place`,
	"tree: {state: all(2)}":               `a state could not put it back`,
	"tree: {when: 'cooldown(1s, n)'}":     `has the name of a fact that is a number`,
	"tree: socket(job)":                   `:3: unknown socket "job"; fill it somewhere with plug(job, subtree)`,
	"tree: plug(job, ptrol)":              `unknown node "ptrol"`,
	"tree: [{retry: 1s, say: a}, patrol]": `a retry stands under "do"; move it directly under "select"`,
	"tree: patrol\nsubtrees:\n  idle(x): [go_to(x), wiat(x)]":       `:5: unknown node "wiat"`,
	"tree: loop(1)\nsubtrees:\n  loop(x): [wait(1s), loop(x)]":      `:5: loop is used inside itself`,
	"tree: patrol\nsubtrees:\n  pair(x, x): patrol":                 `:5: "x" cannot be a parameter of pair`,
	"tree: patrol\nqueries:\n  n: {from: ring}":                     `this file has used it already`,
	"tree: patrol\nqueries:\n  q: {form: ring}":                     `:5: unknown key "form"; did you mean "from"?`,
	"tree: patrol\nqueries:\n  q: {from: rnig}":                     `unknown generator "rnig"; did you mean "ring"?`,
	"tree: patrol\nqueries:\n  q: {from: 'ring(self, 6, 4)'}":       `less than its inner one`,
	"tree: patrol\nqueries:\n  q: {from: ring(points=999)}":         `write a number from 1 to 64`,
	"tree: patrol\nqueries:\n  q: {from: ring(n)}":                  `"n" is a number, but "anchor" takes a place`,
	"tree: patrol\nqueries:\n  q: {from: free_slots(bed)}":          `unknown offer "bed"`,
	"tree: patrol\nqueries:\n  q: {from: p, require: near}":         `near is a preference, not a test`,
	"tree: patrol\nqueries:\n  q: {from: p, require: dot < t}":      `"t" is a time`,
	"tree: patrol\nqueries:\n  q: {from: p, prefer: naer}":          `did you mean "near"?`,
	"tree: patrol\nqueries:\n  q: {from: p, prefer: near * x}":      `"x" will not do as "weight"`,
	"tree: patrol\nqueries:\n  q: {from: p, pick: top 200%}":        `will not do as "pick"`,
	"tree: {when: claim(q)}\nqueries:\n  q: {from: on_tiles(grid)}": `:3: the query q finds only points`,
	"tree: {when: q}\nqueries:\n  q: {from: p}":                     `write found(q)`,
}

const typed = "include: lib\nfacts: {n: 1, t: 1s, p: [1, 1], all: {value: 1, shared: yes}}\n"

func typedTown() *town {
	w := newTown()
	w.files["lib"] = "subtrees:\n  visit(where, time): [go_to(where), wait(time)]\nconditions:\n  big(x): x > 3"
	return w
}

func TestAWrongTypeOrNameIsRefusedAtTheLineOfItsCall(t *testing.T) {
	w := typedTown()
	for text, want := range typeMistakes {
		w.refuse(t, typed+text, want)
	}
	for text, want := range map[string]string{
		"a: {type: gaurd}":          `:2: unknown type "gaurd"; did you mean "guard"?`,
		"a: {type: time, value: 3}": `with its unit`,
		"a: {valeu: 3}":             `did you mean "value"?`,
		"a:":                        `has neither a value nor a type`,
		"a: place":                  `write {type: place}`,
		"a: {value: 1, shared: 2}":  `write true or false`,
		"yes: 1":                    `it reads as a value`,
	} {
		w.refuse(t, "facts:\n  "+text+"\ntree: set(a, 1)", want)
	}
	newGame().refuse(t, "facts: {a: 1}\ntree: patrol", "this game gives files no facts")
}

func TestAllMistakesComeAtOnceWithOnlyNearSuggestions(t *testing.T) {
	_, err := newTown().load("subtrees:\n  duty: [patrl,\n    wiat(2s)]\n  comb: {when: tlod(a) or n > 1, do: juggle}\ntree: duty")
	want := `main.tree.yaml:2: unknown node "patrl"; did you mean "patrol"?
main.tree.yaml:3: unknown node "wiat"; did you mean "wait"?
main.tree.yaml:4: unknown node "juggle"; look it up among the game's words, or define it
main.tree.yaml:4: unknown condition "tlod"; did you mean "told"?
main.tree.yaml:4: unknown name "n"; declare it under "facts:", or give that name to something in the level`
	if fmt.Sprint(err) != want {
		t.Errorf("got\n%v", err)
	}
	_, err = newTown().load("tree:\n" + strings.Repeat("- juggle\n", 3000))
	if got := strings.Count(fmt.Sprint(err), "unknown node"); got != 20 {
		t.Errorf("got %d mistakes", got)
	}
}

func TestParametersCannotGrowPastTheLimits(t *testing.T) {
	w := newTown()
	doubling := "subtrees:\n  x0(a): a\n"
	for i := range 25 {
		doubling += fmt.Sprintf("  x%d(a): [x%d(a), x%[2]d(a)]\n", i+1, i)
	}
	w.refuse(t, doubling+"tree: x25(patrol)", "more than the limit")
	w.refuse(t, doubling+"tree: patrol", "more than the limit")
	w.refuse(t, "tree:\n"+strings.Repeat("- plug(job, patrol)\n", 200), "limit of 128 uses of plug")
	w.refuse(t, "tree: go_to(self"+strings.Repeat(".a", 1<<16)+")", "limit of 64 levels")
	w.refuse(t, "tree: patrol\nqueries:\n  q:\n    from: "+strings.Repeat("on_tiles(", 1<<12)+"ring"+strings.Repeat(")", 1<<12), "limit of 64 levels")
}

func TestAFilesOwnNameHidesAWordButNotFromWhatItIncludes(t *testing.T) {
	const stock = `facts: {pace: 1, on: yes}
subtrees:
  report(what): say(what)
  work: [set(pace, 2), {when: on and pace == 2 and has(pace)}, report(stock), {select: [{retry: 1s, say: word}]}]
tree: [work, duty]`
	for text, want := range map[string]string{
		"subtrees: {set: say(mine), duty: set}":                                                    "0 stock, 0 word, 0 mine",
		"subtrees: {retry: say(mine), duty: {retry: }}":                                            "0 stock, 0 word, 0 mine",
		"subtrees: {report: say(mine), duty: report}":                                              "0 stock, 0 word, 0 mine",
		"subtrees: {report(x): say(mine), duty: []}":                                               "0 mine, 0 word",
		"subtrees: {say(x): [wait(1s), say(x)], duty: say(mine)}":                                  "0 stock, 0 word, 60 mine",
		"conditions: {has: not on, on: 1 > 2}\nsubtrees: {duty: {when: has, say: mine}}":           "0 stock, 0 word, 0 mine",
		"facts: {pace: 1s, self: 3}\nsubtrees: {duty: [wait(pace), {when: self == 3, say: mine}]}": "0 stock, 0 word, 60 mine",
	} {
		w := newTown()
		w.files["stock"] = stock
		w.expectLog(t, "include: stock\n"+text, want)
	}
	w := newTown()
	w.files["own"] = "tree: follow"
	w.expectLog(t, "include: own\nsubtrees: {follow: say(mine)}", "0 mine")
}

func TestAGameMayTakeTheNameOfANewerBuiltIn(t *testing.T) {
	w := newTown()
	for _, name := range []string{"set", "retry"} {
		w.act(name, func(a treefile.Args, _ fact.ID) { w.log = append(w.log, a.Label()) }, treefile.Text("text"))
	}
	w.expectLog(t, "tree: [set(a), {retry: b}]", "set(a), retry(b)")
}

func TestThePreludeIsIncludedInEveryFile(t *testing.T) {
	prelude := func(g *treefile.Game) {
		g.Prelude = treefile.File{Name: "prelude", Text: []byte("facts: {n: 1}\nqueries: {cover: {from: kitchen}}\nsubtrees: {flee: [query(cover), go_to(cover)]}")}
	}
	for text, want := range map[string]string{
		"tree: [flee, {when: distance(kitchen) == 0 and n == 1, say: a}]":                                               "4 a",
		"facts: {n: 2}\nqueries: {cover: {from: self}}\ntree: [flee, {when: distance(kitchen) > 0 and n == 2, say: a}]": "4 a",
		"include: stock\nsubtrees: {flee: say(mine), duty: flee}":                                                       "4 mine",
	} {
		w := newTown(prelude)
		w.files["stock"] = "tree: [flee, duty]"
		w.expectLog(t, text, want)
	}
}

func TestActsAndSubtreesAreReported(t *testing.T) {
	w := newTown()
	var events []string
	w.trees.OnAct(func(e tree.ActEvent) { events = append(events, fmt.Sprintf("%s as %s %v", e.Name, e.Label, e.Outcome)) })
	w.trees.OnSubtree(func(e tree.SubtreeEvent) {
		events = append(events, fmt.Sprintf("%s %v%v", e.Name, e.Started, e.Outcome))
	})
	w.expectLog(t, `facts: {n: {type: number}}
subtrees: {closed: {when: has(n), do: patrol}, count: add(n), outer: inner, inner: patrol}
tree: {fallback: [closed, count, [set(n, 1), {timeout: 1s, do: outer}]]}`, "")
	want := "count true, add as add(n, 1) failure, count falsefailure, set as set(n, 1) success, outer true, inner true, inner falsecancelled, outer falsecancelled"
	if got := strings.Join(events, ", "); got != want {
		t.Errorf("got %s", got)
	}
}
