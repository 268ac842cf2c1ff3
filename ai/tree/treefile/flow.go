package treefile

import (
	"fmt"
	"slices"
)

// ends is what is known, before a node runs, of how it can end.
type ends struct{ neverSucceeds, neverFails bool }

// endsOf works out how the node of a body key can end, from its children.
func endsOf(key string, children []node) ends {
	every, some := ends{len(children) > 0, len(children) > 0}, ends{}
	for _, child := range children {
		every = ends{every.neverSucceeds && child.neverSucceeds, every.neverFails && child.neverFails}
		some = ends{some.neverSucceeds || child.neverSucceeds, some.neverFails || child.neverFails}
	}
	inOrder := ends{some.neverSucceeds, every.neverFails}
	switch key {
	case "select", "fallback", "scored", "random", "any":
		return ends{every.neverSucceeds, some.neverFails}
	case "race":
		return every
	case "forever":
		return ends{true, true}
	case "invert":
		return ends{inOrder.neverFails, inOrder.neverSucceeds}
	case "succeed":
		return ends{inOrder.neverFails && inOrder.neverSucceeds, true}
	}
	return inOrder
}

// blocks says why nothing after a child of a body key can run, or returns "".
func (e ends) blocks(key string) string {
	switch key {
	case "scored", "random", "all", "any", "race":
	case "select", "fallback":
		if e.neverFails {
			return "is always open and never fails"
		}
	default:
		if e.neverSucceeds {
			return "never succeeds"
		}
	}
	return ""
}

// followsOn reports whether the children of a body key can count on the earlier ones having run.
func followsOn(key string) bool { return key != "select" && key != "scored" && key != "random" }

// need is something that a node fails without, and where that node is.
type need struct {
	what, remedy string
	word, file   string
	line         int
}

func resultOf(query string) string { return "the result of query(" + query + ")" }

func needForResult(query string) need {
	return need{what: resultOf(query), remedy: fmt.Sprintf(`put query(%s) before it, or guard it with "when: found(%[1]s)"`, query)}
}

func (n need) of(c call) need {
	n.word, n.file, n.line = c.name, c.at.file, c.at.line
	return n
}

func (n need) warning() Warning {
	return Warning{n.file, n.line, fmt.Sprintf("%s needs %s, and nothing gives it that", n.word, n.what), n.remedy}
}

// unmet returns the needs that some gifts leave.
func unmet(needs []need, gives []string) []need {
	return slices.DeleteFunc(slices.Clone(needs), func(n need) bool { return slices.Contains(gives, n.what) })
}

// union adds to a short list what it lacks, and leaves the list itself alone.
func union[T comparable](list, more []T) []T {
	list = slices.Clip(list)
	for _, item := range more {
		if !slices.Contains(list, item) {
			list = append(list, item)
		}
	}
	return list
}
