package docs_test

import (
	"os"
	"regexp"
	"strings"
	"testing"
)

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func words(text string) string { return strings.Join(strings.Fields(text), " ") }

func TestEachPagesCodeComesFromRunnableExamples(t *testing.T) {
	for page, packages := range map[string][]string{
		"queries.md":    {"ai/query", "ai/slot"},
		"navigation.md": {"ai/nav"},
	} {
		var examples string
		for _, dir := range packages {
			examples += words(read(t, "../"+dir+"/example_test.go"))
		}
		blocks := regexp.MustCompile("(?s)```go(.*?)```").FindAllStringSubmatch(read(t, page), -1)
		if len(blocks) == 0 {
			t.Errorf("%s has no code", page)
		}
		for _, block := range blocks {
			if !strings.Contains(examples, words(block[1])) {
				t.Errorf("%s: no example holds:%s", page, block[1])
			}
		}
	}
}
