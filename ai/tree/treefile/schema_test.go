package treefile_test

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"go.yaml.in/yaml/v3"

	"tiptoe/ai/dice"
	"tiptoe/ai/tree/treefile"
)

// validator checks YAML against a registry's schema, as an editor does.
func validator(t *testing.T, r *treefile.Registry) func(text string) error {
	t.Helper()
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	document, err := jsonschema.UnmarshalJSON(bytes.NewReader(r.Schema()))
	must(err)
	compiler := jsonschema.NewCompiler()
	must(compiler.AddResource("tree.schema.json", document))
	schema, err := compiler.Compile("tree.schema.json")
	must(err)
	return func(text string) error {
		var parsed any
		must(yaml.Unmarshal([]byte(text), &parsed))
		asJSON, err := json.Marshal(parsed)
		must(err)
		instance, err := jsonschema.UnmarshalJSON(bytes.NewReader(asJSON))
		must(err)
		return schema.Validate(instance)
	}
}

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
		validate := validator(t, r)
		for _, text := range files {
			if err := validate(text); err != nil {
				t.Errorf("%s\n%v", text, err)
			}
		}
	}
}

func TestTheSchemaRefusesAWrongOutlineAsTheLoaderDoes(t *testing.T) {
	w := newTown()
	validate := validator(t, w.Registry)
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
