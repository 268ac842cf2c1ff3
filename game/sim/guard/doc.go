// Package guard gives the guards their facts, conditions, queries and tasks.
// What they do with them is in the tree files under assets/trees.
//
// A [Garrison] wires together parts that each own some state and add their own
// words to the [Vocabulary]. Perception's events become a few narrow facts, trees
// turn those into tasks, and each kind of task is worked in one batch while the
// trees sleep. Nothing here scans the guards who have nothing to do.
package guard
