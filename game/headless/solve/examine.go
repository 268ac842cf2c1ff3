package solve

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"tiptoe/game/headless/pilot"
	"tiptoe/game/record/timeline"
	"tiptoe/levels"
)

// Examine solves a level, plays the answer through a new match to check and study it, and saves that
// run as a replay if there is a path. If ctx ends first there is a report all the same, with the context's error.
func Examine(ctx context.Context, level *levels.Level, options Options, record string) (*Report, error) {
	line, err := timeline.New(level, options.Match)
	if err != nil {
		return nil, err
	}
	if line.DisableSnapshots(); record != "" {
		if err := line.Record(record); err != nil { // Before the search, so that a bad path costs no wait.
			return nil, err
		}
	}
	if _, err := line.Edit(options.Edits...); err != nil {
		return nil, err
	}
	started := time.Now()
	result, err := Solve(ctx, level, options)
	if err != nil && !errors.Is(err, ctx.Err()) {
		line.DiscardRecording()
		return nil, err
	}
	r := &Report{
		Level: level.Name, Seed: options.Match.Seed, Solved: result.Solved, Rating: result.Rating, Ticks: result.Ticks, Reason: result.Reason,
		Errands: result.Errands, SolveMS: time.Since(started).Milliseconds(), guards: line.Match().Guards.Count(),
	}
	var study Study
	var breath breather
	for _, controls := range result.Inputs {
		line.Step(controls)
		study.Observe(line.Match())
		breath.take()
	}
	if played := line.Match().Status().Outcome(); played.Rating != r.Rating || played.Ticks != r.Ticks {
		line.DiscardRecording()
		return nil, fmt.Errorf("the run that was found ends as %v when played again; an extension may keep state that snapshots lack", played)
	}
	if r.Solved {
		r.ParTicks = Par(r.Ticks)
	}
	r.GuardsMet, r.Tightest, r.Path, r.Tools = study.GuardsMet, study.Tightest(), study.Path, toolUses(slices.Concat(result.Tools, study.Keys))
	for i := range r.Tightest {
		r.Tightest[i].guardName = guardName(line.Match(), r.Tightest[i].Guard)
	}
	sprinted, sprintErr := options.newMatch(level)
	if sprintErr == nil {
		r.Sprint = pilot.SprintMatch(sprinted, func() bool { breath.take(); return ctx.Err() == nil })
	}
	r.Inputs = result.Inputs
	return r, errors.Join(err, sprintErr, line.Close())
}
