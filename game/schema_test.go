package game

import (
	"flag"
	"os"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "write the files in docs/schemas again")

func TestTheSchemasInTheManualAreThoseThatTheProgramPrints(t *testing.T) {
	for sort := range schemas {
		o, path := tiptoe("-schema", sort), "../docs/schemas/"+sort+".schema.json"
		if schema := decode[map[string]any](t, o); schema["$schema"] == nil {
			t.Errorf("-schema %s names no draft", sort)
		}
		if *update {
			if err := os.WriteFile(path, []byte(o.stdout), 0o600); err != nil {
				t.Fatal(err)
			}
		}
		if strings.ReplaceAll(read(t, path), "\r\n", "\n") != o.stdout {
			t.Errorf("%s is out of date; run go test ./game -run Schemas -update", path)
		}
		if !strings.Contains(read(t, "../.vscode/settings.json"), path[len("../"):]) {
			t.Errorf("the editor's settings do not use %s", path)
		}
	}
}
