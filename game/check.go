package game

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"tiptoe/game/headless/check"
)

// checksOneLevel reports whether -check was given a single level, and no folder or tree file.
func (f *flags) checksOneLevel() bool {
	return len(f.files) == 1 && !check.IsFolder(f.files[0]) && !check.IsTreeFile(f.files[0])
}

func (f *flags) runCheck(stdout, stderr io.Writer) error {
	checker := check.Checker{Seed: f.seed, Guards: f.guards, Extensions: f.extensions, Strict: f.strict}
	// Errors belong on standard error, but not a second time where the report has just shown them.
	repeat := f.json || !sameFileStream(stdout, stderr)
	if f.checksOneLevel() {
		return f.checkLevel(checker, stdout, stderr, repeat)
	}
	return f.checkFiles(checker, stdout, repeat)
}

func (f *flags) checkLevel(checker check.Checker, stdout, stderr io.Writer, repeat bool) error {
	level, err := f.openLevel(context.Background(), f.seed)
	if err != nil {
		return err
	}
	err = f.drawLevel(level, nil, stderr)
	report := checker.Level(level)
	failure := report.Err()
	if failure != nil && !repeat {
		failure = errors.New("the level fails the check; see the errors above")
	}
	return errors.Join(f.print(stdout, report), failure, err)
}

func (f *flags) checkFiles(checker check.Checker, stdout io.Writer, repeat bool) error {
	var checked, failing int
	var failures []error
	for report := range checker.Files(f.files) {
		if checked++; checked > 1 && !f.json {
			fmt.Fprintln(stdout)
		}
		if err := f.print(stdout, report); err != nil {
			return err
		}
		if report.Failed {
			if failing++; repeat {
				failures = append(failures, report.Err())
			}
		}
	}
	if failing == 0 {
		return nil
	}
	return errors.Join(fmt.Errorf("the check fails for %d of %d", failing, checked), errors.Join(failures...))
}

// sameFileStream reports whether two streams end in one terminal, pipe or file.
func sameFileStream(a, b io.Writer) bool {
	stat := func(stream io.Writer) (info os.FileInfo) {
		if file, isFile := stream.(*os.File); isFile {
			info, _ = file.Stat() // Nil is the same as nothing.
		}
		return info
	}
	return os.SameFile(stat(a), stat(b))
}
