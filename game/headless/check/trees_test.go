package check_test

import (
	"regexp"
	"testing"

	"tiptoe/game/headless/check"
	"tiptoe/levels"
)

func TestANameThatReplacesAStockSubtreeIsToldOfButIsNoProblem(t *testing.T) {
	tree := levels.TreeFile{Name: "poet.tree.yaml", Text: "include: guard.tree.yaml\nsubtrees:\n  wonder: look_around\n  duty: {forever: wonder}"}
	l, err := levels.Parse("l.yaml", []byte("map: |\n  .#P\nguards: [{at: [0, 0], patrol: [], tree: poet.tree.yaml}]"), []levels.TreeFile{tree}, own)
	if err != nil {
		t.Fatal(err)
	}
	want := regexp.MustCompile(`note: poet.tree.yaml:3: the subtree "wonder" replaces that of built-in:guard.tree.yaml:\d+, in .*look_into_it.*; rename it .*
note: poet.tree.yaml:4: the subtree "duty" replaces that of built-in:guard.tree.yaml:\d+, in [^;]*
No problems found`)
	if report := (check.Checker{Strict: true}).Level(l); report.Failed || !want.MatchString(report.String()) {
		t.Errorf("the report is\n%s", report)
	}
}
