// Package route finds optimal routes on a grid. A step goes to any of eight
// neighbours, a diagonal one is the square root of two long, and corners are
// never cut. Every walkable cell costs the same.
//
// Budgets are counted in work, of which one unit takes 10 to 30 ns. The same
// calls in the same order give the same routes and the same work on every platform.
//
// # Find a route
//
// Copy a [Map] with [NewGrid] and call [Grid.Find]. To spread a search over
// several ticks, call [Grid.Begin], then [Grid.Advance] until it ends, then
// [Grid.Waypoints]. [Grid.Connected] says whether there is a route without
// searching, and [Grid.Straight] whether a walker can skip a waypoint.
//
// # Make long routes fast
//
// [Grid.Prepare] builds tables within a budget: a large one at load, and a
// small one each tick for after an edit. Until they are whole, and for near
// ends, routes come from jump point search. The tables are a contraction
// hierarchy over the corners of walls. They are left out on a map with more
// than 262,144 corners or 786,432 pairs of them in view of each other. A map
// that winds as a maze does may have four times the corners and twice the pairs.
//
// [Grid.BeginStretch] spares the time and memory of a long route's waypoints.
// [Grid.Guess] answers from the last tables while new ones are being built.
//
// # Serve many at once
//
// A [Field] holds the routes to one goal for all who are bound there.
// [Grid.Distances] measures from one cell to many with one search.
//
// # Change the map, and go back
//
// [Grid.Set] opens or closes a cell, and every answer is right at once.
// [Grid.Snapshot] and [Grid.Restore] save and rewind a grid, in the middle of a
// search or of its tables too. A field has [Field.Snapshot].
package route
