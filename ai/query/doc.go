// Package query answers questions such as "where is the nearest spot that the
// intruder cannot see?". A query generates items, filters them, scores the rest
// and picks; what it picked is a fact that trees can sleep on.
//
//   - Write a query: [From], the methods of [Query], [Highest] and [Lowest].
//   - Say around what: [Self], [Point], [Thing], [PointIn], [ThingIn].
//   - Generate items: [Donut], [Grid], [Row], [Fan], [At], [Nearby], [OnTiles].
//   - Test them: [Distance], [Dot], [Random], [LineOfSight], [Clearance], [OccluderDistance].
//   - Add parts of your own: [NewAnchor], [NewGenerator], [NewTest], [NewBatchTest].
//   - Run it: [New], [System.Define], then [Key.Task] in a tree or [System.Request]
//     from game code, and [System.Update] each tick after the trees.
//   - Use the answer: [Key.Found], [Key.Best], [Key.Result].
//   - See why: [System.SetTracing], [System.Traces], [System.Stats].
//
// Senses, routes and smart objects bring further parts in their own packages.
// Runs are budgeted in work and draw on dice of their own, so they repeat exactly.
package query
