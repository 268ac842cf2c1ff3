package yamldoc

import "strings"

// Kind is the shape of a node.
type Kind uint8

// The kinds of node. Empty is a missing value, or an unquoted null or ~.
const (
	Empty Kind = iota
	Scalar
	List
	Map
)

// String names the kind for a message: "a list".
func (k Kind) String() string { return [...]string{"nothing", "a value", "a list", "a map"}[k] }

// Node is a YAML value. An alias is the very node that its anchor names, so
// treat nodes as read-only.
type Node struct {
	// Line counts from 1. For a block scalar it is the line of the | or >, and
	// the text starts on the next.
	Line int
	Kind Kind
	// Quoted and Block tell how a scalar was written: in quotes, or after | or >.
	Quoted, Block bool
	// Folded is set for a block after >.
	Folded bool
	// Text is a scalar's content, with quotes and escapes resolved.
	Text string
	// Tag is the node's tag with its leading "!", if any. YAML reads an unquoted
	// "!word" as a tag, which is seldom what the writer meant: check for it.
	// Tags of plain types, such as "!!int", are dropped.
	Tag string
	// Items are a list's entries.
	Items []*Node
	// Pairs are a map's entries in written order, then those merged in by "<<".
	// No two keys are equal, even ignoring letter case, but see [LegendKey].
	Pairs []Pair
}

// LegendKey is the key of a map whose own keys are symbols, so that "b" and "B" are two.
const LegendKey = "legend"

// Pair is an entry of a map. Line is the key's, and Value is never nil.
type Pair struct {
	Key   string
	Line  int
	Value *Node
}

// Name returns text by which one part of a file refers to another. A no-break space, which looks like any other, becomes one.
func Name(text string) string { return strings.ReplaceAll(text, "\u00a0", " ") }

// Get returns the value of a map's key, ignoring letter case, or nil.
func (n *Node) Get(key string) *Node {
	for _, p := range n.Pairs {
		if strings.EqualFold(p.Key, key) {
			return p.Value
		}
	}
	return nil
}
