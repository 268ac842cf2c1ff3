package treefile_test

import (
	"os"
	"regexp"
	"testing"
)

func TestTheManualsExamplesLoad(t *testing.T) {
	page, err := os.ReadFile("../../../docs/tree-files.md")
	if err != nil {
		t.Fatal(err)
	}
	examples := regexp.MustCompile("(?s)```yaml\n(.*?)```").FindAllStringSubmatch(string(page), -1)
	if len(examples) == 0 {
		t.Fatal("the page has no examples")
	}
	g := newGame()
	g.files["watchman.tree.yaml"] = examples[0][1]
	for _, example := range examples {
		g.attach(t, example[1])
	}
}
