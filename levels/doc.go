// Package levels turns level files into one description, a [Level].
//
// # Load a level
//
// [Open] takes the ID of a built-in level or the path of a YAML, text, Tiled or
// Moving AI file, and [Options] for how many guards it should have. [OpenFS]
// reads from any file system, and [OpenNode] from within another YAML file.
// [BuiltIn] and [IsLevelFile] fill a menu.
//
// A level that can be played loads even if it cannot be won. What was assumed
// is in its Warnings, and what had to be put right in its Mistakes.
//
// # Ask about kinds, or add one
//
// A level's [Kinds] holds one entry for each kind of thing ([ThingType]) and of
// guard ([GuardType]), with its words, properties, defaults and traits. Loading,
// saving and checking all follow from the entry. A level file can define
// kinds of guard, and [Options] takes further entries. [Schema] describes the
// files for an editor.
//
// # Change one
//
// An entry's New method gives the defaults. A [PatrolGenerator] makes up a patrol.
//
// # Save one
//
// [Marshal] writes YAML, and [Parse] reads it back without touching the disk.
// [CheckSavable] says whether it can.
//
// # Ask about its floor
//
// A level's Tile and Walkable methods answer for one cell, and Regions
// says which cells are joined.
package levels
