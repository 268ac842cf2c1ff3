// Package levels turns level files into one description, a [Level].
//
// # Load a level
//
// [Open] takes the ID of a built-in level or the path of a YAML, text, Tiled or
// Moving AI file, and [Options] for how many guards it should have. [OpenFS]
// reads from any file system. [BuiltIn] and [IsLevelFile] fill a menu.
//
// A level that can be played loads even if it cannot be won. What was assumed
// is in its Warnings, and what had to be put right in its Mistakes.
//
// # Change one
//
// [NewGuard] and [NewThing] give the defaults. A [Recruiter] makes up a patrol
// for a guard at a given place.
//
// # Save one
//
// [Marshal] writes YAML, and [Parse] reads it back without touching the disk.
//
// # Ask about its floor
//
// [Level.Tile] and [Level.Walkable] answer for one cell, and [Level.Regions]
// says which cells are joined.
package levels
