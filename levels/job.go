package levels

import "tiptoe/levels/spec"

// What a level asks of the player. Package spec documents each type.
//
//nolint:revive // One comment serves all the aliases.
type (
	Job       = spec.Job
	Goal      = spec.Goal
	GoalKind  = spec.GoalKind
	Challenge = spec.Challenge
)

// The kinds of goal, and the challenges.
const (
	Steal  = spec.Steal
	Plant  = spec.Plant
	Free   = spec.Free
	Tail   = spec.Tail
	GetOut = spec.GetOut

	Unseen      = spec.Unseen
	NoTakedowns = spec.NoTakedowns
	NoAlarm     = spec.NoAlarm
	NoCoins     = spec.NoCoins
	NoLamps     = spec.NoLamps
	NoUniform   = spec.NoUniform
	AllLoot     = spec.AllLoot
	UnderPar    = spec.UnderPar
)

// The most goals that a level lists, and the most that a piece of loot is worth.
const (
	MaxGoals = spec.MaxGoals
	MaxValue = spec.MaxValue
)

// NewGoal returns a goal with the defaults of its kind.
func NewGoal(kind GoalKind, target string) Goal { return spec.NewGoal(kind, target) }
