package game

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"

	"golang.org/x/term"

	"tiptoe/game/headless/bench"
	"tiptoe/game/internal/signals"
	"tiptoe/game/sim"
)

var errInterrupted = errors.New("interrupted; the report and any files cover the ticks that ran")

func (f *flags) runBench(stdout, stderr io.Writer) error {
	ctx, stop := signal.NotifyContext(context.Background(), signals.Stopping()...)
	defer stop()
	config := bench.Config{
		Level: cmp.Or(f.level, "fortress"), Guards: f.guards, Seed: f.seed, Scenario: f.scenario,
		Ticks: f.ticks, Poll: f.poll, Workers: f.coresEach(), Replay: f.replay, Record: f.record, CheckLevel: f.checkLevelFiles, Extensions: f.extensions,
	}
	if f.seeds > 1 || f.seeds == 1 && f.trace == "" {
		return f.benchSeeds(ctx, config, stdout, stderr)
	}
	if isTerminal(stderr) {
		config.Progress = stderr
	}
	var report *bench.Report
	err := traced(f.trace, stdout, func(listen func(sim.Event)) (err error) {
		config.Listen = listen
		report, err = bench.Run(ctx, config)
		return err
	})
	if report != nil {
		err = errors.Join(err, f.print(f.reportStream(stdout, stderr), report))
	}
	if err == nil && ctx.Err() != nil {
		return errInterrupted
	}
	return err
}

func (f *flags) benchSeeds(ctx context.Context, config bench.Config, stdout, stderr io.Writer) error {
	progress := newStatusLine(stderr)
	reports, err := eachSeed(ctx, f, func(ctx context.Context, seed uint64) (*bench.Report, error) {
		progress.show(fmt.Sprintf("seed %d of %d", seed-f.seed+1, f.seeds))
		one := config
		one.Seed, one.Level = seed, cmp.Or(f.levelFor(seed), config.Level)
		return bench.Run(ctx, one)
	})
	if progress.clear(); len(reports) > 0 {
		err = errors.Join(err, f.print(stdout, bench.Summarize(reports)))
	}
	if ctx.Err() != nil {
		return errInterrupted
	}
	return err
}

func (f *flags) runPaths(stdout io.Writer) error {
	report, err := bench.Paths(f.paths, f.level, f.extensions.LevelOptions(f.seed, 0))
	if err != nil {
		return err
	}
	return f.print(stdout, report)
}

func isTerminal(stream io.Writer) bool {
	file, isFile := stream.(*os.File)
	return isFile && term.IsTerminal(int(file.Fd()))
}

// reportStream is standard output, unless the trace has taken that.
func (f *flags) reportStream(stdout, stderr io.Writer) io.Writer {
	if f.trace == standardOutput {
		return stderr
	}
	return stdout
}

// print writes a report as text, or with -json as one JSON object.
func (f *flags) print(stdout io.Writer, report fmt.Stringer) error {
	if f.json {
		return json.NewEncoder(stdout).Encode(report)
	}
	_, err := fmt.Fprint(stdout, report)
	return err
}
