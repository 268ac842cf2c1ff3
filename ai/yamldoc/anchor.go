package yamldoc

import (
	"fmt"
	"slices"
)

// typeTags only repeat what a value's text says. Writers add them when they quote a number.
var typeTags = []string{"!!str", "!!int", "!!float", "!!bool", "!!seq", "!!map"}

// properties are the anchor and the tag that may come before a value.
type properties struct {
	line        int // zero if it has neither
	anchor, tag string
	before      size // of the document, at the anchor
	deepest     int
}

// anchored is a node that aliases may repeat, with what each repeat costs.
type anchored struct {
	node   *Node
	size   size
	height int
}

// token takes the characters up to a space, comma or bracket.
func (c *cursor) token() string {
	start := c.at
	for !isBlank(c.peek()) && !isFlowSymbol(c.peek()) {
		c.at++
	}
	return c.text[start:c.at]
}

// property reads an anchor or a tag, if one comes next.
func (p *parser) property(props *properties) bool {
	switch b := p.peek(); {
	case b == '&' && props.anchor == "":
		props.anchor, props.before, props.deepest = p.token(), p.size, p.deepest
		p.deepest = p.depth
	case b == '!' && props.tag == "":
		props.tag = p.token()
	default:
		return false
	}
	props.line = p.line
	return true
}

func (p *parser) apply(props properties, n *Node) *Node {
	if props.tag != "" && !slices.Contains(typeTags, props.tag) {
		tagged := p.node(props.line, Empty, "") // A copy, since n may be an alias.
		*tagged = *n
		tagged.Tag, tagged.Line = props.tag, props.line
		n = tagged
	}
	if props.anchor != "" {
		cost := size{p.size.values - props.before.values, p.size.bytes - props.before.bytes}
		p.anchors[props.anchor[1:]] = anchored{n, cost, p.deepest - p.depth}
		p.deepest = max(p.deepest, props.deepest)
		p.charge(props.line, size{values: 3}, 0) // An anchor takes about that much memory.
	}
	return n
}

func (p *parser) alias() *Node {
	line, name := p.line, p.token()[1:]
	a, ok := p.anchors[name]
	if !ok {
		p.fail(line, fmt.Sprintf("the alias *%s names no anchor that ends above it", Clip(name)), "define the anchor first, or put the text in quotes")
		return &Node{}
	}
	p.charge(line, a.size, a.height)
	return a.node
}

func (p *parser) failTaggedKey(props properties) {
	p.fail(props.line, fmt.Sprintf("YAML reads %q as a tag", Clip(props.tag)), `remove the "!", or put the text in quotes`)
}
