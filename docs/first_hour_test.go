package docs_test

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"tiptoe/game/headless/check"
	"tiptoe/game/headless/solve"
	"tiptoe/game/headless/test"
	"tiptoe/game/sim"
	"tiptoe/levels"
)

// filesOn returns a page's YAML by the name in each block's first line. A second block of one name adds to the file.
func filesOn(t *testing.T, page string) map[string]string {
	t.Helper()
	files := map[string]string{}
	for _, text := range blocks(t, page, "yaml") {
		first, _, _ := strings.Cut(text, "\n")
		files[strings.TrimPrefix(first, "# ")] += text
	}
	return files
}

func TestTheFirstGameIsTheExample(t *testing.T) {
	files := filesOn(t, "first-game.md")
	files["main.go"] = blocks(t, "first-game.md", "go")[0]
	for name, text := range files {
		if text != read(t, "../examples/flock/"+name) {
			t.Errorf("the page's %s is not the example's", name)
		}
	}
}

func TestTheFirstLevelChecksPassesItsTestAndIsWonUnseen(t *testing.T) {
	files, shown := filesOn(t, "first-level.md"), blocks(t, "first-level.md", "text")[0]
	t.Chdir(t.TempDir())
	write := func(name, text string) {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for name, text := range files {
		write(name, text)
	}
	level, err := levels.Open("shop.yaml", levels.Options{Seed: 1, Guards: levels.OwnGuards})
	if err != nil {
		t.Fatal(err)
	}

	stockPlace := regexp.MustCompile(`(built-in:[\w.]+):.*`) // It moves with every edit of the game's trees.
	if got := (check.Checker{}).Level(level).String(); stockPlace.ReplaceAllString(got, "$1") != stockPlace.ReplaceAllString(shown, "$1") {
		t.Errorf("-check prints\n%s", got)
	}
	test.Check(t, test.Config{Paths: []string{"porter.test.yaml"}, Seed: 1})
	result, err := solve.Solve(t.Context(), level, solve.Options{Match: sim.Options{Seed: 1}, Workers: 1, GhostOnly: true})
	if err != nil || !result.Solved {
		t.Errorf("-solve gives %+v, %v", result, err)
	}
}
