package treefile

import (
	"errors"
	"fmt"

	"tiptoe/ai/yamldoc"
)

// locate gives an error its file and line, unless it has them already.
func locate(err error, file string, line int) error {
	if err == nil {
		return nil
	}
	placed := yamldoc.Error{Cause: err.Error()}
	if known, ok := errors.AsType[*yamldoc.Error](err); ok {
		placed = *known
	}
	if placed.File == "" {
		placed.File = file
		if placed.Line == 0 {
			placed.Line = line
		}
	}
	return &placed
}

func mistake(line int, cause, remedy string) error {
	return &yamldoc.Error{Line: line, Cause: cause, Remedy: remedy}
}

func unknown(sort, word string, known []string) error {
	return yamldoc.Unknown("", 0, sort, word, known)
}

func wrongShape(n *yamldoc.Node, wanted string) error {
	return mistake(n.Line, fmt.Sprintf("expected %s but found %v", wanted, n.Kind), "check the indentation, colons and dashes")
}

func pastLimit(limit int, what string) error {
	return mistake(0, fmt.Sprintf("the tree has more than the limit of %d %s", limit, what), "make it smaller")
}
