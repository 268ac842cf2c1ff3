// Package value holds the arguments of tree files that are read while the game
// runs: numbers, flags, times, places, agents and things.
//
// # Read one
//
// A condition reads a [Value] with [Value.Get], which watches the facts behind
// it. A task reads it with [Value.Peek]. Either may find that there is none.
//
// # Make one
//
// [Constant] never changes. [Fact], [Point] and [Shared] are facts of the game's,
// [Watched] follows from facts, and [Polled] from anything. [Settable] lets files
// write one, and [Agent] says that a thing is an agent.
//
// # Keep facts by name
//
// [Facts] holds the facts that files declare.
package value
