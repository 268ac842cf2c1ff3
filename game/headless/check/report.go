package check

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"tiptoe/levels"
	"tiptoe/world"
)

// Contents is what a level holds.
type Contents struct {
	Name   string `json:"name"`
	Width  int    `json:"width"`
	Height int    `json:"height"`
	// Walls is the number of wall tiles.
	Walls  int `json:"walls"`
	Guards int `json:"guards"`
	// Cells and Objects are set for a Tiled map only.
	Cells   *int `json:"cells,omitempty"`
	Objects *int `json:"objects,omitempty"`
	// Things counts the things by kind.
	Things map[string]int `json:"things"`

	kinds []levels.ThingType
}

// Report says what a file holds and what is wrong with it. Its JSON form is
// that of encoding/json, and its text form that of String.
type Report struct {
	// File is set by [Checker.Files].
	File string `json:"file,omitempty"`
	// Contents is nil for a tree file, and for a level that does not load. Then note says which.
	*Contents
	// Replacements says which included definitions the level's tree files replace. They are no problems.
	Replacements []string `json:"replacements,omitempty"`
	// Warnings lists every problem, each with its place.
	Warnings []string `json:"warnings"`
	// Errors repeats those that fail the check.
	Errors []string `json:"errors"`
	// Failed is set if the level cannot be won, or a guard cannot do as it says.
	Failed bool `json:"failed"`
	// Skipped is set for a file in a folder that proved to be no level.
	Skipped bool `json:"skipped,omitempty"`

	note string
	// inTrees are the problems in tree files, and repeats those of them that an earlier report had.
	inTrees, repeats []string
}

func newReport() Report { return Report{Warnings: []string{}, Errors: []string{}} }

// Run checks a level, but not its trees.
func Run(level *levels.Level) Report {
	r := newReport()
	r.Contents = &Contents{
		Name: level.Name, Width: level.Width, Height: level.Height, Guards: len(level.Guards),
		Things: map[string]int{}, kinds: level.Kinds.Things,
	}
	if level.Tiled != nil {
		r.Cells, r.Objects = new(level.Tiled.Cells), new(level.Tiled.Objects)
	}
	for _, tile := range level.Tiles {
		if tile == world.Wall {
			r.Walls++
		}
	}
	for _, thing := range level.Things {
		r.Things[string(thing.Kind)]++
	}
	for _, warning := range level.Warnings {
		r.Warn(warning)
	}
	for _, mistake := range level.Mistakes {
		r.Fail(mistake)
	}
	lint(level, &r)
	return r
}

// Warn adds a problem that does not fail the check.
func (r *Report) Warn(problem string) { r.Warnings = append(r.Warnings, problem) }

// Fail adds a problem that fails the check.
func (r *Report) Fail(problem string) {
	r.Warn(problem)
	r.Errors, r.Failed = append(r.Errors, problem), true
}

// Err returns the problems that failed the check, one a line, or nil. It leaves out those that an earlier report had.
func (r Report) Err() error {
	var all []error
	for _, problem := range r.Errors {
		switch {
		case slices.Contains(r.repeats, problem):
		case r.File == "" || slices.Contains(r.inTrees, problem) || strings.HasPrefix(problem, r.File):
			all = append(all, errors.New(problem))
		default:
			all = append(all, fmt.Errorf("%s: %s", r.File, problem))
		}
	}
	return errors.Join(all...)
}

// String returns the report as lines of text.
func (r Report) String() string {
	var out strings.Builder
	if r.File != "" {
		out.WriteString(plain(r.File) + ": ")
	}
	if r.Contents != nil {
		r.describe(&out)
	} else {
		fmt.Fprintln(&out, plain(r.note))
	}
	for _, replacement := range r.Replacements {
		fmt.Fprintf(&out, "note: %s\n", plain(replacement))
	}
	for _, problem := range r.Errors {
		if !slices.Contains(r.repeats, problem) {
			fmt.Fprintf(&out, "error: %s\n", plain(problem))
		}
	}
	for _, problem := range r.Warnings {
		if !slices.Contains(r.Errors, problem) && !slices.Contains(r.repeats, problem) {
			fmt.Fprintf(&out, "warning: %s\n", plain(problem))
		}
	}
	counts := plural(len(r.Errors), "error") + ", " + plural(len(r.Warnings)-len(r.Errors), "warning")
	switch {
	case r.Skipped:
	case len(r.Warnings) == 0:
		out.WriteString("No problems found.\n")
	case len(r.repeats) > 0:
		fmt.Fprintf(&out, "%s, with %d listed above.\n", counts, len(r.repeats))
	default:
		fmt.Fprintf(&out, "%s.\n", counts)
	}
	return out.String()
}

func (r *Contents) describe(out *strings.Builder) {
	fmt.Fprintf(out, "%s: %d x %d tiles, %s, %s\n", plain(r.Name), r.Width, r.Height, plural(r.Walls, "wall"), plural(r.Guards, "guard"))
	if r.Cells != nil && r.Objects != nil {
		fmt.Fprintf(out, "Tiled: %s, %s\n", plural(*r.Cells, "cell"), plural(*r.Objects, "object"))
	}
	var things []string
	for _, t := range r.kinds {
		if n := r.Things[string(t.Kind)]; n > 0 {
			things = append(things, fmt.Sprintf("%v %d", t.Kind, n))
		}
	}
	if len(things) > 0 {
		fmt.Fprintf(out, "Things: %s\n", strings.Join(things, ", "))
	}
	if r.Things[string(levels.Exit)] == 0 {
		out.WriteString("There is no exit, so it plays as a sandbox.\n")
	}
}

func plural(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

// plain keeps text from a file from steering the terminal.
func plain(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}
