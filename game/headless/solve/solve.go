// Package solve looks for a win in which the player is never seen, with the ordinary controls.
//
// The search is over errands: fetch that loot, put out that lamp, throw a coin there. Each is planned
// against a forecast of the guards (package plan) and then played in the real match, going back and
// planning again wherever the two part. An errand that fails suggests others, from what was in the way.
package solve

import (
	"context"
	"errors"
	"runtime"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/sim"
	"tiptoe/game/sim/view"
	"tiptoe/levels"
)

// ErrNoExit is the error for a level that cannot be won because it is a sandbox.
var ErrNoExit = errors.New("the level has no exit, so there is nothing to solve; add one (E)")

// Options says how to search.
type Options struct {
	// Match sets up the match. Its Mode must be Played.
	Match sim.Options
	// Edits are applied before the first tick.
	Edits []sim.Command
	// Budget bounds the work, in units of about the time that one guard takes in one tick. Zero is [DefaultBudget].
	Budget int
	// Workers is how many cores to use, or 0 for all. The answer is the same for any number.
	Workers int
	// GhostOnly rules takedowns out. Otherwise they are the last resort.
	GhostOnly bool
	// Hints are followed in order before the solver chooses for itself.
	Hints []Hint
	// Progress, if set, is called after each errand, on the caller's goroutine.
	Progress func(Progress)
}

// Progress is how a search stands.
type Progress struct {
	// Errands counts those tried, and Done the goals that the best run so far has met.
	Errands, Done int
	// Spent is the share of the budget that is used.
	Spent float32
}

// Result is the win that was found or, failing that, the run that got furthest.
type Result struct {
	Solved bool
	// Rating is empty without a win.
	Rating string
	Ticks  fact.Tick
	// Inputs holds the controls of each tick.
	Inputs []sim.Controls
	// Tools lists what the run does besides moving and meeting goals.
	Tools []Tool
	// Reason says, without a win, how far the search got and what stopped it.
	Reason        string
	Errands, Work int
}

// Tool is one use of something other than timing.
type Tool struct {
	// What is a kind of thing, "throw", "takedown", "cut_camera" or "hiding_place".
	What string
	At   geom.Cell
	Tick fact.Tick
}

// DefaultBudget is about half a minute of one core for a small level, and five minutes for the largest.
func DefaultBudget(level *levels.Level) int {
	return min(200_000_000+3_000_000*len(level.Guards), 2_000_000_000)
}

// Solve searches a level. If ctx ends first, it returns what it has along with the context's error.
func Solve(ctx context.Context, level *levels.Level, options Options) (Result, error) {
	if options.Match.Mode != sim.Played {
		return Result{}, errors.New("a bench run cannot be won; open its level instead")
	}
	if options.Budget == 0 {
		options.Budget = DefaultBudget(level)
	}
	if options.Workers == 0 {
		options.Workers = runtime.GOMAXPROCS(0)
	}
	for _, hint := range options.Hints {
		if err := hint.check(level); err != nil {
			return Result{}, err
		}
	}
	team, err := newPool(ctx, level, &options)
	if err != nil {
		return Result{}, err
	}
	defer team.stop()
	s := newFrontier(team.first.opening(), &options)
	for s.spent < options.Budget && s.won == nil {
		next := s.best(team.size)
		if len(next) == 0 {
			break
		}
		done := team.outcome(next)
		if ctx.Err() != nil {
			return s.result("It was interrupted"), ctx.Err()
		}
		if s.accept(next[0], done); options.Progress != nil {
			options.Progress(Progress{Errands: s.errands, Done: int(s.furthest.progress), Spent: min(1, float32(s.spent)/float32(options.Budget))})
		}
	}
	if s.spent >= options.Budget {
		return s.result("Its budget ran out"), nil
	}
	return s.result("It ran out of ideas"), nil
}

// newMatch sets up the match that is to be solved.
func (o *Options) newMatch(level *levels.Level) (*sim.Match, error) {
	m, err := sim.New(level, o.Match)
	for i := 0; err == nil && i < len(o.Edits); i++ {
		_, err = m.Apply(o.Edits[i])
	}
	return m, err
}

func hasWon(m *sim.Match) bool { return !m.Thief.Playing() && m.Status().Phase == view.Won }
