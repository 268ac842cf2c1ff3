package treefile

import (
	"cmp"
	"fmt"
	"slices"
)

// maxComparisons bounds the search for misspelt names in a file of thousands.
const maxComparisons = 1 << 16

// Definition is a subtree, a named condition, a fact or a query.
type Definition struct {
	// Sort is "subtree", "condition", "fact" or "query".
	Sort, Name, File string
	Line             int
	// Used is set if the tree or another definition refers to it.
	Used bool
}

// checkDefinitions finds the mistakes in definitions that the tree does not use.
func checkDefinitions(l *loader) {
	l.checking = true
	for _, d := range l.all {
		if l.stopped {
			return
		}
		if !l.latest(d) {
			continue
		}
		unbound := slices.Repeat([]argument{{unbound: true, at: d.nameSite()}}, len(d.params))
		switch d.sort { // Each notes its own mistakes.
		case querySort:
			_, _ = l.queries.compiled(d)
		case conditionSort:
			_, _ = compileBody(d, nil, unbound, l.conditions.condition)
		case subtreeSort:
			_, _ = compileBody(d, nil, unbound, l.nodes.node)
		}
	}
	l.sockets.buildPlugs()
}

// isUsed reports whether something refers to a definition, by name or by a YAML alias.
func (l *library) isUsed(d *definition) bool { return d.used || l.seen[d.Node] > 1 }

// inForce lists the definitions that have not been replaced everywhere, by file and line.
func (l *library) inForce() (all []Definition) {
	for _, d := range l.all {
		if l.latest(d) || d.used {
			all = append(all, Definition{d.sort, d.name, d.file, d.nameLine, l.isUsed(d)})
		}
	}
	slices.SortStableFunc(all, func(a, b Definition) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line))
	})
	return all
}

// checkOverrides refuses a definition in a file that does nothing, and whose name is nearly an included one's.
func checkOverrides(l *loader, file, sort string) {
	var included []string
	var idle []*definition
	for _, d := range l.all {
		switch {
		case d.sort != sort || l.countsAsWord(d):
		case d.file != file:
			included = append(included, d.name)
		case !l.isUsed(d) && len(l.byName[sortedName{sort, d.name}]) == 1:
			idle = append(idle, d)
		}
	}
	for _, d := range idle[:min(len(idle), 1+maxComparisons/(1+len(included)))] {
		if near, ok := nearest(d.name, included); ok {
			cause := fmt.Sprintf("the %s %q replaces no included one, and nothing uses it", sort, d.name)
			_ = l.note(mistake(0, cause, fmt.Sprintf("did you mean %q?", near)), d.nameSite())
		}
	}
}
