package treefile_test

import (
	"fmt"
	"strings"
	"testing"

	"tiptoe/ai/fact"
	"tiptoe/ai/tree"
	"tiptoe/ai/tree/treefile"
)

// causes lists warnings by line, without their remedies.
func causes(warnings []treefile.Warning) string {
	var lines []string
	for _, w := range warnings {
		lines = append(lines, fmt.Sprint(w.Line, " ", w.Cause))
	}
	return strings.Join(lines, "\n")
}

func TestLoadingWarnsOfWhatCannotWork(t *testing.T) {
	const (
		noClaim  = " needs a claim, and nothing gives it that"
		noResult = " needs the result of query(cover), and nothing gives it that"
		never    = " this can never run, because "
	)
	for text, want := range map[string]string{
		"refill":                               "2 refill" + noClaim,
		"go_to(claimed)":                       "2 go_to" + noClaim,
		"stock_up":                             "2 stock_up" + noClaim,
		"take_cover":                           "2 take_cover" + noResult,
		"go_to(cover)":                         "2 go_to" + noResult,
		"{select: [query(cover), take_cover]}": "2 take_cover" + noResult,
		"[query(cover), {when: claim(cover), say: a}, refill]":           "2 refill" + noClaim,
		"[query(cover), {when: not claim(cover), do: refill}]":           "2 refill" + noClaim,
		"{when: claim(cover), do: refill}":                               "2 claim needs the result of query(cover), and nothing in the tree runs that",
		"[query(cover), {when: claim(cover), do: stock_up}]":             "",
		"[{succeed: query(cover)}, take_cover, go_to(cover)]":            "",
		"{select: [{when: found(cover), do: take_cover}, query(cover)]}": "",

		"\n  select:\n  - patrol\n  - {when: cooldown(1m), say: a}\n  - say(b)": "5" + never + "patrol comes before it and is always open and never fails\n6" + never + "patrol comes before it and is always open and never fails",
		"[patrol, say(a)]":                         "2" + never + "patrol comes before it and never succeeds",
		"[{forever: wait(1s)}, say(a)]":            "2" + never + "the node on line 2 comes before it and never succeeds",
		"{fallback: [[say(a), wait(1s)], patrol]}": "2" + never + "the node on line 2 comes before it and is always open and never fails",
		"{select: [{timeout: 1s, do: patrol}, {when: told(alarm), do: patrol}, [{race: [patrol, wait(1s)]}, say(a)]]}": "",

		"{when: told(hied)}":                       `2 nobody sends the message "hied"`,
		"[tell(self, hide), {when: told(hide)}]":   "",
		"{while: east(self), do: patrol}":          "2 east is polled, so its tree cannot sleep while it is checked",
		"patrol\nfacts: {spare: 1}":                `3 nothing uses the fact "spare"`,
		"go_to(kitchen)\nfacts: {kitchen: [1, 1]}": `2 the level has something called "kitchen", but here that is a fact, a query or a word of the game's`,
	} {
		w := newTown()
		w.slots.Offer("cover", nil)
		w.files["stock"] = "queries: {cover: {from: free_slots(cover)}}\nsubtrees: {stock_up: [wait(1s), refill], spare: [patrol, patrol]}"
		if got := causes(w.mustLoad(t, "include: stock\ntree: "+text).Warnings()); got != want {
			t.Errorf("%s\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestTheTreesOfALevelSendAndUseForEachOther(t *testing.T) {
	w := newTown()
	w.files["lib"] = "subtrees: {order: 'tell(self, hide)'}"
	listener, captain := w.mustLoad(t, "include: lib\ntree: {when: told(hide)}"), w.mustLoad(t, "include: lib\ntree: order")
	if alone, together := listener.Warnings(), treefile.Warnings(listener, captain); len(alone) != 2 || len(together) != 0 {
		t.Errorf("alone %v, together %v", alone, together)
	}
}

func TestABranchIsTriedAgainWhenItsRetryIsOverAndTheTraceSaysWhen(t *testing.T) {
	w := newTown()
	id := w.hire(t, w.mustLoad(t, `facts: {on: yes}
tree:
  select:
    - {when: on, retry: 90 ticks, invert: say(a)}
    - {when: on, invert: say(b)}
    - patrol`))
	w.run(200)
	trace := w.trees.Trace(id).String()
	if got := fmt.Sprint(w.log); got != "[0 a 0 b 90 a 180 a]" || w.trees.Stats().Passes != 3 ||
		!strings.Contains(trace, "invert (failed, and tried again from tick 270)") || !strings.Contains(trace, "invert (tried again once its condition has been false") {
		t.Errorf("got %s\n%s", got, trace)
	}
}

func TestPassesThatOnlyGoRoundFailingWorkAreWasted(t *testing.T) {
	for body, wasted := range map[string]bool{
		"[say(a), broken]":                  true,
		"{succeed: broken}":                 true,
		"go_to(nowhere)":                    true,
		"query(nowhere)":                    true,
		"{when: told(alarm)}":               true,
		"say(a)":                            false,
		"{fallback: [broken, go_to(self)]}": false,
	} {
		w := newTown()
		broken := tree.NewKind[int](w.trees, "broken")
		broken.OnStart((*tree.Job[int]).Fail)
		w.Node("broken", "", tree.Task(broken, 0))
		w.hire(t, w.mustLoad(t, "queries: {nowhere: {from: self, require: not reachable}}\ntree: {forever: "+body+"}"))
		w.run(int(fact.Second))
		if top := w.trees.Profile()[0]; top.Wakes < 15 || wasted && top.Wasted != top.Wakes || !wasted && top.Wasted != 0 {
			t.Errorf("%s: %+v", body, top)
		}
	}
}
