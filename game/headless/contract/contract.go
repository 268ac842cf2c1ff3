// Package contract offers generated heists that the solver has ghosted, each under a short [Code].
package contract

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"sync"

	"tiptoe/ai/fact"
	"tiptoe/game/headless/solve"
	"tiptoe/game/sim"
	"tiptoe/levels"
	generator "tiptoe/levels/generate/contract"
)

const (
	// mostCandidates is how many levels of one seed are tried, and mostAtOnce how many side by side.
	mostCandidates, mostAtOnce = 60, 3
	shortestPar, longestPar    = 3 * 60 * fact.Second, 8 * 60 * fact.Second
)

// Contract is a generated level with the proof that it can be ghosted.
type Contract struct {
	Code Code
	generator.Draft
	// Proof is the solver's run, in a match with the code's seed.
	Proof solve.Result
	// Candidates counts the levels that were tried, this one included.
	Candidates int
}

// Progress is how the making of a contract stands.
type Progress struct {
	// Candidate counts from 1.
	Candidate int
	// Share is how much of that candidate's budget the solver has spent, from 0 to 1.
	Share float32
}

// Options says how to make a contract. None of it changes the result.
type Options struct {
	// Workers is how many cores to use, or 0 for all.
	Workers int
	// Progress, if set, is called at the start of a candidate and now and then after, on the caller's goroutine.
	Progress func(Progress)
}

// Make returns the first of a code's candidates that the solver ghosts, with a par of three to eight minutes.
// The solver's budget counts work, so that is the same one on any machine.
func Make(ctx context.Context, code Code, options Options) (*Contract, error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	atOnce := min(cmp.Or(options.Workers, runtime.GOMAXPROCS(0)), mostAtOnce)
	for first := 0; first < mostCandidates; first += atOnce {
		// Spare cores try the next candidates, in case the first fails.
		results := []func() (*Contract, error){func() (*Contract, error) { return try(ctx, code, first, options.Progress) }}
		for next := first + 1; next < min(first+atOnce, mostCandidates); next++ {
			result := sync.OnceValues(func() (*Contract, error) { return try(ctx, code, next, nil) })
			go func() { _, _ = result() }() // It is asked again below.
			results = append(results, result)
		}
		for _, result := range results {
			if c, err := result(); c != nil || err != nil {
				return c, err
			}
		}
	}
	return nil, fmt.Errorf("%v: the solver ghosted none of %d levels; try another seed", code, mostCandidates)
}

// try returns a candidate if it can be offered, and otherwise nil.
func try(ctx context.Context, code Code, candidate int, progress func(Progress)) (*Contract, error) {
	if progress == nil {
		progress = func(Progress) {}
	}
	progress(Progress{Candidate: candidate + 1})
	draft, err := generator.Generate(code.Seed, code.Difficulty, candidate)
	if err != nil {
		return nil, err
	}
	c := &Contract{Code: code, Draft: draft, Candidates: candidate + 1}
	level, err := c.Level(levels.Options{Guards: levels.OwnGuards})
	if err != nil {
		return nil, err
	}
	search := solve.Options{Match: sim.Options{Seed: code.Seed}, Budget: budget(level), Workers: 1, GhostOnly: true}
	search.Progress = func(p solve.Progress) { progress(Progress{c.Candidates, p.Spent}) }
	c.Proof, err = solve.Solve(ctx, level, search)
	if par := solve.Par(c.Proof.Ticks); err != nil || !c.Proof.Solved || par < shortestPar || par > longestPar {
		return nil, err
	}
	return c, nil
}

// budget allows for little more than a run that needs only timing, since the next candidate costs less than a hard search.
func budget(level *levels.Level) int { return 3_000_000 + 50_000*len(level.Guards) }

// Level loads the contract, with its code in its name and a par from the solver's time. The seed of options is not used.
func (c *Contract) Level(options levels.Options) (*levels.Level, error) {
	options.Seed = c.Code.Seed
	level, err := levels.Parse(c.Code.String(), c.YAML, nil, options)
	if err != nil {
		return nil, err
	}
	level.Name += " (" + c.Code.String() + ")"
	level.Job.Par = solve.Par(c.Proof.Ticks)
	return level, nil
}

// Open is [levels.Open], and takes a contract's code as well.
func Open(ctx context.Context, name string, options levels.Options) (*levels.Level, error) {
	if !IsCode(name) {
		return levels.Open(name, options)
	}
	code, err := Parse(name)
	if err != nil {
		return nil, err
	}
	c, err := Make(ctx, code, Options{})
	if err != nil {
		return nil, err
	}
	return c.Level(options)
}
