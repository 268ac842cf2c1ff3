package tree

import "slices"

// Names are the names that events can have, each list sorted.
type Names struct{ Tasks, Acts, Subtrees []string }

// NamesIn lists the tasks, acts and subtrees in some trees, but not what is
// plugged into their sockets.
func NamesIn(trees ...*Tree) Names {
	var all Names
	for _, t := range trees {
		all.Tasks = with(all.Tasks, t.names.Tasks...)
		all.Acts = with(all.Acts, t.names.Acts...)
		all.Subtrees = with(all.Subtrees, t.names.Subtrees...)
	}
	return all
}

func (names *Names) note(n Node) {
	names.Tasks, names.Acts = with(names.Tasks, n.task), with(names.Acts, n.act)
	names.Subtrees = with(names.Subtrees, n.subtrees...)
}

// with adds names to a sorted set.
func with(set []string, names ...string) []string {
	for _, name := range names {
		if at, found := slices.BinarySearch(set, name); !found && name != "" {
			set = slices.Insert(set, at, name)
		}
	}
	return set
}
