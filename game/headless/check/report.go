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

// Report says what a level holds and what is wrong with it. Its JSON form is
// that of encoding/json, and its text form that of String.
type Report struct {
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
	// Warnings lists every problem, each with its place.
	Warnings []string `json:"warnings"`
	// Errors repeats those that fail the check.
	Errors []string `json:"errors"`
	// Failed is set if the level cannot be won, or a guard cannot do as it says.
	Failed bool `json:"failed"`

	kinds []levels.ThingType
}

// Run checks a level.
func Run(level *levels.Level) Report {
	r := Report{
		Name: level.Name, Width: level.Width, Height: level.Height, Guards: len(level.Guards),
		Things: map[string]int{}, Warnings: []string{}, Errors: []string{}, kinds: level.Kinds.Things,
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

// Err returns the problems that failed the check, one a line, or nil.
func (r Report) Err() error {
	if !r.Failed {
		return nil
	}
	return errors.New(strings.Join(r.Errors, "\n"))
}

// String returns the report as lines of text.
func (r Report) String() string {
	var out strings.Builder
	fmt.Fprintf(&out, "%s: %d x %d tiles, %s, %s\n", plain(r.Name), r.Width, r.Height, plural(r.Walls, "wall"), plural(r.Guards, "guard"))
	if r.Cells != nil && r.Objects != nil {
		fmt.Fprintf(&out, "Tiled: %s, %s\n", plural(*r.Cells, "cell"), plural(*r.Objects, "object"))
	}
	var things []string
	for _, t := range r.kinds {
		if n := r.Things[string(t.Kind)]; n > 0 {
			things = append(things, fmt.Sprintf("%v %d", t.Kind, n))
		}
	}
	if len(things) > 0 {
		fmt.Fprintf(&out, "Things: %s\n", strings.Join(things, ", "))
	}
	if r.Things[string(levels.Exit)] == 0 {
		out.WriteString("There is no exit, so it plays as a sandbox.\n")
	}
	for _, problem := range r.Errors {
		fmt.Fprintf(&out, "error: %s\n", plain(problem))
	}
	for _, problem := range r.Warnings {
		if !slices.Contains(r.Errors, problem) {
			fmt.Fprintf(&out, "warning: %s\n", plain(problem))
		}
	}
	if len(r.Warnings) == 0 {
		out.WriteString("No problems found.\n")
	} else {
		fmt.Fprintf(&out, "%s, %s.\n", plural(len(r.Errors), "error"), plural(len(r.Warnings)-len(r.Errors), "warning"))
	}
	return out.String()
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
