// Package schematest checks YAML against a schema in tests, as an editor does.
package schematest

import (
	"bytes"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"go.yaml.in/yaml/v3"
)

// Validator returns a function that checks a YAML text against the JSON of a schema.
func Validator(t testing.TB, schema []byte) func(text string) error {
	t.Helper()
	document, err := jsonschema.UnmarshalJSON(bytes.NewReader(schema))
	compiler := jsonschema.NewCompiler()
	if err != nil || compiler.AddResource("schema.json", document) != nil {
		t.Fatalf("the schema is not JSON: %v", err)
	}
	compiled, err := compiler.Compile("schema.json")
	if err != nil {
		t.Fatal(err)
	}
	return func(text string) error {
		t.Helper()
		var value any
		if err := yaml.Unmarshal([]byte(text), &value); err != nil {
			t.Fatalf("%v in\n%s", err, text)
		}
		return compiled.Validate(value)
	}
}
