package yamldoc_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/goccy/go-yaml"

	"tiptoe/ai/dice"
)

// randomValue returns a value for the YAML library to write, and how it should read back.
func randomValue(rolls *dice.Source, depth int) (value any, shown string) {
	var parts []string
	switch kind := rolls.Intn(4); {
	case depth == 0 || kind < 2:
		words := []string{"a", "two words", "é", "#", ": ", ",", "[x]", "'", `"`, `\`, "!", "*", "1.5", "x\ny", "{"}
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
	pairs := yaml.MapSlice{}
	for i := range rolls.Intn(4) {
		key := fmt.Sprint("key ", i)
		item, text := randomValue(rolls, depth-1)
		pairs, parts = append(pairs, yaml.MapItem{Key: key, Value: item}), append(parts, key+":"+text)
	}
	return pairs, "{" + strings.Join(parts, " ") + "}"
}

func TestWhatAYAMLLibraryWritesReadsBackTheSame(t *testing.T) {
	styles := [][]yaml.EncodeOption{nil, {yaml.IndentSequence(true)}, {yaml.JSON()}}
	for seed := range uint64(3000) {
		rolls := dice.New(seed)
		value, want := randomValue(&rolls, 4)
		text, err := yaml.MarshalWithOptions(value, styles[seed%3]...)
		if err != nil {
			t.Fatal(err)
		}
		if got := show(parse(t, string(text))); got != want {
			t.Fatalf("%s\n got %s\nwant %s", text, got, want)
		}
	}
}
