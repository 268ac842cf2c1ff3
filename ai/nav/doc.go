// Package nav walks agents to their destinations on a tile grid. It finds
// routes within a budget of work, keeps bodies apart and out of walls, and
// writes their poses. Bodies are round and less than a tile wide.
//
// # Setting up
//
// Make a [route.Grid] of the map and a [System] with [New], and give each agent
// a body with [System.Add]. Every tick, call [System.Update] after the trees
// and [System.Move] after task work.
//
// # Sending an agent somewhere
//
// In a tree, use [System.MoveTo] or [System.MoveToResult]. A task that walks
// many legs without waking its tree calls [System.Go] and reads
// [System.Finished]. Conditions can watch [System.Travel] and [System.Destination].
//
// # Choosing where
//
// [System.PathDistance], [System.Reachable] and [System.Unclaimed] are tests
// for queries. [System.FreeGoal] gives each of many agents a cell of its own.
//
// # Changing the world
//
// [System.SetWalkable] builds or clears a wall, [System.Place] teleports,
// [System.Face] turns, and [System.SetColliding] lets others walk over a body.
// [System.SetGate] shuts a cell only to agents given to [System.Confine].
//
// # Seeing what happened
//
// After a Move, read [System.Entered], [System.Near], [System.Walking],
// [System.Speed], [System.Route] and [System.Stats].
// [System.Snapshot] and [System.Restore] rewind.
package nav
