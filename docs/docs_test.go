package docs_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"tiptoe/levels"
)

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

// blocks returns a page's code in one language, of which there must be some.
func blocks(t *testing.T, page, language string) (code []string) {
	t.Helper()
	for _, match := range regexp.MustCompile("(?s)```"+language+"\n(.*?)```").FindAllStringSubmatch(read(t, page), -1) {
		code = append(code, match[1])
	}
	if len(code) == 0 {
		t.Fatalf("%s has no %s code", page, language)
	}
	return code
}

func glob(t *testing.T, pattern string) []string {
	t.Helper()
	files, err := filepath.Glob(pattern)
	if len(files) == 0 {
		t.Fatalf("nothing matches %s: %v", pattern, err)
	}
	return files
}

func words(text string) string { return strings.Join(strings.Fields(text), " ") }

func TestEachPagesCodeComesFromRunnableExamples(t *testing.T) {
	for page, packages := range map[string][]string{
		"trees.md":       {"ai/tree", "sense"},
		"sleeping.md":    {"ai/tree"},
		"senses.md":      {"sense"},
		"queries.md":     {"ai/query", "ai/slot"},
		"navigation.md":  {"ai/nav"},
		"overlay.md":     {"ai", "game/overlay", "examples/outbreak"},
		"tree-editor.md": {"examples/outbreak"},
		"extending.md":   {"examples/extension"},
	} {
		var examples string
		for _, dir := range packages {
			pattern := "/example*_test.go"
			if strings.HasPrefix(dir, "examples/") {
				pattern = "/*.go"
			}
			for _, file := range glob(t, "../"+dir+pattern) {
				examples += words(read(t, file))
			}
		}
		for _, code := range blocks(t, page, "go") {
			if !strings.Contains(examples, words(code)) {
				t.Errorf("%s: no example holds:\n%s", page, code)
			}
		}
	}
}

func TestTheExampleLevelsLoadCleanly(t *testing.T) {
	for _, text := range append(blocks(t, "levels.md", "yaml"), blocks(t, "jobs.md", "yaml")...) {
		level, err := levels.Parse("example.yaml", []byte(text), []levels.TreeFile{{Name: "cook.tree.yaml"}}, levels.Options{Guards: levels.OwnGuards})
		if err != nil {
			t.Errorf("%s\n%v", text, err)
		} else if len(level.Guards) == 0 || len(level.Warnings)+len(level.Mistakes) > 0 {
			t.Errorf("%s: %d guards, %q, %q", level.Name, len(level.Guards), level.Warnings, level.Mistakes)
		}
	}
}

// prose returns a page without its blocks of code.
func prose(t *testing.T, page string) string {
	t.Helper()
	return regexp.MustCompile("(?s)```.*?```").ReplaceAllString(read(t, page), "")
}

// anchors returns the names that GitHub gives a page's headings.
func anchors(t *testing.T, page string) (names []string) {
	t.Helper()
	punctuation := regexp.MustCompile(`[^\pL\pN _-]`)
	for _, heading := range regexp.MustCompile(`(?m)^#+ (.*)$`).FindAllStringSubmatch(prose(t, page), -1) {
		names = append(names, strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(heading[1]), ""), " ", "-"))
	}
	return names
}

func TestEveryRelativeLinkLeadsToAFileAndAHeading(t *testing.T) {
	link := regexp.MustCompile(`(?m)(?:\]\(|^\[[^\]]+\]: |(?:src|href)=")([^)\s"]+)`)
	checked := 0
	for _, page := range append(glob(t, "*.md"), "../README.md") {
		for _, match := range link.FindAllStringSubmatch(prose(t, page), -1) {
			if strings.Contains(match[1], ":") {
				continue
			}
			checked++
			file, anchor, _ := strings.Cut(match[1], "#")
			target := page
			if file != "" {
				target = filepath.Join(filepath.Dir(page), file)
			}
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s links to %s: %v", page, match[1], err)
			} else if anchor != "" && !slices.Contains(anchors(t, target), anchor) {
				t.Errorf("%s links to %s, but the headings there are %v", page, match[1], anchors(t, target))
			}
		}
	}
	if checked == 0 {
		t.Error("no links found")
	}
}
