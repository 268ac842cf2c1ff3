// Package guard gives the guards their facts, conditions, queries and tasks.
// What they do with them is in the tree files under assets/trees.
//
// Perception's events are turned into a few narrow facts (upkeep.go), trees
// turn those into tasks, and each kind of task is worked in one batch while the
// trees sleep. Nothing here scans the guards who have nothing to do.
package guard
