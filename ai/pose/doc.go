// Package pose keeps where things are and which way they face. Poses are not
// facts: they change every tick, so nothing may sleep on them.
//
// Place a thing with [Table.Set] and find it with [Table.Of]. Rewind with
// [Table.Snapshot] and [Table.Restore].
package pose
