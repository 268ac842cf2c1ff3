package tree_test

import (
	"os"
	"regexp"
	"strings"
	"testing"
)

func TestTheManualsCodeComesFromTheExamples(t *testing.T) {
	read := func(file string) string {
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		return strings.Join(strings.Fields(string(text)), " ")
	}
	examples := read("example_test.go")
	for _, page := range []string{"trees.md", "sleeping.md"} {
		blocks := regexp.MustCompile("```go (.*?) ```").FindAllStringSubmatch(read("../../docs/"+page), -1)
		if len(blocks) == 0 {
			t.Errorf("%s has no code", page)
		}
		for _, block := range blocks {
			if !strings.Contains(examples, block[1]) {
				t.Errorf("%s has code that is in no example: %s", page, block[1])
			}
		}
	}
}
