package spec

import (
	"strings"

	"tiptoe/ai/fact"
)

// Job is what a level asks of the player, and the story around it. With the zero value the player takes the loot and leaves.
type Job struct {
	// Briefing is shown before the first run, and Debrief after a win.
	Briefing, Debrief string
	// Par is a good time for a win, or 0.
	Par        fact.Tick
	Challenges []Challenge
	Goals      []Goal
}

// The limits of a job.
const (
	MaxGoals      = 32
	MaxChallenges = 3
	// MaxValue is the most that a piece of loot is worth.
	MaxValue = 1_000_000
)

// GoalKind is the word for a kind of goal.
type GoalKind string

// The kinds of goal.
const (
	Steal  GoalKind = "steal"   // Take all the loot of a name.
	Plant  GoalKind = "plant"   // Leave something at a spot.
	Free   GoalKind = "free"    // Release somebody, and leave with them.
	Tail   GoalKind = "tail"    // Keep somebody in sight while they walk.
	GetOut GoalKind = "get_out" // Reach an exit. Every job ends so.
)

// GoalKinds lists the kinds of goal.
var GoalKinds = []GoalKind{Steal, Plant, Free, Tail, GetOut}

// Goal is one thing to be done.
type Goal struct {
	Kind GoalKind
	// Target is the name of the loot, the spot or the guard, in any letter case.
	Target string
	// Text says what to do. If it is empty, [Goal.Label] makes something up.
	Text string
	// Then makes this goal, and those after it, wait for all before it.
	Then bool
	// For is how long a tail lasts, and Within how many tiles behind it may be.
	For    fact.Tick
	Within float32
}

// NewGoal returns a goal with the defaults of its kind.
func NewGoal(kind GoalKind, target string) Goal {
	if kind == Tail {
		return Goal{Kind: kind, Target: target, For: 20 * fact.Second, Within: 6}
	}
	return Goal{Kind: kind, Target: target}
}

// Label says what to do.
func (g Goal) Label() string {
	switch {
	case g.Text != "":
		return g.Text
	case g.Kind == GetOut:
		return "Get out"
	}
	return map[GoalKind]string{Steal: "Steal the ", Plant: "Plant it at the ", Free: "Free ", Tail: "Tail "}[g.Kind] + g.Target
}

// Names reports whether a name is the goal's target.
func (g Goal) Names(name string) bool { return strings.EqualFold(g.Target, name) }

// Challenge is the word for a way of winning that earns a mark.
type Challenge string

// The challenges.
const (
	Unseen      Challenge = "unseen"
	NoTakedowns Challenge = "no_takedowns"
	NoAlarm     Challenge = "no_alarm"
	NoCoins     Challenge = "no_coins"
	NoLamps     Challenge = "no_lamps"
	NoUniform   Challenge = "no_uniform"
	AllLoot     Challenge = "all_loot"
	UnderPar    Challenge = "under_par"
)

// Challenges lists the challenges.
var Challenges = []Challenge{Unseen, NoTakedowns, NoAlarm, NoCoins, NoLamps, NoUniform, AllLoot, UnderPar}

var challengeLabels = map[Challenge]string{
	Unseen: "Never be seen", NoTakedowns: "Take nobody down", NoAlarm: "Set off no alarm", NoCoins: "Throw no coins",
	NoLamps: "Put out no lights", NoUniform: "Wear no uniform", AllLoot: "Take all the loot", UnderPar: "Beat the par time",
}

// Label says what a challenge asks.
func (c Challenge) Label() string { return challengeLabels[c] }
