package sim

import (
	"tiptoe/ai/geom"
	"tiptoe/game/sim/guard"
	"tiptoe/levels"
	"tiptoe/world"
)

// Command is a change to a match from outside the game: a sandbox edit or a
// swap of trees. Make one with the functions below. Replays store it as JSON.
type Command struct {
	Op     string    `json:"op"`
	Number int       `json:"number,omitempty"`
	At     geom.Cell `json:"at,omitzero"`
	Place  geom.Vec  `json:"place,omitzero"`
	Reach  float32   `json:"reach,omitempty"`
	On     bool      `json:"on,omitempty"`
	// Force makes whoever stands in the way of a new wall step aside.
	Force  bool              `json:"force,omitempty"`
	Tile   world.Tile        `json:"tile,omitempty"`
	Guard  *levels.Guard     `json:"guard,omitempty"`
	Patrol []levels.Stop     `json:"patrol,omitempty"`
	Thing  *levels.Thing     `json:"thing,omitempty"`
	Trees  []levels.TreeFile `json:"trees,omitempty"`
	Users  []TreeUsers       `json:"users,omitempty"`
	Fact   string            `json:"fact,omitempty"`
	Value  string            `json:"value,omitempty"`
}

const (
	opAddGuard     = "add_guard"
	opRemoveGuard  = "remove_guard"
	opMoveGuard    = "move_guard"
	opSetPatrol    = "set_patrol"
	opPaint        = "paint"
	opAddThing     = "add_thing"
	opRemoveThings = "remove_things"
	opNoise        = "noise"
	opAlarm        = "alarm"
	opInvisible    = "invisible"
	opInvulnerable = "invulnerable"
	opKnockOut     = "knock_out"
	opPlacePlayer  = "place_player"
	opSetStart     = "set_start"
	opSwapTrees    = "swap_trees"

	nextNumber = -1
)

// RestoreGuard adds a guard under a number that is not in use.
func RestoreGuard(number int, guard levels.Guard) Command {
	return Command{Op: opAddGuard, Number: number, Guard: &guard}
}

// AddGuard adds a guard under the next number.
func AddGuard(guard levels.Guard) Command { return RestoreGuard(nextNumber, guard) }

// RemoveGuard removes a guard. The others keep their numbers.
func RemoveGuard(number int) Command { return Command{Op: opRemoveGuard, Number: number} }

// MoveGuard puts a guard on another tile. One without a patrol has its post there from then on.
func MoveGuard(number int, to geom.Cell) Command {
	return Command{Op: opMoveGuard, Number: number, At: to}
}

// SetPatrol gives a guard another round, or none.
func SetPatrol(number int, patrol []levels.Stop) Command {
	return Command{Op: opSetPatrol, Number: number, Patrol: patrol}
}

// Paint changes a tile and removes what cannot stand on it. It is refused where it would wall somebody in.
func Paint(at geom.Cell, tile world.Tile) Command { return Command{Op: opPaint, At: at, Tile: tile} }

// AddThing puts a thing on a free floor tile, or a door on any tile.
func AddThing(thing levels.Thing) Command { return Command{Op: opAddThing, Thing: &thing} }

// RemoveThing removes what stands on a tile. A door leaves floor.
func RemoveThing(at geom.Cell) Command { return Command{Op: opRemoveThings, At: at} }

// MakeNoise makes a noise that carries reach tiles.
func MakeNoise(place geom.Vec, reach float32) Command {
	return Command{Op: opNoise, Place: place, Reach: reach}
}

// RaiseAlarm rings the alarm and tells every guard of an intruder at a place.
func RaiseAlarm(place geom.Vec) Command { return Command{Op: opAlarm, Place: place} }

// EndlessAlarm is RaiseAlarm at the player, after which neither the alarm nor any hunt ends.
func EndlessAlarm() Command { return Command{Op: opAlarm, On: true} }

// SetInvisible hides the player from every sense, or stops doing so.
func SetInvisible(on bool) Command { return Command{Op: opInvisible, On: on} }

// SetInvulnerable makes hits cost the player no health, or stops doing so. The run can still be won.
func SetInvulnerable(on bool) Command { return Command{Op: opInvulnerable, On: on} }

// KnockOut fells a guard without a sound, as if it had been taken down unseen.
func KnockOut(number int) Command { return Command{Op: opKnockOut, Number: number} }

// PlacePlayer puts the player somewhere else. It is refused inside a wall.
func PlacePlayer(place geom.Vec) Command { return Command{Op: opPlacePlayer, Place: place} }

// SetStart moves the level's start. Before the first tick the player moves with it.
func SetStart(at geom.Cell) Command { return Command{Op: opSetStart, At: at} }

// Forced returns the command such that nobody can stand in its way.
func (c Command) Forced() Command {
	c.Force = !c.Tile.Walkable()
	return c
}

// EditsLevel reports whether the command changes the level itself, and not only this run of it.
// Whether such a command, once forced, is accepted depends on the level alone.
func (c Command) EditsLevel() bool { return operations[c.Op].editsLevel }

// Known reports whether this build has such a command.
func (c Command) Known() bool { return operations[c.Op].apply != nil }

// TreeUsers names the guards who are to run a tree file, or for "" that of their kind.
type TreeUsers = guard.TreeUsers

// SwapsTrees reports whether the command is a [SwapTrees].
func (c Command) SwapsTrees() bool { return c.Op == opSwapTrees }

// SwapTrees replaces the level's tree files, and gives some guards others. If any is broken, nothing changes.
func SwapTrees(trees []levels.TreeFile, users ...TreeUsers) Command {
	return Command{Op: opSwapTrees, Trees: trees, Users: users}
}
