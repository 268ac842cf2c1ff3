package yamldoc_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"tiptoe/ai/dice"
)

// randomValue returns a value for the YAML library to write, and how it should read back.
func randomValue(rolls *dice.Source, depth int) (value any, shown string) {
	var parts []string
	switch kind := rolls.Intn(4); {
	case depth == 0 || kind < 2:
		words := []string{"a", ",b:,", "two words", "é", "#", ": ", ",", "[x]", "'", `"`, `\`, "!", "*", "1.5", "x\ny", "{", "?", ":[", "! ", "&é.", `\/`, "Z_-00003f"}
		text := "w"
		for range rolls.Intn(4) {
			text += words[rolls.Intn(len(words))]
		}
		return text, fmt.Sprintf("%q", text)
	case kind == 2:
		list := []any{}
		for range rolls.Intn(4) {
			item, text := randomValue(rolls, depth-1)
			list, parts = append(list, item), append(parts, text)
		}
		return list, "[" + strings.Join(parts, " ") + "]"
	}
	pairs := map[string]any{}
	for i := range rolls.Intn(4) {
		key := fmt.Sprint("key ", i)
		item, text := randomValue(rolls, depth-1)
		pairs[key], parts = item, append(parts, key+":"+text)
	}
	return pairs, "{" + strings.Join(parts, " ") + "}"
}

func TestWhatAYAMLOrJSONLibraryWritesReadsBackTheSame(t *testing.T) {
	styles := []func(any) ([]byte, error){yaml.Marshal, json.Marshal}
	for seed := range uint64(3000) {
		rolls := dice.New(seed)
		value, want := randomValue(&rolls, 4)
		text, err := styles[seed%2](value)
		if err != nil {
			t.Fatal(err)
		}
		if got := show(parse(t, string(text))); got != want {
			t.Fatalf("%s\n got %s\nwant %s", text, got, want)
		}
	}
}
