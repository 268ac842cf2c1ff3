// Package view is what a player may see and hear of a run, as plain data.
// Drawing and sound know a match only through its [Scene], which cannot change it.
package view

import (
	"iter"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/pose"
	"tiptoe/levels"
	"tiptoe/world"
)

// Scene is a run at one tick: a live match, or a recorded track.
type Scene interface {
	// Now counts the ticks that have run.
	Now() fact.Tick
	// Level is the level as it was loaded, and World the place as it is now.
	Level() Level
	World() world.Reader
	Status() Status
	// Player has a zero ID in a run without one.
	Player() Player
	// Pose is zero for a thing that is not there. Poses appends every thing's, by [fact.ID.Index].
	Pose(id fact.ID) pose.Pose
	Poses(dst []pose.Pose) []pose.Pose
	// GuardsIn appends the guards in an area, by number.
	GuardsIn(area geom.Rect, dst []Guard) []Guard
	// PropsIn appends the things whose tile's middle is in an area, leaving out what was taken.
	PropsIn(area geom.Rect, dst []Prop) []Prop
	// Objectives appends the loot and keys not yet taken, and the exits.
	Objectives(dst []Prop) []Prop
	// Goals appends one entry for each goal, in order, or none if the level lists none.
	Goals(dst []Goal) []Goal
	Ghost() Ghost
	Prompts() Prompts
	// Cues is what happened in the last tick. The slice stands until the next.
	Cues() []Cue
}

// Level is a level that can only be read.
type Level struct{ level *levels.Level }

// LevelOf wraps a level.
func LevelOf(level *levels.Level) Level { return Level{level} }

// Name is the level's title.
func (l Level) Name() string { return l.level.Name }

// Job is what the level asks of the player. Its slices must not be changed.
func (l Level) Job() levels.Job { return l.level.Job }

// Start is where the player starts.
func (l Level) Start() geom.Cell { return l.level.Player }

// Tile is what a cell was made of.
func (l Level) Tile(at geom.Cell) world.Tile { return l.level.Tile(at) }

// Art is the level's own picture, or nil.
func (l Level) Art() levels.Art { return l.level.Art }

// Palette holds the colours of the place.
func (l Level) Palette() levels.Palette { return l.level.Decor.Palette.OrDefault() }

// Floor is the floor that a cell was given, if any.
func (l Level) Floor(at geom.Cell) levels.Piece { return l.level.FloorAt(at) }

// Furniture is the furniture that a cell had, if any.
func (l Level) Furniture(at geom.Cell) levels.Piece { return l.level.FurnitureAt(at) }

// IsDecorated reports whether the level has floors or furniture of its own.
func (l Level) IsDecorated() bool {
	return l.level.Decor.Floors != nil || l.level.Decor.Furniture != nil
}

// FurniturePatches yields the furniture as rectangles of at most some tiles a side.
func (l Level) FurniturePatches(longest int) iter.Seq[levels.Patch] {
	return levels.Patches(l.level.FittingFurniture(), l.level.Width, func(levels.DecorKind) int { return longest })
}

// LongestSight is the range of the guard who sees furthest.
func (l Level) LongestSight() (longest float32) {
	for i := range l.level.Guards {
		longest = max(longest, l.level.Guards[i].Sight.Range)
	}
	return longest
}

// Mark is how a plan shows a kind of thing. It is zero for an unknown kind.
func (l Level) Mark(kind levels.ThingKind) levels.Mark {
	if t := l.level.Kinds.Thing(kind); t != nil {
		return t.Mark
	}
	return levels.Mark{}
}

// Uniform is how the clothes of a kind of guard look. It is zero for an unknown kind.
func (l Level) Uniform(name string) levels.Look {
	if t := l.level.Kinds.Uniform(name); t != nil {
		return t.Look
	}
	return levels.Look{}
}

// Prop is a thing of the level as it is now.
type Prop struct {
	levels.Thing
	// Number identifies the prop for the length of the run.
	Number int
	// Off is set for a lamp or a device that was switched off, and for a bell, a panel or a board that has been used.
	Locked, Off    bool
	Bolted, Wedged bool
}
