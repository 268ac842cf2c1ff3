package levels_test

import (
	"strings"
	"testing"
)

func TestATreeFileOpenedAsALevelSaysWhatItIs(t *testing.T) {
	for _, text := range []string{"tree: patrol", "include: guard.tree.yaml\nsubtrees: {duty: stare}"} {
		refused(t, "lazy.tree.yaml", text, "lazy.tree.yaml:1: this is a tree file", `a level that names it, with "tree: lazy.tree.yaml"`)
	}
}

func TestARowIndentedWithATabNamesTheTab(t *testing.T) {
	for text, line := range map[string]string{
		"map: |\n\t###\n\t#P#\n":         "2",
		"map: |\n  ###\n\t#P#\n  ###\n":  "3",
		"map: |\n  ###\n \t#P#\n  ###\n": "3",
		"map: |\n  ###\n  #P#\n\t# #\n":  "4",
		"map: |\n  ...\n\t.P.\n":         "3",
	} {
		refused(t, "l.yaml", text, "l.yaml:"+line+": ", "indented with a tab")
	}
}

func TestATreeNamedWithoutItsEndingSuggestsTheFileBesideTheLevel(t *testing.T) {
	for name, suggested := range map[string]bool{"lazy": true, "lazy.tree": true, "lazy.yaml": true, "busy": false} {
		_, err := folder{"a/l.yaml": "map: |\n  P.\nguards: [{at: [1, 0], tree: " + name + "}]", "a/lazy.tree.yaml": "tree: stare"}.open("a/l.yaml", own)
		mentions(t, err, "l.yaml:3: ", name)
		if strings.Contains(err.Error(), `did you mean "lazy.tree.yaml"?`) != suggested {
			t.Error(err)
		}
	}
}
