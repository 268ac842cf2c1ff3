// Package treefile loads behaviour trees from YAML, with their facts and queries,
// so that a designer can change one without a compiler. docs/tree-files.md gives the syntax.
//
// # Offer a vocabulary
//
// A [Registry] holds the names that files may use. [Registry.Node] and
// [Registry.Condition] add fixed ones; [Registry.NodeWith] and
// [Registry.ConditionWith] add ones that take a [Param] or several, and get their
// [Args]. [Registry.Value] names a number, a place or a thing of the game's.
// There are also queries, sockets, keyed cooldowns, states and scores. What a word
// returns are its [Traits], from which loading warns of branches that cannot work.
//
// # Give files facts and queries
//
// [Registry.Serve] lends them the game's store and systems. The packages
// querywords, navwords, slotwords and sensewords add the parts of queries, and
// [Registry.Generator], [Registry.Test] and [Registry.Preference] add your own.
//
// # Load a file
//
// [Registry.Load] returns the tree. It reads no file itself: includes come through
// an [Opener]. [Includes] lists what a file asks for, without a registry.
// [Loaded.With] checks and applies the facts that a level gives to one agent, and
// [Warnings] lists what is doubtful in a level's trees.
//
// # Help people
//
// [Registry.Entries] lists the names for help texts, and [Registry.Schema] for
// editors. [Loaded.Condition] lets a test ask about an agent in the file's own words.
package treefile
