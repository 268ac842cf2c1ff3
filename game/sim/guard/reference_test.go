package guard_test

import (
	"flag"
	"os"
	"regexp"
	"strings"
	"testing"

	"tiptoe/ai/tree/treefile"
	"tiptoe/game/sim/simtest"
)

var update = flag.Bool("update", false, "write docs/words.md again")

// reference makes the page of words from the vocabulary and the prelude.
func reference(t *testing.T) string {
	page := "# Words\n\nEvery word that a guard's [tree file](tree-files.md) may use. [Guards](guards.md) shows how they go together. Speeds are in tiles\n" +
		"a second, from 0.2 to 10. `go test ./game/sim/guard -update` makes this page from the code.\n"
	entries := simtest.Play(t, "map: |\n  P").Guards.Vocabulary.Entries()
	for _, section := range [][2]string{
		{"node", "Tasks and acts"}, {"condition", "Conditions"}, {"value", "Values"}, {"socket", "Sockets"},
		{"generator", "Generators"}, {"anchor", "Groups of places"}, {"test", "Tests"}, {"preference", "Preferences"},
	} {
		page += "\n## " + section[1] + "\n\n| Word | Meaning |\n|---|---|\n"
		for _, entry := range entries {
			if entry.Sort == section[0] {
				page += row(usage(entry), entry.Doc)
			}
		}
	}
	page += "\n## Facts, queries and subtrees\n\nEvery file has those of [common.tree.yaml](../assets/trees/common.tree.yaml).\n\n| Name | Meaning |\n|---|---|\n"
	prelude, err := os.ReadFile("../../../assets/trees/common.tree.yaml")
	if err != nil {
		t.Fatal(err)
	}
	for _, match := range regexp.MustCompile(`(?m)^  (\w+):(?: \{.*|\n +)about: "?(.*?)"?\}?$|^  # (.*)\n  (.*\)):`).FindAllStringSubmatch(string(prelude), -1) {
		page += row(match[1]+match[4], match[2]+match[3])
	}
	return page
}

func usage(entry treefile.Entry) string {
	var params []string
	for _, p := range entry.Params {
		switch {
		case p.Default != "":
			params = append(params, p.Name+"="+p.Default)
		case p.Optional:
			params = append(params, "["+p.Name+"]")
		default:
			params = append(params, p.Name)
		}
	}
	if len(params) == 0 {
		return entry.Name
	}
	return entry.Name + "(" + strings.Join(params, ", ") + ")"
}

func row(word, meaning string) string {
	return "| `" + word + "` | " + strings.ReplaceAll(meaning, "|", `\|`) + " |\n"
}

func TestTheManualsPageOfWordsIsMadeFromTheCode(t *testing.T) {
	const path = "../../../docs/words.md"
	want := reference(t)
	if *update {
		if err := os.WriteFile(path, []byte(want), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if page, err := os.ReadFile(path); err != nil || strings.ReplaceAll(string(page), "\r\n", "\n") != want {
		t.Errorf("docs/words.md is out of date (%v); run go test ./game/sim/guard -update", err)
	}
}
