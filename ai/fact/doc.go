// Package fact keeps values on agents and wakes whoever read them when they change.
//
// # Make things
//
// A [Store] hands out an [ID] for each agent or other thing. Systems that keep
// their own arrays index them by [ID.Index] and tidy up in [Store.OnRemove].
//
// # Keep values
//
// [New] makes a fact that each thing may have, [NewList] one whose value is a
// short list, and [NewShared] one that everybody sees. Set compares first, so
// writing the same value again wakes nobody. Watching is per whole fact: keep
// facts narrow.
//
// # Read values
//
// Conditions read through a [Reader], which notes what they looked at. Game code
// reads with Peek, or through [Peeking], which note nothing.
//
// # Wake on a change
//
// A scheduler, such as the one in package tree, takes the store's [Watcher].
//
// # Save and inspect
//
// [Store.Snapshot] and [Store.Restore] copy every value and watch.
// [Store.Describe] lists a thing's facts as text, and [Store.Digest] hashes them all.
//
// Nothing in the package is safe for concurrent use.
package fact
