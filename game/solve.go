package game

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"image/png"
	"io"
	"os/signal"
	"runtime"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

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
	case f.solve && f.seeds > 1 && f.record != "":
		return errors.New("-record keeps one run; leave out -seeds, and choose the run with -seed")
	}
	return nil
}

func (f *flags) runSolve(stdout, stderr io.Writer) error {
	ctx, stop := signal.NotifyContext(context.Background(), signals.Stopping()...)
	defer stop()
	progress := statusLine{}
	if isTerminal(stderr) {
		progress.to = stderr
	}
	first, reports, err := f.solveSeeds(ctx, &progress)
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
	if err = errors.Join(err, f.print(stdout, report), f.drawRoutes(first, reports)); err == nil && !summary.Solved {
		return errNotSolved
	}
	return err
}

// solveSeeds returns the first seed's level, and the reports of the seeds that were begun.
func (f *flags) solveSeeds(ctx context.Context, progress *statusLine) (first *levels.Level, reports []*solve.Report, err error) {
	reports = make([]*solve.Report, max(f.seeds, 1))
	cores := cmp.Or(f.workers, runtime.GOMAXPROCS(0))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(cores)
	for i := 0; i < len(reports) && ctx.Err() == nil; i++ {
		seed := f.seed + uint64(i)
		level, err := f.openLevel(ctx, seed)
		if first = cmp.Or(first, level); err != nil {
			group.Go(func() error { return err })
			break
		}
		sameMap := slices.Equal(level.Tiles, first.Tiles)
		options := solve.Options{
			Match: sim.Options{Seed: seed, Poll: f.poll, Extensions: f.extensions}, Hints: f.via, Workers: max(1, cores/len(reports)),
			Budget: max(1, int(f.effort*float64(solve.DefaultBudget(level)))),
			Progress: func(p solve.Progress) {
				progress.show(fmt.Sprintf("seed %d: %d goals met, %d errands tried, %.0f%% of the budget", seed, p.Done, p.Errands, 100*p.Spent))
			},
		}
		group.Go(func() (err error) {
			if reports[i], err = solve.Examine(ctx, level, options, f.record); reports[i] == nil {
				return err
			}
			if reports[i].Inputs = nil; f.png == "" || !sameMap { // Many seeds would add up.
				reports[i].Path = nil
			}
			return err
		})
	}
	err = group.Wait()
	return first, slices.DeleteFunc(reports, func(r *solve.Report) bool { return r == nil }), err
}

func (f *flags) drawRoutes(level *levels.Level, reports []*solve.Report) error {
	var routes [][]geom.Vec
	for _, r := range reports {
		routes = append(routes, r.Path)
	}
	return f.drawLevel(level, routes...)
}

// drawLevel writes the picture that -png asks for, if it does.
func (f *flags) drawLevel(level *levels.Level, routes ...[]geom.Vec) error {
	if f.png == "" {
		return nil
	}
	var picture bytes.Buffer
	if err := png.Encode(&picture, check.Picture(level, routes...)); err != nil {
		return err
	}
	return safefile.Write(f.png, picture.Bytes())
}

// statusLine shows the latest of many messages on one line of a terminal, or nowhere.
type statusLine struct {
	to    io.Writer
	mutex sync.Mutex
	shown time.Time
}

func (s *statusLine) show(text string) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.to != nil && time.Since(s.shown) > time.Second/4 {
		s.shown = time.Now()
		fmt.Fprintf(s.to, "\r%-70s", text)
	}
}

func (s *statusLine) clear() {
	if !s.shown.IsZero() {
		fmt.Fprintf(s.to, "\r%70s\r", "")
	}
}
