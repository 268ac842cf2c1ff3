package sim

import (
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/pose"
	"tiptoe/game/sim/actor"
	"tiptoe/levels"
	"tiptoe/world"
)

// Scene is a run as the player may see it at one tick: a live match, or a recorded track.
type Scene interface {
	// Now counts the ticks that have run.
	Now() fact.Tick
	// Origin is the level as it was loaded, and World the place as it is now.
	Origin() *levels.Level
	World() *world.World
	Status() Status
	// Player has a zero ID in a run without one.
	Player() actor.Player
	// Pose is zero for a thing that is not there. Poses appends every thing's, by [fact.ID.Index].
	Pose(id fact.ID) pose.Pose
	Poses(dst []pose.Pose) []pose.Pose
	// GuardsIn appends the guards in an area, by number.
	GuardsIn(area geom.Rect, dst []GuardView) []GuardView
	// PropsIn appends the things whose tile's middle is in an area, leaving out what was taken.
	PropsIn(area geom.Rect, dst []actor.Prop) []actor.Prop
	// Objectives appends the loot and keys not yet taken, and the exits.
	Objectives(dst []actor.Prop) []actor.Prop
	// Ghost is where the guards last saw the player.
	Ghost() actor.Ghost
	Prompts() Prompts
	// Cues is what happened in the last tick.
	Cues() []actor.Cue
}

// Scene returns the match as it is drawn.
func (m *Match) Scene() Scene { return liveScene{m} }

type liveScene struct{ *Match }

func (s liveScene) Now() fact.Tick       { return s.Match.Now }
func (s liveScene) World() *world.World  { return s.Match.World }
func (s liveScene) Player() actor.Player { return s.Match.Player }

func (s liveScene) Poses(dst []pose.Pose) []pose.Pose { return append(dst, s.Match.Poses.Rows...) }

func (s liveScene) Pose(id fact.ID) pose.Pose {
	if !s.Facts.Alive(id) {
		return pose.Pose{}
	}
	return s.Match.Poses.Of(id)
}
