package test

import (
	"fmt"
	"strings"

	"tiptoe/ai/fact"
)

// Report is how some tests went. Passed and Failed count files.
type Report struct {
	Passed int      `json:"passed"`
	Failed int      `json:"failed"`
	Tests  []Result `json:"tests"`
}

// Result is how one file went.
type Result struct {
	File   string `json:"file"`
	Passed bool   `json:"passed"`
	// Error says why the test could not be run.
	Error       string   `json:"error,omitempty"`
	Seeds       int      `json:"seeds"`
	FailedSeeds []uint64 `json:"failed_seeds,omitempty"`
	// Failure is that of the first seed that failed.
	Failure *Failure `json:"failure,omitempty"`
}

// Failure is where and why one seed of a test failed.
type Failure struct {
	Line    int       `json:"line"`
	Seed    uint64    `json:"seed"`
	Tick    fact.Tick `json:"tick"`
	Message string    `json:"message"`
	// Guard is the number of the guard concerned, if any. The next four fields describe it.
	Guard   *int     `json:"guard,omitempty"`
	State   string   `json:"state,omitempty"`
	Running []string `json:"running,omitempty"`
	Why     []string `json:"why,omitempty"`
	History []string `json:"history,omitempty"`
	// Replay is the recording, and Command opens it at the tick. ReplayError says why there is none.
	Replay      string `json:"replay,omitempty"`
	Command     string `json:"command,omitempty"`
	ReplayError string `json:"replay_error,omitempty"`
}

// String has a line or a paragraph for each file, and ends in "3 passed, 0 failed".
func (r *Report) String() string {
	var text strings.Builder
	for _, result := range r.Tests {
		text.WriteString(result.String())
	}
	return text.String() + fmt.Sprintf("%d passed, %d failed\n", r.Passed, r.Failed)
}

// String leaves the Error out, which belongs on standard error.
func (r Result) String() string {
	const mostSeedsListed = 10
	switch {
	case r.Error != "":
		return fmt.Sprintf("FAIL %s: it could not be run\n", r.File)
	case r.Passed && r.Seeds == 1:
		return fmt.Sprintf("ok   %s\n", r.File)
	case r.Passed:
		return fmt.Sprintf("ok   %s (%d seeds)\n", r.File, r.Seeds)
	}
	f := r.Failure
	text := fmt.Sprintf("FAIL %s:%d: seed %d, tick %d: %s\n", r.File, f.Line, f.Seed, f.Tick, f.Message)
	add := func(title string, lines ...string) {
		for _, line := range lines {
			if line != "" {
				text, title = text+fmt.Sprintf("     %-8s %s\n", title, line), ""
			}
		}
	}
	add("why:", f.Why...)
	add("guard:", f.State)
	add("running:", f.Running...)
	add("lately:", f.History...)
	add("watch:", f.Command)
	if f.ReplayError != "" {
		add("watch:", "no replay was saved: "+f.ReplayError)
	}
	if r.Seeds > 1 {
		seeds := strings.Trim(fmt.Sprint(r.FailedSeeds[:min(len(r.FailedSeeds), mostSeedsListed)]), "[]")
		if len(r.FailedSeeds) > mostSeedsListed {
			seeds += " ..."
		}
		add("seeds:", fmt.Sprintf("%d of %d failed: %s", len(r.FailedSeeds), r.Seeds, seeds))
	}
	return text
}
