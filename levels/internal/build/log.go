package build

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"tiptoe/ai/yamldoc"
)

// maxMessages is where a list of errors or warnings stops being useful.
const maxMessages = 40

// Log collects the errors and warnings about one file.
type Log struct {
	File string
	// Context names the part of the file being read, where a line is not enough.
	Context  string
	Warnings []string
	errs     []error
}

// Add records an error, unless the log is full.
func (l *Log) Add(err error) {
	if !l.Full() {
		l.errs = append(l.errs, err)
	}
}

// Errors is how many errors there are so far.
func (l *Log) Errors() int { return len(l.errs) }

// Full reports whether there are so many errors that reading should stop.
func (l *Log) Full() bool { return len(l.errs) >= maxMessages }

func (l *Log) message(line int, cause, remedy string) *yamldoc.Error {
	if l.Context != "" {
		cause = l.Context + ": " + cause
	}
	return &yamldoc.Error{File: l.File, Line: line, Cause: cause, Remedy: remedy}
}

// Where names a place as a message does: the file, the line if there is one, and any context.
func (l *Log) Where(line int) string {
	where := l.File
	if line > 0 {
		where += ":" + strconv.Itoa(line)
	}
	if l.Context != "" {
		where += ": " + l.Context
	}
	return where
}

// Fail records a mistake that keeps the level from loading.
func (l *Log) Fail(line int, cause, remedy string) { l.Add(l.message(line, cause, remedy)) }

// Unknown fails for a word that is none of the known ones of its sort.
func (l *Log) Unknown(line int, sort, word string, known []string) {
	err := yamldoc.Unknown(l.File, line, sort, word, known)
	l.Fail(line, err.Cause, err.Remedy)
}

// Warn records something that was assumed.
func (l *Log) Warn(line int, cause, remedy string) {
	switch {
	case len(l.Warnings) < maxMessages:
		l.Warnings = append(l.Warnings, l.message(line, cause, remedy).Error())
	case len(l.Warnings) == maxMessages:
		l.Warnings = append(l.Warnings, l.File+": further warnings are not listed")
	}
}

// Err joins the errors in the order of their lines.
func (l *Log) Err() error {
	line := func(err error) int {
		if placed, ok := errors.AsType[*yamldoc.Error](err); ok {
			return placed.Line
		}
		return 0
	}
	slices.SortStableFunc(l.errs, func(a, b error) int { return cmp.Compare(line(a), line(b)) })
	if l.Full() {
		return errors.Join(append(l.errs, fmt.Errorf("%s: stopped after %d errors", l.File, maxMessages))...)
	}
	return errors.Join(l.errs...)
}
