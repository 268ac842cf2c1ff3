package sense_test

import (
	"os"
	"regexp"
	"strings"
	"testing"
)

func TestTheManualsCodeComesFromTheExamples(t *testing.T) {
	words := func(text string) string { return strings.Join(strings.Fields(text), " ") }
	read := func(path string) string {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		return string(text)
	}
	examples := words(read("example_test.go"))
	blocks := regexp.MustCompile("(?s)```go(.*?)```").FindAllStringSubmatch(read("../docs/senses.md"), -1)
	expect(t, "the manual has code", len(blocks) > 0, true)
	for _, block := range blocks {
		if !strings.Contains(examples, words(block[1])) {
			t.Errorf("no example holds:%s", block[1])
		}
	}
}
