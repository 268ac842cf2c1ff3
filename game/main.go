// Package game is the whole program: [Main] reads the flags, and then opens a window or runs without one.
package game

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"runtime"
	"runtime/pprof"

	"tiptoe/game/headless/test"
	"tiptoe/game/internal/release"
	"tiptoe/game/internal/safefile"
	"tiptoe/game/record/trace"
	"tiptoe/game/sim"
	"tiptoe/game/window"
)

// Exit statuses.
const (
	done        = 0
	failed      = 1
	badUsage    = 2
	interrupted = 130
)

// standardOutput is the name by which -trace writes there.
const standardOutput = "-"

// Extension adds kinds of thing and words for tree files to the game.
type Extension = sim.Extension

// Main runs Tiptoe with the command line of this process and any extensions, and exits.
func Main(extensions ...Extension) { os.Exit(run(os.Args[1:], os.Stdout, os.Stderr, extensions...)) }

func run(args []string, stdout, stderr io.Writer, extensions ...Extension) int {
	f, err := parseFlags(args, stdout)
	switch {
	case errors.Is(err, flag.ErrHelp):
		return done
	case err != nil:
		fmt.Fprintf(stderr, "tiptoe: %v\nRun tiptoe -help for the flags.\n", err)
		_ = window.ShowUnseen(err, extensions) // If that fails too, there is nowhere left to say so.
		return badUsage
	case f.version:
		fmt.Fprintln(stdout, "tiptoe", release.Describe())
		return done
	}
	f.extensions = extensions
	f.mentionLeftovers(stderr)
	err = profiled(f.cpuProfile, func() error { return f.dispatch(stdout, stderr) })
	if err == nil {
		return done
	}
	if errors.Is(err, errTestsFailed) || errors.Is(err, errNotSolved) {
		return failed
	}
	fmt.Fprintln(stderr, "tiptoe:", err)
	switch {
	case errors.Is(err, errInterrupted):
		return interrupted
	case errors.Is(err, errOtherFile), errors.Is(err, test.ErrTraceOfMany):
		return badUsage
	}
	return failed
}

func (f *flags) dispatch(stdout, stderr io.Writer) error {
	if err := f.extensions.Check(); err != nil {
		return err
	}
	switch {
	case f.schema != "":
		return f.printSchema(stdout)
	case f.list:
		return f.runList(stdout)
	case f.check:
		return f.runCheck(stdout, stderr)
	case f.tests != nil:
		return f.runTests(stdout, stderr)
	case f.solve:
		return f.runSolve(stdout, stderr)
	case f.paths != "":
		return f.runPaths(stdout)
	case f.bench:
		return f.runBench(stdout, stderr)
	}
	if f.workers > 0 {
		runtime.GOMAXPROCS(f.workers) // The window's matches, solver and contracts all go by it.
	}
	return traced(f.trace, stdout, func(listen func(sim.Event)) error {
		return window.Run(window.Options{
			Level: f.level, Guards: f.guards, Seed: f.seed, Skill: f.skill, Debug: f.debug, Poll: f.poll, Mute: f.mute,
			Record: f.record, Replay: f.replay, At: f.at, Inspect: f.inspect,
			Listen: listen, CheckLevel: f.checkLevelFiles, Extensions: f.extensions,
		})
	})
}

// traced calls work with a listener that writes to the file, or with nil if there is no path.
func traced(path string, stdout io.Writer, work func(listen func(sim.Event)) error) error {
	if path == "" {
		return work(nil)
	}
	file := trace.To(stdout)
	if path != standardOutput {
		var err error
		if file, err = trace.Create(path); err != nil {
			return err
		}
	}
	err := work(file.Write)
	return errors.Join(err, file.Close(err == nil))
}

// profiled calls work, under the CPU profiler if there is a path.
func profiled(path string, work func() error) error {
	if path == "" {
		return work()
	}
	var profile bytes.Buffer
	if err := pprof.StartCPUProfile(&profile); err != nil {
		return err
	}
	err := work()
	pprof.StopCPUProfile()
	if err != nil && !errors.Is(err, errInterrupted) && !errors.Is(err, errTestsFailed) && !errors.Is(err, errNotSolved) {
		return err
	}
	return errors.Join(err, safefile.Write(path, profile.Bytes()))
}
