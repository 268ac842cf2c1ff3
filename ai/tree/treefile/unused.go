package treefile

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"tiptoe/ai/yamldoc"
)

// maxComparisons bounds the search for misspelt names in a file of thousands.
const maxComparisons = 1 << 16

// Definition is a subtree or a named condition.
type Definition struct {
	// Sort is "subtree" or "condition".
	Sort, Name, File string
	Line             int
	// Used is set if the tree or another definition refers to it.
	Used bool
}

// checkDefinitions finds the mistakes in definitions that the tree does not use,
// and lists them all. file is the one being loaded.
func (c *compiler) checkDefinitions(file string) ([]Definition, error) {
	c.checking = true
	if err := compileAll(c.conditions, c.condition); err != nil {
		return nil, err
	}
	if err := compileAll(c.subtrees, c.node); err != nil {
		return nil, err
	}
	conditions, subtrees := definitionsOf("condition", c.conditions, c.decorators), definitionsOf("subtree", c.subtrees, c.nodes)
	all := slices.Concat(conditions, subtrees)
	slices.SortStableFunc(all, func(a, b Definition) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line))
	})
	return all, cmp.Or(checkOverrides(file, conditions, c.conditions), checkOverrides(file, subtrees, c.subtrees))
}

func compileAll[T any](defined map[string]named, compile func(source) (T, error)) error {
	for _, name := range slices.Sorted(maps.Keys(defined)) {
		if _, err := compile(defined[name].source); err != nil {
			return err
		}
	}
	return nil
}

// definitionsOf follows compileAll, which asks for each definition once: one
// that was recalled has a user besides, by name or by a YAML alias.
func definitionsOf[T any](sort string, defined map[string]named, compiled memo[T]) []Definition {
	var all []Definition
	for _, name := range slices.Sorted(maps.Keys(defined)) {
		d := defined[name]
		all = append(all, Definition{sort, name, d.file, d.nameLine, compiled[d.Node].recalled})
	}
	return all
}

// checkOverrides refuses a definition in a file that does nothing, and whose name is nearly an included one's.
func checkOverrides(file string, all []Definition, defined map[string]named) error {
	var included []string
	var idle []Definition
	for _, d := range all {
		if d.File != file || defined[d.Name].replaces {
			included = append(included, d.Name)
		} else if !d.Used {
			idle = append(idle, d)
		}
	}
	for _, d := range idle[:min(len(idle), 1+maxComparisons/(1+len(included)))] {
		if nearest := yamldoc.Suggest(d.Name, included); yamldoc.IsNear(d.Name, nearest) {
			return &yamldoc.Error{
				File: file, Line: d.Line, Remedy: fmt.Sprintf("did you mean %q?", nearest),
				Cause: fmt.Sprintf("the %s %q replaces no included one, and nothing uses it", d.Sort, d.Name),
			}
		}
	}
	return nil
}
