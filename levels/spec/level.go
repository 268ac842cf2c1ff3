// Package spec holds the description of a level, which the formats and
// generators fill in. Programs use it through the same names in package levels.
package spec

import (
	"image"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/world"
)

// MaxGuards is the most guards in a level.
const MaxGuards = 250_000

// DefaultCoins is how many coins the player has unless the level says.
const DefaultCoins = 3

// Level describes a place and who is in it, whatever file it came from.
// Defaults are filled in: every field holds the value to use.
type Level struct {
	Name string
	// Brief is a line or two for the level menu.
	Brief string
	Job   Job
	// Ambient is the light everywhere, from 0 to 1.
	Ambient float32

	Width, Height int
	// Tiles holds Width x Height tiles, row by row.
	Tiles []world.Tile

	Player geom.Cell
	// Coins is how many coins the player starts with.
	Coins int
	// Supplies is what else the player starts with.
	Supplies Supplies
	Clock    Clock
	// Guards are in the order of their numbers.
	Guards []Guard
	// Things has one entry for everything that is not a plain tile, each door
	// included, in reading order.
	Things []Thing
	// Trees holds the tree files that guards and kinds name, and the files those include.
	Trees []TreeFile
	// Kinds describes every kind of thing and guard that the level may hold.
	Kinds Kinds

	// Decor holds its palette, floors and furniture.
	Decor Decor
	// Art is the level's own picture, or nil for the default look.
	Art Art
	// Tiled says what a Tiled map held, and is nil for other formats.
	Tiled *TiledCounts
	// Files lists every file that was read, so that a change to any can reload the level.
	Files []string
	// Warnings says what was assumed while loading.
	Warnings []string
	// Mistakes says what loading had to put right, such as a guard placed in a wall.
	Mistakes []string
}

// TiledCounts counts a Tiled map's non-empty cells over all tile layers, and
// the objects in its object layers.
type TiledCounts struct{ Cells, Objects int }

// Art draws a level with its own tiles.
type Art interface {
	// TileSize is the size of a tile in the picture's pixels.
	TileSize() image.Point
	// Draw paints the part of the picture within dst's bounds. Pixel (0, 0) is
	// the top left of tile [0, 0].
	Draw(dst *image.RGBA)
}

// TreeFile is the text of a behaviour tree file.
type TreeFile struct {
	// Name is the path relative to the level, with forward slashes.
	Name string
	// Path is where it was read from, for messages. It may be empty, and stays out of replays.
	Path string `json:"-"`
	Text string
}

// Guard is one guard as the level places it.
type Guard struct {
	Kind GuardKind
	At   geom.Cell
	// Facing is in degrees clockwise from east.
	Facing float32
	// Patrol is walked in a loop. It is empty for a guard who stands.
	Patrol []Stop
	Sight  Sight
	// Sweep is the whole angle in degrees through which a camera turns.
	Sweep float32
	// Operator is the number of the guard who watches a camera's picture, or
	// -1 when the camera raises the alarm by itself.
	Operator int
	// Tree names an entry of Level.Trees or one of the game's tree files, or is empty for the kind's own tree.
	Tree string
	// Name is what trees and tests call it, in any letter case. It may be empty, or shared with other guards.
	Name string `json:",omitempty"`
	// With sets facts of its tree, over those that its kind sets.
	With []Setting `json:",omitempty"`
}

// Stop is a point of a patrol.
type Stop struct {
	At   geom.Cell
	Wait fact.Tick
	// Facing applies during the wait, if Turns is set.
	Facing float32
	Turns  bool
}

// Sight is a cone: its length in tiles and its whole width in degrees.
type Sight struct{ Range, Angle float32 }

// Thing is an object on a tile. Its kind's properties say which fields apply, and what they mean.
type Thing struct {
	Kind ThingKind
	At   geom.Cell
	// Name links things, such as a key and its doors.
	Name string
	// Radius is in tiles.
	Radius float32
	Text   string
	Open   bool
	// Facing is in degrees clockwise from east.
	Facing float32 `json:",omitempty"`
	// Value is what loot is worth, and Optional whether it may be left.
	Value    int  `json:",omitempty"`
	Optional bool `json:",omitempty"`
}

// Locked reports whether the thing is a shut door that needs a key.
func (t Thing) Locked() bool { return t.Kind == Door && t.Name != "" && !t.Open }
