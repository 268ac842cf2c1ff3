package treefile_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"tiptoe/ai/fact"
	"tiptoe/ai/tree"
	"tiptoe/ai/tree/treefile"
)

const watchman = "conditions: {alert: sees}\nsubtrees: {duty: patrol}\ntree: {when: alert, do: duty}"

func TestAMisspeltOverrideIsRefused(t *testing.T) {
	g := newGame()
	g.files["lib"] = watchman
	g.refuse(t, "include: lib\nsubtrees:\n  dutty:\n    - shoot", `main.tree.yaml:3: the subtree "dutty" replaces no included one, and nothing uses it; did you mean "duty"?`)
	g.refuse(t, "include: lib\nsubtrees: {own: shoot, dtuy: own}", `did you mean "duty"?`)
	g.refuse(t, "include: lib\nconditions: {alret: hears}", `:2: the condition "alret" replaces no included one, and nothing uses it; did you mean "alert"?`)
}

func TestOtherUnusedDefinitionsLoadAndAreListed(t *testing.T) {
	g := newGame()
	g.files["lib"] = watchman
	for text, want := range map[string]string{
		"subtrees: {duty: shoot}":                      "",
		"subtrees: {duty2: shoot, duty: duty2}":        "",
		"subtrees: {duty2: &a shoot, duty: [*a]}":      "",
		"subtrees: {aim: shoot, spare: aim}":           "subtree spare main.tree.yaml:2",
		"conditions: {sore: hurt}":                     "condition sore main.tree.yaml:2",
		"subtrees: {duty: shoot}\ntree: {when: alert}": "subtree duty main.tree.yaml:2",
	} {
		loaded, err := g.load("include: lib\n" + text)
		var got string
		for _, d := range loaded.Definitions {
			if !d.Used {
				got += fmt.Sprintf("%s %s %s:%d", d.Sort, d.Name, d.File, d.Line)
			}
		}
		if err != nil || got != want {
			t.Errorf("%s: unused %q, want %q; %v", text, got, want, err)
		}
	}
}

// withBark adds an act that takes only text.
func withBark(g *game) *game {
	g.NodeWith("bark", "An act.", func(a treefile.Args) (tree.Node, error) {
		return tree.Act(a.Text("text"), func(fact.ID) (bool, error) { return true, nil }), nil
	}, treefile.Text("text"))
	return g
}

func TestACommaInTextGetsAdviceThatLoads(t *testing.T) {
	g := withBark(newGame())
	for _, c := range []struct{ around, written, advice, text string }{
		{"tree: @", `bark(Hello, there)`, `bark("Hello, there")`, "Hello, there"},
		{"tree: [@]", `bark(Hello, there)`, `'bark("Hello, there")'`, "Hello, there"},
		{"tree: [@]", `bark("Hello, there")`, `'bark("Hello, there")'`, "Hello, there"},
		{"tree: [@]", `bark(Oh, it's you, then)`, `'bark("Oh, it''s you, then")'`, "Oh, it's you, then"},
	} {
		g.refuse(t, strings.Replace(c.around, "@", c.written, 1), "write "+c.advice)
		g.expect(t, strings.Replace(c.around, "@", c.advice, 1), c.text)
	}
}

func TestALoopIsListedIfItKeepsItsTreeAwake(t *testing.T) {
	for body, spins := range map[string]bool{
		"bark(a)":                                       true,
		"[bark(a), {repeat: 2, do: bark(b)}]":           true,
		"{when: sees, do: bark(a)}":                     true,
		"{select: [{when: sees, do: bark(a)}]}":         true,
		"{select: [{when: cooldown(9s), do: bark(a)}]}": true,
		"[bark(a), wait(9s)]":                           false,
		"[bark(a), {state: gait(run)}]":                 false,
		"{select: [{when: sees, do: bark(a)}, patrol]}": false,
	} {
		g := withBark(newGame())
		text := "tree:\n  forever:\n    do: " + body
		loaded, _ := g.load(text)
		g.attach(t, text)
		for now := range fact.Second {
			g.trees.Update(now)
		}
		listed := slices.Equal(loaded.Polled, []treefile.Polled{{Name: "forever", File: "main.tree.yaml", Line: 2, Loop: true}})
		if passes := g.trees.Stats().Passes; listed != spins || (passes > 1) != spins {
			t.Errorf("%s: listed %v, with %d passes", body, loaded.Polled, passes)
		}
	}
}
