package treefile_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"tiptoe/ai/tree"
	"tiptoe/ai/tree/treefile"
	"tiptoe/ai/yamldoc"
)

var mistakes = map[string]string{
	"tree:\n  - patrol\n  - chsae":                  `main.tree.yaml:3: unknown node "chsae"; did you mean "chase"?`,
	"tree:\n  selcet:\n    - {when: sees}":          `:2: unknown node "selcet"; did you mean "select"?`,
	"tree:\n  do: chase\n  wehn: sees":              `:3: unknown node "wehn"; did you mean "when"?`,
	"tree:\n  do: chase\n  when: hurt or seez":      `:3: unknown condition "seez"; did you mean "sees"?`,
	"conditions: {alert: sees}\ntree: {when: alrt}": `:2: unknown condition "alrt"; did you mean "alert"?`,
	"subtrees: {fight: shoot}\ntree: fihgt":         `did you mean "fight"?`,
	"tree: patrol\nsubtrees:\n  unused: shot":       `:3: unknown node "shot"`,
	"tree: query(cuver)":                            `unknown query "cuver"; did you mean "cover"?`,
	"tree:\n  when: cooldown(1s, shut)":             `unknown cooldown "shut"; did you mean "shout"?`,
	"tree: {state: gate(run)}":                      `unknown state "gate"; did you mean "gait"?`,
	"tree: {say: {txt: a}}":                         `unknown parameter "txt"; did you mean "text"?`,
	"tree: say(a, voice=angy)":                      `did you mean "angry"?`,
	"tre: patrol":                                   `:1: unknown key "tre"; did you mean "tree"?`,
	"":                                              `:1: the file holds nothing`,
	"version: 1":                                    `:1: the file has no tree`,
	"version: 2\ntree: patrol":                      `:1: version "2"`,
	"select: [patrol]":                              `indent it under "tree:"`,
	"tree:":                                         `:1: expected something to do but found nothing`,
	"tree:\n  forever:\n  select: [patrol]":         `:2: there is nothing under "forever"`,
	"tree:\n  chase:\n  shoot:":                     `:3: "chase" and "shoot" are in one node`,
	"tree:\n  label:\n  do: patrol":                 `:2: `,
	"tree: {timeout: 2s}":                           `"timeout" has nothing to apply to`,
	"tree: sees":                                    `write "when: sees"`,
	"tree: {when: patrol}":                          `patrol is something to do`,
	"tree: {if: sees, do: chase}":                   `written with "when" and "do"`,
	"tree: {when: , do: chase}":                     `expected a condition but found nothing`,
	"tree: {when: [], do: chase}":                   `list of conditions is empty`,
	"tree: {when: sees hears}":                      `but found "hears"`,
	"tree: {when: sees and}":                        `expected a name but found the end`,
	"tree: {when: (sees}":                           `expected ")"`,
	"tree: {do: say(a, 2s)}":                        `put it in quotes if it has a comma`,
	"tree: wait(2)":                                 `with its unit`,
	"tree: wait(-1s)":                               `"-1s" will not do as "time"`,
	"tree: wait":                                    `wait lacks its "time"; it is written wait(time: duration)`,
	"tree: patrol(3)":                               `patrol has no place for "3"`,
	"tree: say(a, text=b)":                          `given "text" twice`,
	"tree: {repeat: -1, do: shoot}":                 `whole number`,
	"tree: {when: near(NaN)}":                       `write a number`,
	"tree:\n\n  when: near(-1)":                     `:3: a distance cannot be negative`,
	"tree:\n  - patrol\n  - {score: 1, do: shoot}":  `:3: a score stands under "do"`,
	"subtrees: {select: shoot}\ntree: patrol":       `:1: the name "select" cannot be defined here; it is a key`,
	"subtrees: {a: shoot}\ntree: a(1)":              `takes no arguments`,
	"tree: patrol\ninclude: lost":                   `:2: cannot include "lost": file does not exist`,
	"subtrees:\n  a: [b]\n  b: [a]\ntree: a":        `:3: a is used inside itself`,
	"conditions: {a: not a}\ntree: patrol":          `:1: a is used inside itself`,
}

func TestMistakesGiveFileLineCauseAndRemedy(t *testing.T) {
	g := newGame()
	for text, want := range mistakes {
		g.refuse(t, text, want)
	}
}

func TestAConditionThatStartsWithABangIsNeverMisread(t *testing.T) {
	g := newGame()
	for _, condition := range []string{"!sees", "! sees", "!sees and hurt", "!!sees", "!(sees)", "[hurt, !sees]", "{not: !sees}", "&a !sees", "!sees hurt"} {
		g.refuse(t, "tree:\n  - when: "+condition+"\n    do: chase\n  - patrol", `main.tree.yaml:2: YAML reads "!`)
	}
	g.refuse(t, "tree: {when: !sees}", `write "not sees"`)
}

func TestAMistakeInAnIncludedFileNamesThatFile(t *testing.T) {
	g := newGame()
	g.files["lib"], g.files["loop"] = "subtrees:\n  a: shot", "\ninclude: [loop2]"
	g.files["loop2"] = "include: loop"
	g.refuse(t, "include: lib\ntree: a", `lib:2: unknown node "shot"`)
	g.refuse(t, "include: loop", `loop2:1: including "loop" makes a cycle`)
	if _, err := treefile.NewRegistry().Load("f", []byte("include: lib"), nil); err == nil {
		t.Error("a file was included without an opener")
	}
	if _, err := treefile.NewRegistry().Load("f", []byte("tree: {random: [wait(1s)]}"), nil); !strings.Contains(fmt.Sprint(err), "no dice") {
		t.Errorf("got %v", err)
	}
}

// chain defines x0 to xN in a section, each by a format of the one before.
func chain(section, first, format string, n int) string {
	text := section + ":\n  x0: " + first + "\n"
	for i := range n {
		text += fmt.Sprintf("  x%d: %s\n", i+1, strings.ReplaceAll(format, "@", fmt.Sprint("x", i)))
	}
	return text
}

func TestTreesPastTheLimitsAreRefused(t *testing.T) {
	g := newGame()
	flat := func(leaves int) string { return "tree:\n" + strings.Repeat("- patrol\n", leaves) }
	if got := len(g.trees.Trace(g.attach(t, flat(tree.MaxNodes-1))).Nodes); got != tree.MaxNodes {
		t.Errorf("the largest tree has %d nodes", got)
	}
	g.refuse(t, flat(tree.MaxNodes), "limit of 4096 nodes")
	g.refuse(t, "tree:\n"+strings.Repeat("- {when: sees, do: patrol}\n", 3000), "limit of 4096 nodes")
	g.refuse(t, chain("subtrees", "patrol", "[@, @]", 25)+"tree: x25", "limit of 4096 nodes")
	g.refuse(t, chain("conditions", "near", "'@ or @'", 25)+"tree: {when: x25}", "limit of 16384 conditions")
	g.refuse(t, chain("subtrees", "patrol", "{invert: @}", 500)+"tree: x500", "limit of 64 levels")
	g.refuse(t, chain("subtrees", "patrol", "{invert: @}", 500)+"tree: patrol", "limit of 64 levels")
	g.refuse(t, "tree:\n  when: "+strings.Repeat("(not ", 1<<18), "limit of 64 levels")
	g.refuse(t, "tree:\n  when: "+strings.Repeat("sees or ", 1<<18), "limit of 16384 conditions")

	aliases := "subtrees:\n  x0: &x0 patrol\n"
	for i := range 15 {
		aliases += fmt.Sprintf("  x%d: &x%[1]d [*x%d, *x%[2]d]\n", i+1, i)
	}
	g.refuse(t, aliases+"tree: *x15", "limit of 4096 nodes")
	for i := range 100 {
		g.files[fmt.Sprint(i)] = fmt.Sprint("include: ", i+1)
	}
	g.refuse(t, "include: 0", "limit of 64 files")
	g.files["a"] = "subtrees: {a: [" + strings.Repeat("x,", 150_000) + "]}"
	g.files["b"] = g.files["a"]
	g.refuse(t, "include: [a, b]", "b:1: the tree has more than the limit of 4096 nodes")
}

func TestNestingAsDeepAsYAMLAllowsLoads(t *testing.T) {
	const levels = yamldoc.MaxDepth - 1 // The file itself is a map.
	g := newGame()
	id := g.attach(t, "tree: "+strings.Repeat("{invert: ", levels-1)+"{when: not (sees)}"+strings.Repeat("}", levels-1))
	if got := len(g.trees.Trace(id).Nodes); got != levels+1 {
		t.Errorf("the tree has %d nodes", got)
	}
}

func expectPlace(t *testing.T, err error) {
	t.Helper()
	if e, ok := errors.AsType[*yamldoc.Error](err); !ok || e.File == "" || e.Line < 1 {
		t.Fatalf("the error has no place: %v", err)
	}
}

func FuzzLoad(f *testing.F) {
	f.Add(guardFile)
	f.Add("include: guard\nsubtrees: {idle: &a [reload], b: *a}")
	for text := range nodes {
		f.Add("tree: " + text)
	}
	for text := range conditions {
		f.Add("tree:\n  when: " + text)
	}
	for text := range mistakes {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		g := newGame()
		g.files["guard"] = guardFile
		loaded, err := g.load(text)
		if err != nil {
			expectPlace(t, err)
			return
		}
		id := g.facts.Spawn()
		g.trees.Attach(id, loaded.Tree)
		g.trees.Update(0)
		g.trees.Update(1)
		if got := len(g.trees.Trace(id).Nodes); got == 0 || got > tree.MaxNodes {
			t.Fatalf("the trace has %d nodes", got)
		}
	})
}
