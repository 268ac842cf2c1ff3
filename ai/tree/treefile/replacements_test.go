package treefile_test

import (
	"fmt"
	"testing"
)

func TestWhatAFileReplacesIsListedWithItsUsers(t *testing.T) {
	const stock = `facts: {laps: 0}
conditions: {done: laps > 3}
subtrees:
  wonder: say(What?)
  look: [wonder, add(laps, 1)]
  spare: wonder
tree: [wonder, {when: done, do: look}]`
	for text, want := range map[string]string{
		"subtrees: {wonder: say(Eh?)}":           `[2 the subtree "wonder" replaces that of stock:4, in look, the tree]`,
		"subtrees: {wonder: [wait(1s), wonder]}": `[2 the subtree "wonder" replaces that of stock:4, in look, the tree]`,
		"subtrees: {wonder: say(Eh?), mine: wonder}\ntree: [mine, look]": `[2 the subtree "wonder" replaces that of stock:4, in look; ` +
			"rename it if it is only for your own nodes]",
		"facts: {laps: 2}\nconditions: {done: told(alarm)}": `[2 the fact "laps" replaces that of stock:1, in look ` +
			`3 the condition "done" replaces that of stock:2, in the tree]`,
		// The stock nodes keep theirs, or never run.
		"subtrees: {wonder(text): say(text)}\ntree: [wonder(Eh?), look]": "[]",
		"subtrees: {wonder: say(Eh?)}\ntree: wonder":                     "[]",
		"subtrees: {mine: wonder}\ntree: mine":                           "[]",
	} {
		w := newTown()
		w.files["stock"] = stock
		got := []string{}
		for _, r := range w.mustLoad(t, "include: stock\n"+text).Replacements {
			got = append(got, fmt.Sprint(r.Line, " ", r.Effect()))
		}
		if fmt.Sprint(got) != want {
			t.Errorf("%s\n got %s\nwant %s", text, got, want)
		}
	}
}
