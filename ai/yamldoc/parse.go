package yamldoc

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// Limits on a document, with its aliases expanded.
const (
	MaxDepth  = 64
	MaxValues = 3_000_000
	MaxBytes  = 64 << 20
)

// Parse reads one YAML document from UTF-8 text. The file's name is only for
// errors, which are of type [*Error]. A byte order mark and any style of line
// ending are accepted. An empty document is an [Empty] node.
func Parse(file string, text []byte) (*Node, error) {
	root, err := parse(text)
	if err != nil {
		err.File = file
		return nil, err
	}
	return root, nil
}

func parse(text []byte) (*Node, *Error) {
	source, failure := prepare(text)
	if failure != nil {
		return nil, failure
	}
	reader := strings.NewReader(source)
	decoder := yaml.NewDecoder(reader)
	root := &Node{Line: 1}
	for first := true; ; first = false {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			return root, nil
		} else if err != nil {
			return nil, syntaxError(err, source, len(source)-reader.Len())
		}
		c := converter{anchors: map[*yaml.Node]anchor{}}
		switch n, _ := c.convert(document.Content[0], 0, false); {
		case c.err != nil:
			return nil, c.err
		case first:
			root = n
		case n.Kind != Empty:
			return nil, &Error{Line: document.Line, Cause: "a second document starts here", Remedy: "keep one document a file"}
		}
	}
}

// converter turns the library's nodes into ours, and stops at the first mistake.
type converter struct {
	anchors map[*yaml.Node]anchor
	// values and bytes are the size so far, with aliases expanded.
	values, bytes int
	err           *Error
}

// anchor is a node that aliases may repeat, with what each repeat costs.
type anchor struct {
	node                  *Node
	values, bytes, height int
}

func (c *converter) fail(err *Error) {
	if c.err == nil {
		c.err = err
	}
}

// charge counts a value against the limits.
func (c *converter) charge(line, values, bytes, depth int) {
	c.values, c.bytes = c.values+values, c.bytes+bytes
	switch {
	case depth > MaxDepth:
		c.fail(tooDeep(line))
	case c.bytes > MaxBytes:
		c.fail(&Error{Line: line, Cause: "with its aliases expanded the file is larger than the limit of 64 MiB", Remedy: "use fewer aliases"})
	case c.values > MaxValues:
		c.fail(tooManyValues(line))
	}
}

// convert also returns how many levels of lists and maps the node holds.
func (c *converter) convert(from *yaml.Node, depth int, keepsCase bool) (n *Node, height int) {
	if from.Kind == yaml.AliasNode {
		a, complete := c.anchors[from.Alias]
		if !complete {
			c.fail(unknownAlias(from.Line, from.Value))
		}
		c.charge(from.Line, a.values, a.bytes, depth+a.height)
		return a.node, a.height
	}
	values, bytes := c.values, c.bytes
	n = newNode(from)
	if from.Kind != yaml.ScalarNode {
		height = 1
	}
	c.charge(n.Line, 1, len(n.Text), depth+height)
	n.Items = slices.Grow(n.Items, len(from.Content))
	for i := 0; i < len(from.Content) && c.err == nil; i++ {
		isLegend := n.Kind == Map && i%2 == 1 && strings.EqualFold(n.Items[i-1].Text, LegendKey)
		item, below := c.convert(from.Content[i], depth+1, isLegend)
		n.Items, height = append(n.Items, item), max(height, below+1)
		from.Content[i] = nil // The two trees need not fit in memory together.
	}
	if n.Kind == Map && c.err == nil {
		n.Pairs, n.Items = c.pairs(n.Items, keepsCase), nil
	}
	if from.Anchor != "" {
		c.anchors[from] = anchor{n, c.values - values, c.bytes - bytes, height}
	}
	return n, height
}

// typeTags only repeat what a value's text says. Writers add them when they quote a number.
var typeTags = []string{"!!str", "!!int", "!!float", "!!bool", "!!seq", "!!map"}

func newNode(from *yaml.Node) *Node {
	n := &Node{
		Line: from.Line, Kind: Scalar, Text: unmask(from.Value, from.Style&yaml.DoubleQuotedStyle != 0),
		Quoted: from.Style&(yaml.SingleQuotedStyle|yaml.DoubleQuotedStyle) != 0,
		Block:  from.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0, Folded: from.Style&yaml.FoldedStyle != 0,
	}
	if from.Style&yaml.TaggedStyle != 0 && !slices.Contains(typeTags, from.Tag) {
		n.Tag = unmask(from.Tag, false)
	}
	switch {
	case from.Kind == yaml.SequenceNode:
		n.Kind = List
	case from.Kind == yaml.MappingNode:
		n.Kind = Map
	case !n.Quoted && !n.Block && slices.Contains([]string{"", "~", "null", "Null", "NULL"}, n.Text):
		n.Kind, n.Text = Empty, ""
	}
	return n
}

// pairs makes a map's entries of its keys and values, which alternate.
func (c *converter) pairs(content []*Node, keepsCase bool) []Pair {
	pairs, seen := make([]Pair, 0, len(content)/2), map[string]bool{}
	add := func(pair Pair) (isNew bool) {
		key := pair.Key
		if !keepsCase {
			key = strings.ToLower(key)
		}
		if isNew = !seen[key]; isNew {
			pairs, seen[key] = append(pairs, pair), true
		}
		return isNew
	}
	var merged []*Node
	for entry := range slices.Chunk(content, 2) {
		switch key, value := entry[0], entry[1]; {
		case key.Tag != "":
			c.fail(unwantedTag(key.Line, key.Tag))
		case key.Kind != Scalar:
			c.fail(badYAML(key.Line, "a key is "+key.Kind.String(), "write a word, or put it in quotes"))
		case key.Text == "<<" && !key.Quoted && value.Kind == List:
			merged = append(merged, value.Items...)
		case key.Text == "<<" && !key.Quoted:
			merged = append(merged, value)
		case !add(Pair{key.Text, key.Line, value}):
			c.fail(&Error{Line: key.Line, Cause: fmt.Sprintf("the key %q is given twice", Clip(key.Text)), Remedy: "keep one"})
		}
	}
	for _, from := range merged {
		if from.Kind != Map {
			c.fail(badYAML(from.Line, `"<<" is given `+from.Kind.String(), "give it a map, such as an alias of one"))
		}
		for _, pair := range from.Pairs {
			add(pair)
		}
	}
	return pairs
}
