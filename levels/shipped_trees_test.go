package levels_test

import (
	"testing"

	"tiptoe/levels"
)

func TestALevelNamesOneOfTheGamesTreesUnlessItHasItsOwnOfThatName(t *testing.T) {
	level := folder{
		"l.yaml":           "kinds: sub/l.kinds.yaml\nmap: '#P..#'\nguards:\n  - {at: [2, 0], kind: cook}\n  - {at: [3, 0], kind: sentry, tree: pair.tree.yaml}\n",
		"sub/l.kinds.yaml": "kinds:\n  cook: {tree: civilian.tree.yaml}\n",
		"pair.tree.yaml":   "tree: hold_post\n",
	}.load(t, "l.yaml")
	again, err := levels.Parse("l.yaml", levels.Marshal(level), level.Trees, own)
	if err != nil {
		t.Fatal(err)
	}
	for _, l := range []*levels.Level{level, again} {
		same(t, "the cook's tree", l.Kinds.Guard("cook").Tree, "civilian.tree.yaml")
		same(t, "the level's own trees", len(l.Trees), 1)
		same(t, "its own pair", l.Trees[0].Text, "tree: hold_post\n")
	}
	_, err = levels.Parse("l.yaml", []byte("map: '#P.#'\nguards: [{at: [2, 0], tree: drill}]\n"), nil, own)
	mentions(t, err, `did you mean "drill.tree.yaml"?`)
}
