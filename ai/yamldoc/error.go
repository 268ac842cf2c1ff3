package yamldoc

import (
	"fmt"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Error is a mistake at a place in a file. File, Line and Remedy may be left zero.
type Error struct {
	File   string
	Line   int
	Cause  string
	Remedy string
}

// Error reads "file:line: cause; remedy".
func (e *Error) Error() string {
	text := e.File
	if e.Line > 0 {
		text += fmt.Sprintf(":%d", e.Line)
	}
	if text != "" {
		text += ": "
	}
	text += e.Cause
	if e.Remedy != "" {
		text += "; " + e.Remedy
	}
	return text
}

// longestWord bounds what is compared or echoed of a word from a file.
const longestWord = 64

// Clip shortens text from a file for a message.
func Clip(text string) string {
	if len(text) <= longestWord {
		return text
	}
	return strings.ToValidUTF8(text[:longestWord], "") + "..."
}

// Suggest returns the known name nearest to a word, ignoring letter case; the
// first of equals; and "" only if none is known.
func Suggest(word string, known []string) string {
	word = strings.ToLower(Clip(word))
	nearest, least := "", 0
	for _, name := range known {
		distance := levenshtein.ComputeDistance(word, strings.ToLower(Clip(name)))
		if nearest == "" || distance < least {
			nearest, least = name, distance
		}
	}
	return nearest
}

// IsNear reports whether a word could be a name mistyped: at most two letters
// differ, and no more than half of the name.
func IsNear(word, name string) bool {
	return levenshtein.ComputeDistance(strings.ToLower(Clip(word)), strings.ToLower(Clip(name))) <= min(2, len(name)/2)
}

// Hint is the remedy for a word that is none of the known names. It suggests
// one only if the word could be a slip for it, and otherwise lists them if they are few.
func Hint(word string, known []string) string {
	const mostListed = 16
	switch nearest := Suggest(word, known); {
	case len(known) == 0:
		return "remove it"
	case IsNear(word, nearest):
		return fmt.Sprintf("did you mean %q?", nearest)
	case len(known) == 1:
		return fmt.Sprintf("the only one here is %q", Clip(nearest))
	case len(known) <= mostListed:
		return fmt.Sprintf("use one of %.400s", strings.Join(known, ", "))
	default:
		return fmt.Sprintf("the nearest of the %d here is %q", len(known), Clip(nearest))
	}
}

// Unknown is the error for a word that is none of the known names of some sort,
// such as "key": unknown key "nmae"; did you mean "name"?
func Unknown(file string, line int, sort, word string, known []string) *Error {
	err := &Error{File: file, Line: line, Cause: fmt.Sprintf("unknown %s %q", sort, Clip(word)), Remedy: "remove it"}
	if nearest := Suggest(word, known); nearest != "" {
		err.Remedy = fmt.Sprintf("did you mean %q?", nearest)
	}
	return err
}
