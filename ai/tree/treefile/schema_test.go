package treefile_test

import (
	"strings"
	"testing"

	"tiptoe/ai/dice"
	"tiptoe/ai/tree/treefile"
	"tiptoe/ai/yamldoc/schema/schematest"
)

func TestTheSchemaPassesFilesThatLoad(t *testing.T) {
	plain, rich := []string{guardFile}, []string{runner, "tree: [go_to: [1, 2], {go_to: {to: [1, 2], speed: 3}}, set(a, 1)]"}
	for text := range nodes {
		if !strings.Contains(text, "Voice") { // The schema knows keys in lower case only.
			plain = append(plain, "tree: "+text)
		}
	}
	for text := range conditions {
		plain = append(plain, "tree:\n  when: "+text)
	}
	for seed := range uint64(20) {
		rich = append(rich, randomHeader+(&author{dice.New(seed)}).fill(3, "tree: D"))
	}
	for r, files := range map[*treefile.Registry][]string{newGame().Registry: plain, newTown().Registry: rich} {
		validate := schematest.Validator(t, r.Schema())
		for _, text := range files {
			if err := validate(text); err != nil {
				t.Errorf("%s\n%v", text, err)
			}
		}
	}
}

func TestTheSchemaRefusesAWrongOutlineAsTheLoaderDoes(t *testing.T) {
	w := newTown()
	validate := schematest.Validator(t, w.Schema())
	for _, text := range []string{
		"tre: patrol", "version: 2", "include: {a: b}", "subtrees: [a]", "subtrees: {two words: patrol}", "conditions: {a: []}",
		"facts: {a: {type: gaurd}}", "facts: {a: {shared: true}}", "facts: {a: {value: 1, shard: true}}", "facts: {a: [1, 2, 3]}",
		"queries: {q: {require: reachable}}", "queries: {q: {from: ring, pick: worst}}", "queries: {q: {from: ring, lifetime: 5}}",
		"subtrees: {a: {timeout: 2, do: patrol}}", "subtrees: {a: {repeat: -1, do: patrol}}", "subtrees: {a: {forever: }}",
		"subtrees: {a: {wait: 3}}", "subtrees: {a: {go_to: {speed: 2}}}", "subtrees: {a: {go_to: {to: kitchen, pace: 2}}}",
		"subtrees: {a: {when: {told: a, found: b}}}", "subtrees: {a: {selcet: [{when: told(a)}]}}",
	} {
		text += "\ntree: patrol"
		if _, err := w.load(text); err == nil || validate(text) == nil {
			t.Errorf("%s\nthe loader says %v, and the schema %v", text, err, validate(text))
		}
	}
}

func TestTheSchemaOffersAndDescribesEveryWord(t *testing.T) {
	r := newTown().Registry
	schema := string(r.Schema())
	for _, e := range r.Entries() {
		if offered := strings.Contains(schema, `"`+e.Name+`"`) || strings.Contains(schema, `"`+e.Name+`(${1:`); e.Sort != "socket" && (!offered || !strings.Contains(schema, e.Doc)) {
			t.Errorf("the %s %s is missing", e.Sort, e.Name)
		}
	}
}
