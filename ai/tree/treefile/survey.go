package treefile

import (
	"fmt"

	"tiptoe/ai/tree"
	"tiptoe/ai/yamldoc"
)

// maxValues is far more YAML than the largest tree needs.
const maxValues = 4 * maxPieces

// survey holds the values in a tree's files, and how often each stands there: more
// than once if it has an alias.
type survey map[*yamldoc.Node]int

// check refuses too many values, and any "!word", which YAML takes for a tag and not for text.
func (seen survey) check(n *yamldoc.Node) error {
	switch {
	case n.Tag != "":
		tag := yamldoc.Clip(n.Tag)
		return mistake(n.Line, fmt.Sprintf("YAML reads %q as a tag", tag), fmt.Sprintf(`write "not %s", or put the text in quotes`, tag[1:]))
	case seen[n] > 0:
		seen[n]++
		return nil
	case len(seen) == maxValues:
		return pastLimit(tree.MaxNodes, "nodes, or far more YAML than they need")
	}
	seen[n] = 1
	for _, item := range n.Items {
		if err := seen.check(item); err != nil {
			return err
		}
	}
	for _, pair := range n.Pairs {
		if err := seen.check(pair.Value); err != nil {
			return err
		}
	}
	return nil
}
