package game

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image/png"
	"io"
	"os/signal"
	"slices"

	"tiptoe/ai/geom"
	"tiptoe/game/headless/check"
	"tiptoe/game/headless/solve"
	"tiptoe/game/internal/safefile"
	"tiptoe/game/internal/signals"
	"tiptoe/game/sim"
	"tiptoe/levels"
)

// mostEffort bounds -effort.
const mostEffort = 1000

// errNotSolved is never printed, since the report says it.
var errNotSolved = errors.New("no way through was found")

func (f *flags) setVia(text string) (err error) {
	f.via, err = solve.ParseHints(text)
	return err
}

func (f *flags) checkSolveValues(given []string) error {
	switch {
	case !(f.effort > 0 && f.effort <= mostEffort):
		return fmt.Errorf("-effort is %g; give more than 0, up to %d", f.effort, mostEffort)
	case slices.Contains(given, "workers") && f.workers < 1:
		return fmt.Errorf("-workers is %d; give 1 or more", f.workers)
	case f.solve && f.level == "":
		return errors.New("-solve needs a level: tiptoe -solve my-level.yaml")
	case f.seeds > 1 && f.tests == nil && (f.record != "" || f.trace != ""):
		return errors.New("-record or -trace keeps one run; leave out -seeds, and choose the run with -seed")
	}
	return nil
}

func (f *flags) runSolve(stdout, stderr io.Writer) error {
	ctx, stop := signal.NotifyContext(context.Background(), signals.Stopping()...)
	defer stop()
	progress := newStatusLine(stderr)
	first, err := f.openLevel(ctx, f.seed)
	if err != nil {
		return err
	}
	reports, err := eachSeed(ctx, f, func(ctx context.Context, seed uint64) (*solve.Report, error) {
		return f.solveSeed(ctx, first, seed, progress)
	})
	if progress.clear(); len(reports) == 0 {
		return err
	}
	summary := solve.Summarize(reports)
	var report fmt.Stringer = summary
	if f.seeds == 0 {
		report = reports[0]
	}
	if ctx.Err() != nil {
		err = errInterrupted
	}
	if err = errors.Join(err, f.print(stdout, report), f.drawRoutes(first, reports, stderr)); err == nil && !summary.Solved {
		return errNotSolved
	}
	return err
}

// solveSeed solves the level as one seed makes it. Its path is kept only if it is to be drawn on the first seed's map.
func (f *flags) solveSeed(ctx context.Context, first *levels.Level, seed uint64, progress *statusLine) (report *solve.Report, err error) {
	level := first
	if seed != f.seed {
		if level, err = f.openLevel(ctx, seed); err != nil {
			return nil, err
		}
	}
	report, err = solve.Examine(ctx, level, solve.Options{
		Match: sim.Options{Seed: seed, Poll: f.poll, Extensions: f.extensions}, Hints: f.via, Workers: f.coresEach(),
		Budget: max(1, int(f.effort*float64(solve.DefaultBudget(level)))),
		Progress: func(p solve.Progress) {
			progress.show(fmt.Sprintf("seed %d: %d goals met, %d errands tried, %.0f%% of the budget", seed, p.Done, p.Errands, 100*p.Spent))
		},
	}, f.record)
	if report != nil {
		if report.Inputs = nil; f.png == "" || !slices.Equal(level.Tiles, first.Tiles) {
			report.Path = nil
		}
	}
	return report, err
}

func (f *flags) drawRoutes(level *levels.Level, reports []*solve.Report, stderr io.Writer) error {
	var routes [][]geom.Vec
	for _, r := range reports {
		routes = append(routes, r.Path)
	}
	return f.drawLevel(level, routes, stderr)
}

// drawLevel writes the picture that -png asks for, if it does.
func (f *flags) drawLevel(level *levels.Level, routes [][]geom.Vec, stderr io.Writer) error {
	if f.png == "" {
		return nil
	}
	progress := newStatusLine(stderr)
	defer progress.clear()
	options := check.PictureOptions{Routes: routes, Progress: func(done int) {
		progress.show(fmt.Sprintf("drawing guard %d of %d", done, len(level.Guards)))
	}}
	var picture bytes.Buffer
	if err := png.Encode(&picture, check.Picture(level, options)); err != nil {
		return err
	}
	return safefile.Write(f.png, picture.Bytes())
}
