package yamldoc

import (
	"fmt"
	"slices"
	"strings"
)

// mergeKey stands for an unquoted "<<" until its map is closed.
const mergeKey = "\xff\x00<<"

func (p *parser) closeList(n *Node, first int) *Node {
	if p.depth--; p.err == nil {
		n.Items = slices.Clone(p.items[first:])
	}
	p.items = p.items[:first]
	return n
}

func (p *parser) addPair(key, value *Node) {
	switch {
	case key.Tag != "":
		p.failTaggedKey(properties{line: key.Line, tag: key.Tag})
	case key.Kind != Scalar:
		p.failSyntax(key.Line, "a key is "+key.Kind.String(), "write a word, or put it in quotes")
	case key.Text == "<<" && !key.Quoted:
		p.pairs = append(p.pairs, Pair{mergeKey, key.Line, value})
	default:
		p.pairs = append(p.pairs, Pair{key.Text, key.Line, value})
	}
}

// closeMap refuses repeated keys, and adds what is merged in.
func (p *parser) closeMap(n *Node, first int) *Node {
	written := p.pairs[first:]
	p.pairs = p.pairs[:first]
	if p.depth--; p.err != nil {
		return n
	}
	m := mapBuilder{pairs: make([]Pair, 0, len(written))}
	for _, pair := range written {
		if pair.Key != mergeKey && !m.add(pair) {
			p.fail(pair.Line, fmt.Sprintf("the key %q is given twice", Clip(pair.Key)), "keep one")
			return n
		}
	}
	for _, pair := range written {
		if pair.Key == mergeKey {
			p.merge(&m, pair)
		}
	}
	n.Pairs = m.pairs
	return n
}

func (p *parser) merge(into *mapBuilder, merge Pair) {
	sources := merge.Value.Items
	if merge.Value.Kind != List {
		sources = []*Node{merge.Value}
	}
	for _, from := range sources {
		if from.Kind != Map {
			p.failSyntax(merge.Line, `"<<" is given `+from.Kind.String(), "give it a map, such as an alias of one")
		}
		for _, pair := range from.Pairs {
			into.add(pair)
		}
	}
}

// mapBuilder gathers pairs whose keys differ. It needs an index only once there are many.
type mapBuilder struct {
	pairs []Pair
	index map[string]bool
}

func (m *mapBuilder) add(pair Pair) bool {
	const few = 8
	if len(m.pairs) < few {
		if slices.ContainsFunc(m.pairs, func(other Pair) bool { return strings.EqualFold(other.Key, pair.Key) }) {
			return false
		}
	} else if !m.remember(pair.Key) {
		return false
	}
	m.pairs = append(m.pairs, pair)
	return true
}

func (m *mapBuilder) remember(key string) (isNew bool) {
	if m.index == nil {
		m.index = make(map[string]bool, cap(m.pairs))
		for _, pair := range m.pairs {
			m.remember(pair.Key)
		}
	}
	before := len(m.index)
	m.index[strings.ToLower(key)] = true
	return len(m.index) > before
}
