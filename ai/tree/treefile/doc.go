// Package treefile loads behaviour trees from YAML, so that a designer can
// change one without a compiler. docs/tree-files.md gives the syntax.
//
// # Offer a vocabulary
//
// A [Registry] holds the names that files may use. [Registry.Node] and
// [Registry.Condition] add fixed ones; [Registry.NodeWith] and
// [Registry.ConditionWith] add ones that take a [Param] or several. There are
// also queries, sockets, keyed cooldowns, states and scores. [Registry.Entries]
// lists them all, for help texts.
//
// # Load a file
//
// [Registry.Load] returns the tree, what will keep it awake, and which definitions
// are used. It reads no file itself: includes come through an [Opener]. [Includes]
// lists what a file asks for, without a registry.
package treefile
