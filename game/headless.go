package game

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"image/png"
	"io"
	"os"
	"os/signal"

	"golang.org/x/term"

	"tiptoe/game/headless/bench"
	"tiptoe/game/headless/check"
	"tiptoe/game/internal/safefile"
	"tiptoe/game/internal/signals"
	"tiptoe/game/sim"
	"tiptoe/levels"
)

var errInterrupted = errors.New("interrupted; the report and any files cover the ticks that ran")

func (f *flags) runBench(stdout, stderr io.Writer) error {
	ctx, stop := signal.NotifyContext(context.Background(), signals.Stopping()...)
	defer stop()
	config := bench.Config{
		Level: cmp.Or(f.level, "fortress"), Guards: f.guards, Seed: f.seed, Scenario: f.scenario,
		Ticks: f.ticks, Poll: f.poll, Replay: f.replay, Record: f.record, CheckLevel: f.checkLevelFiles,
	}
	if terminal(stderr) != nil {
		config.Progress = stderr
	}
	var report *bench.Report
	err := traced(f.trace, func(listen func(sim.Event)) (err error) {
		config.Listen = listen
		report, err = bench.Run(ctx, config)
		return err
	})
	if report != nil {
		err = errors.Join(err, f.print(stdout, report))
	}
	if err == nil && ctx.Err() != nil {
		return errInterrupted
	}
	return err
}

func (f *flags) runPaths(stdout io.Writer) error {
	report, err := bench.Paths(f.paths, f.level, f.seed)
	if err != nil {
		return err
	}
	return f.print(stdout, report)
}

func (f *flags) runCheck(stdout, stderr io.Writer) error {
	level, err := levels.Open(f.level, levels.Options{Seed: f.seed, Guards: f.guards})
	if err == nil {
		err = f.checkLevelFiles(level)
	}
	if err != nil {
		return err
	}
	report := check.Run(level)
	warnings, broken := sim.CheckTrees(level)
	for _, warning := range warnings {
		report.Warn(warning)
	}
	for _, err := range broken {
		report.Fail(err.Error())
	}
	if f.png != "" {
		var picture bytes.Buffer
		if err = png.Encode(&picture, check.Picture(level)); err == nil {
			err = safefile.Write(f.png, picture.Bytes())
		}
	}
	failure := report.Err()
	if failure != nil && !f.json && sameTerminal(stdout, stderr) {
		failure = errors.New("the level fails the check; see the errors above")
	}
	return errors.Join(f.print(stdout, report), failure, err)
}

// terminal returns what a stream writes to, or nil if that is not a terminal.
func terminal(stream io.Writer) os.FileInfo {
	if file, isFile := stream.(*os.File); isFile && term.IsTerminal(int(file.Fd())) {
		if info, err := file.Stat(); err == nil {
			return info
		}
	}
	return nil
}

func sameTerminal(a, b io.Writer) bool { return os.SameFile(terminal(a), terminal(b)) }

// print writes a report as text, or with -json as one JSON object.
func (f *flags) print(stdout io.Writer, report fmt.Stringer) error {
	if f.json {
		return json.NewEncoder(stdout).Encode(report)
	}
	_, err := fmt.Fprint(stdout, report)
	return err
}
