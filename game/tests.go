package game

import (
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"tiptoe/game/headless/test"
	"tiptoe/game/sim"
)

// errTestsFailed is never printed, so that the count of tests stays the last line.
var errTestsFailed = errors.New("the tests failed")

func (f *flags) checkTestValues(given []string) error {
	switch {
	case slices.Contains(given, "seeds") && (f.seeds < 1 || f.seeds > test.MostSeeds):
		return fmt.Errorf("-seeds is %d; give 1 to %d", f.seeds, test.MostSeeds)
	case slices.Contains(f.tests, ""), strings.HasPrefix(f.test, "-"):
		return errors.New("-test needs a file or a folder: tiptoe -test coin.test.yaml")
	}
	return nil
}

func (f *flags) runTests(stdout, stderr io.Writer) error {
	config := test.Config{Paths: f.tests, Seed: f.seed, Seeds: f.seeds, Poll: f.poll, Program: os.Args[0], Extensions: f.extensions}
	var report *test.Report
	err := traced(f.trace, stdout, func(listen func(sim.Event)) (err error) {
		config.Listen = listen
		if report, err = test.Run(config); err == nil && listen != nil && report.Tests[0].Error != "" {
			return errTestsFailed // An older trace outlives a test that never started.
		}
		return err
	})
	if report == nil {
		return err
	}
	if err != nil && !errors.Is(err, errTestsFailed) {
		fmt.Fprintln(stderr, "tiptoe:", err)
	}
	for _, result := range report.Tests {
		if result.Error != "" {
			fmt.Fprintln(stderr, "tiptoe:", result.Error)
		}
	}
	if printing := f.print(f.reportStream(stdout, stderr), report); printing != nil || err == nil && report.Failed == 0 {
		return printing
	}
	return errTestsFailed
}
