package yamldoc

import (
	"fmt"
	"strings"

	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/token"
)

// nodeBytes is what each node counts toward MaxBytes besides its text.
const nodeBytes = 8

// converter turns the parser's syntax tree into nodes, within the limits.
type converter struct {
	file    string
	anchors map[string]anchored
	bytes   int // so far, with aliases expanded
	deepest int // since the innermost open anchor
}

// anchored is a node that aliases may repeat, with what each repeat costs.
type anchored struct {
	node          *Node
	bytes, height int
}

func (c *converter) fail(line int, cause, remedy string) error {
	return &Error{c.file, line, cause, remedy}
}

func lineOf(n ast.Node) int {
	if t := n.GetToken(); t != nil {
		return t.Position.Line
	}
	return 0
}

// charge counts a value that lies inside depth lists and maps.
func (c *converter) charge(line, bytes, depth int) error {
	c.bytes += bytes
	c.deepest = max(c.deepest, depth)
	if depth > MaxDepth {
		return tooDeep(c.file, line)
	}
	if c.bytes > MaxBytes {
		return c.fail(line, "with its aliases expanded the file is larger than the limit of 64 MiB", "use fewer aliases")
	}
	return nil
}

func tooDeep(file string, line int) error {
	return &Error{file, line, fmt.Sprintf("nesting is deeper than the limit of %d levels", MaxDepth), "flatten it"}
}

func (c *converter) convert(from ast.Node, depth int) (*Node, error) {
	n := &Node{Line: lineOf(from), Kind: Scalar}
	switch from := from.(type) {
	case *ast.AnchorNode:
		return c.anchor(from, depth)
	case *ast.AliasNode:
		return c.alias(from, depth)
	case *ast.TagNode:
		return c.tagged(from, depth)
	case *ast.MappingKeyNode:
		return c.convert(from.Value, depth)
	case *ast.SequenceNode:
		return n, c.list(n, from.Values, depth+1)
	case *ast.MappingNode:
		return n, c.mapping(n, from.Values, depth+1)
	case *ast.MappingValueNode:
		return n, c.mapping(n, []*ast.MappingValueNode{from}, depth+1)
	case *ast.NullNode:
		n.Kind = Empty
	case *ast.LiteralNode:
		n.Text, n.Block = from.Value.Value, true
	default:
		t := from.GetToken()
		n.Text, n.Quoted = t.Value, t.Type == token.SingleQuoteType || t.Type == token.DoubleQuoteType
	}
	return n, c.charge(n.Line, nodeBytes+len(n.Text), depth)
}

func (c *converter) anchor(from *ast.AnchorNode, depth int) (*Node, error) {
	bytes, deepest := c.bytes, c.deepest
	c.deepest = depth
	n, err := c.convert(from.Value, depth)
	c.anchors[from.Name.GetToken().Value] = anchored{n, c.bytes - bytes, c.deepest - depth}
	c.deepest = max(c.deepest, deepest)
	return n, err
}

func (c *converter) alias(from *ast.AliasNode, depth int) (*Node, error) {
	name := from.Value.GetToken().Value
	a, ok := c.anchors[name]
	if !ok {
		return nil, c.fail(lineOf(from), fmt.Sprintf("the alias *%s names no anchor that ends above it", Clip(name)),
			"define the anchor first, or put the text in quotes")
	}
	return a.node, c.charge(lineOf(from), a.bytes, depth+a.height)
}

func (c *converter) tagged(from *ast.TagNode, depth int) (*Node, error) {
	n := Node{}
	if from.Value != nil {
		value, err := c.convert(from.Value, depth)
		if err != nil {
			return nil, err
		}
		n = *value
	}
	n.Tag, n.Line = from.Start.Value, lineOf(from)
	return &n, nil
}

func (c *converter) list(n *Node, items []ast.Node, depth int) error {
	n.Kind, n.Items = List, make([]*Node, len(items))
	err := c.charge(n.Line, nodeBytes, depth)
	for i := 0; i < len(items) && err == nil; i++ {
		n.Items[i], err = c.convert(items[i], depth)
	}
	return err
}

func (c *converter) mapping(n *Node, entries []*ast.MappingValueNode, depth int) error {
	n.Kind = Map
	if err := c.charge(n.Line, nodeBytes, depth); err != nil {
		return err
	}
	seen := map[string]bool{}
	var merged []Pair
	for _, entry := range entries {
		key, err := c.convert(entry.Key, depth)
		if err != nil {
			return err
		}
		value, err := c.convert(entry.Value, depth)
		switch lower := strings.ToLower(key.Text); {
		case err != nil:
			return err
		case entry.Key.IsMergeKey() && value.Kind == Map:
			merged = append(merged, value.Pairs...)
		case key.Kind != Scalar || key.Tag != "":
			return c.fail(key.Line, "a key must be a plain word", "put it in quotes")
		case seen[lower]:
			return c.fail(key.Line, fmt.Sprintf("the key %q is given twice", Clip(key.Text)), "keep one")
		default:
			seen[lower] = true
			n.Pairs = append(n.Pairs, Pair{key.Text, key.Line, value})
		}
	}
	for _, p := range merged {
		if lower := strings.ToLower(p.Key); !seen[lower] {
			seen[lower] = true
			n.Pairs = append(n.Pairs, p)
		}
	}
	return nil
}
