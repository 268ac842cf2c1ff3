// Package ai wires the toolkit's systems together, so that a game needs only
// its own words and rules. Each system also works alone: see the packages below this one, and sense.
//
// # Set up
//
// [New] makes the [Systems] for a map. [Systems.Words] takes the game's words for
// tree files, [Systems.LoadTree] loads one, and [Systems.Spawn] adds an agent. A game
// that has made its own systems puts them together with [Join].
//
// # Run
//
// [Systems.Step] is one tick. The game's rules go in [Systems.OnFacts] and [Systems.OnWork].
//
// # Go back in time
//
// [Systems.Snapshot] copies the systems, and whatever was passed to [Keep]. Package
// rewind makes a timeline of that, for which all input must go through [Systems.Change].
//
// # See why
//
// [Systems].Events tells what happens to each agent, and package game/overlay shows it in a window.
package ai
