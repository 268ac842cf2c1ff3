package levels_test

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"tiptoe/ai/yamldoc/schema"
	"tiptoe/levels"
	"tiptoe/levels/format"
)

var update = flag.Bool("update", false, "write the tables of docs/levels.md and the Tiled project again")

// wantFile checks a file that is made from the code.
func wantFile(t *testing.T, path, want string) {
	t.Helper()
	if *update {
		if err := os.WriteFile(path, []byte(want), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if strings.ReplaceAll(string(read(t, path)), "\r\n", "\n") != want {
		t.Errorf("%s is out of date; run go test ./levels -run MadeFrom -update", path)
	}
}

// table is the rows of a Markdown table, its heading first.
type table [][]string

func (rows table) String() string {
	var text strings.Builder
	for i, row := range rows {
		for _, cell := range row {
			text.WriteString(strings.TrimRight("| "+strings.ReplaceAll(cell, "|", `\|`), " ") + " ")
		}
		if text.WriteString("|\n"); i == 0 {
			text.WriteString(strings.Repeat("|---", len(row)) + "|\n")
		}
	}
	return text.String()
}

func code[T ~string](words ...T) string {
	quoted := make([]string, len(words))
	for i, word := range words {
		quoted[i] = "`" + string(word) + "`"
	}
	return strings.Join(quoted, ", ")
}

func keyTable(of *schema.Schema) table {
	rows := table{{"Key", "", "Values"}}
	for _, key := range slices.Sorted(maps.Keys(of.Properties)) {
		var values string
		switch shape := of.Properties[key]; {
		case shape.Minimum != nil:
			values = fmt.Sprintf("%g to %g", *shape.Minimum, *shape.Maximum)
		case len(shape.AnyOf) > 0:
			values = code(shape.AnyOf[0].Enum...)
		case shape.Others != nil:
			values = code(slices.Sorted(maps.Keys(shape.Properties))...)
		}
		rows = append(rows, []string{code(key), of.Properties[key].Description, values})
	}
	return rows
}

func thingTable(kinds levels.Kinds) table {
	rows := table{{"Kind", "Symbol", "", "Keys"}}
	for _, kind := range kinds.Things {
		var symbol string
		if kind.Symbol != 0 {
			symbol = code(string(kind.Symbol))
		}
		var keys []string
		for _, p := range kind.Properties {
			text := code(p.Key) + ": " + p.Help
			if p.Field == levels.RadiusField {
				text += fmt.Sprintf(", %v by default", kind.Defaults.Radius)
			}
			keys = append(keys, text+".")
		}
		rows = append(rows, []string{code(kind.Kind), symbol, kind.Help, strings.Join(keys, " ")})
	}
	return rows
}

func TestTheManualsTablesAreMadeFromTheCode(t *testing.T) {
	kinds := levels.BuiltInKinds()
	root := levels.Schema(kinds)
	tables := map[string]table{
		"formats": {{"Format", "Extensions"}}, "guards": {{"Kind", "Range", "Angle", ""}}, "things": thingTable(kinds),
		"level keys": keyTable(root), "guard keys": keyTable(root.Definitions["guard"].AnyOf[0]), "kind keys": keyTable(root.Definitions["kind"]),
	}
	for _, f := range format.All {
		tables["formats"] = append(tables["formats"], []string{f.Name, code(f.Extensions...)})
	}
	for _, kind := range kinds.Guards {
		tables["guards"] = append(tables["guards"], []string{code(kind.Kind), fmt.Sprint(kind.Sight.Range), fmt.Sprint(kind.Sight.Angle), kind.Help})
	}
	const path = "../docs/levels.md"
	manual := strings.ReplaceAll(string(read(t, path)), "\r\n", "\n")
	for name, rows := range tables {
		marker := "<!-- made from the code: " + name + " -->\n"
		old := regexp.MustCompile(marker + `(\|.*\n)*`)
		if !old.MatchString(manual) {
			t.Errorf("%s lacks %s", path, marker)
		}
		manual = old.ReplaceAllLiteralString(manual, marker+rows.String())
	}
	wantFile(t, path, manual)
}
