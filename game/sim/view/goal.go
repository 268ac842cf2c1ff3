package view

import (
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/levels"
)

// GoalState is how a goal stands.
type GoalState uint8

// The states. Replays store their numbers.
const (
	GoalOpen    GoalState = iota
	GoalWaiting           // An earlier goal is not done.
	GoalDone
)

// Goal is something that the player is to do, and where.
type Goal struct {
	Kind  levels.GoalKind
	Text  string
	State GoalState
	// Place is where an open goal is done. If that is at a Guard, it is where the guard is now.
	Place geom.Vec
	Guard fact.ID
	// Reach is how near the player must be, in tiles. There they press Use if that is set, and otherwise need only stay.
	Reach float32
	Use   bool
	// Optional marks loot that may be left.
	Optional bool
	// Progress runs from 0 to 1. Where there are several pieces to steal, it is Taken out of Total.
	Progress     float32
	Taken, Total int
	// Counting is set while a tail is making progress.
	Counting bool
}

// Haul is the loot that was taken, or that the level has.
type Haul struct {
	// Extras counts the optional pieces, and Value adds up all the pieces.
	Extras, Value int
}

// Tally counts what the player did that a challenge may forbid.
type Tally struct{ Coins, Lamps, Uniforms int }

// Keeps reports whether the run meets a challenge of a job or, if it is not over, would by being won now.
func (s Status) Keeps(c levels.Challenge, par fact.Tick) bool {
	switch c {
	case levels.Unseen:
		return s.TimesSeen == 0
	case levels.NoTakedowns:
		return s.Takedowns == 0
	case levels.NoAlarm:
		return s.Alarms == 0
	case levels.NoCoins:
		return s.Tally.Coins == 0
	case levels.NoLamps:
		return s.Tally.Lamps == 0
	case levels.NoUniform:
		return s.Tally.Uniforms == 0
	case levels.AllLoot:
		return s.Loot == s.LootTotal && s.Haul.Extras == s.HaulTotal.Extras
	case levels.UnderPar:
		return s.Ticks <= par
	}
	return false
}

// Earned lists the challenges of a job that the run has met. Only a win meets any.
func (s Status) Earned(job levels.Job) (earned []levels.Challenge) {
	for _, c := range job.Challenges {
		if s.Phase == Won && s.Keeps(c, job.Par) {
			earned = append(earned, c)
		}
	}
	return earned
}
