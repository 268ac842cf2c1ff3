package treefile

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"tiptoe/ai/yamldoc"
)

// maxMistakes is how many mistakes a load reports before it gives up.
const maxMistakes = 20

// errSkipped says that a piece cannot be built for a reason that needs no report:
// it depends on a mistake that has had one, or on an unbound argument.
var errSkipped = errors.New("skipped")

// fatal is a mistake after which nothing more is read.
type fatal struct{ error }

func (f fatal) Unwrap() error { return f.error }

func isFatal(err error) bool {
	_, ok := errors.AsType[fatal](err)
	return ok
}

// mistakes gathers all that is wrong in a load.
type mistakes struct {
	found []*yamldoc.Error
	// noted counts repeats too, since each costs a search for a near name.
	noted   int
	stopped bool
}

// note records an error, which may be nil. It returns one only if the load must stop.
func (m *mistakes) note(err error, at site) error {
	if placed, ok := errors.AsType[*yamldoc.Error](at.blame(err)); ok && !m.stopped {
		if !slices.ContainsFunc(m.found, func(e *yamldoc.Error) bool { return *e == *placed }) {
			m.found = append(m.found, placed)
		}
		m.noted++
		m.stopped = isFatal(err) || len(m.found) == maxMistakes || m.noted == 5*maxMistakes
	}
	if m.stopped {
		return errSkipped
	}
	return nil
}

// joined is the mistakes as one error, a line each, by file and line.
func (m *mistakes) joined() error {
	slices.SortStableFunc(m.found, func(a, b *yamldoc.Error) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line))
	})
	all := make([]error, len(m.found))
	for i, err := range m.found {
		all[i] = err
	}
	if len(all) == 1 {
		return all[0]
	}
	return errors.Join(all...)
}

// locate gives an error its file and line, unless it has them already.
func locate(err error, file string, line int) error {
	if err == nil || errors.Is(err, errSkipped) {
		return err
	}
	placed := yamldoc.Error{Cause: err.Error()}
	if known, ok := errors.AsType[*yamldoc.Error](err); ok {
		placed = *known
	}
	if placed.File == "" {
		placed.File, placed.Line = file, cmp.Or(placed.Line, line)
	}
	if isFatal(err) {
		return fatal{&placed}
	}
	return &placed
}

func mistake(line int, cause, remedy string) error {
	return &yamldoc.Error{Line: line, Cause: cause, Remedy: remedy}
}

// Unknown is the error for a word that is none of the known names of some sort,
// for a build function to return. It suggests a name only if one is near.
func Unknown(sort, word string, known []string) error {
	remedy := "look it up among the game's words, or define it"
	switch {
	case len(known) == 0:
		remedy = "this game has none"
	case len(known) <= 12:
		remedy = "the choices are " + strings.Join(known, ", ")
	}
	return unknownOr(sort, word, known, remedy)
}

// unknownOr is Unknown with the remedy for when no name is near.
func unknownOr(sort, word string, known []string, remedy string) error {
	if name, ok := nearest(word, known); ok {
		remedy = fmt.Sprintf("did you mean %q?", name)
	}
	return mistake(0, fmt.Sprintf("unknown %s %q", sort, yamldoc.Clip(word)), remedy)
}

// nearest returns the name that a word could be a slip for.
func nearest(word string, known []string) (string, bool) {
	near := slices.DeleteFunc(slices.Clone(known), func(name string) bool { return !yamldoc.IsNear(word, name) })
	return yamldoc.Suggest(word, near), len(near) > 0
}

func wrongShape(n *yamldoc.Node, wanted string) error {
	return mistake(n.Line, fmt.Sprintf("expected %s but found %v", wanted, n.Kind), "check the indentation, colons and dashes")
}

func pastLimit(limit int, what string) error {
	return fatal{mistake(0, fmt.Sprintf("the tree has more than the limit of %d %s", limit, what), "make it smaller")}
}
