// Package world is the place a match happens in: tiles, doors, lamps, and the
// rays, sounds and bodies that move among them. Lengths are in tiles.
//
//   - Build and edit: [New], [World.SetTile], [World.SetOpen].
//   - Look: [World.Clear], [World.Cast], [World.Covered], and [World.Outline]
//     for everything an eye or a lamp reaches.
//   - Move: [World.Slide], [World.Fits], [World.BlockerDistance].
//   - Listen: [World.Spread], then [World.SoundDistance]; or a [SoundField] of your own.
//   - Light: [World.AddLamp], [World.SetLit], [World.Light], [World.LampsIn].
//   - Go back in time: [World.Snapshot], [World.Restore].
//
// Every question costs what is near it, whatever the size of the map, and has
// the same answer on every platform. A World is for one goroutine.
package world
