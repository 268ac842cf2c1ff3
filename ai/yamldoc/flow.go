package yamldoc

import "fmt"

// inline reads an alias, a scalar, or a list or map in brackets.
func (p *parser) inline(indent int, inFlow bool) *Node {
	switch p.peek() {
	case '*':
		return p.alias()
	case '[':
		n, first := p.node(p.line, List, ""), len(p.items)
		p.entries(']', p.flowItem)
		return p.closeList(n, first)
	case '{':
		n, first := p.node(p.line, Map, ""), len(p.pairs)
		p.entries('}', func() { p.flowPair(p.flowValue()) })
		return p.closeMap(n, first)
	}
	return p.scalar(indent, inFlow)
}

// entries reads from an opening bracket to its closing one.
func (p *parser) entries(closing byte, entry func()) {
	if p.err != nil {
		return
	}
	line, opening := p.line, p.peek()
	p.at++
	for p.skip(); p.peek() != closing; p.skip() {
		if p.peek() == ',' {
			p.failSyntax(p.line, "a comma has nothing before it", "remove it")
		}
		entry()
		if p.skip(); p.peek() == ',' {
			p.at++
		} else if p.peek() != closing {
			p.failSyntax(line, fmt.Sprintf("the %c here is not closed, or lacks a comma on line %d", opening, p.line), fmt.Sprintf("add the %c or the comma", closing))
			return
		}
	}
	p.at++
}

func (p *parser) flowValue() *Node {
	var props properties
	for p.skip(); p.property(&props); {
		p.skip()
	}
	if b := p.peek(); b == ',' || b == ']' || b == '}' || b == end {
		return p.apply(props, p.node(p.line, Empty, ""))
	}
	return p.apply(props, p.inline(-1, true))
}

// flowItem reads an entry of a list, where "key: value" is a map of one pair.
func (p *parser) flowItem() {
	item := p.flowValue()
	if p.skipSpaces(); p.peek() == ':' && p.line == item.Line {
		n, first := p.node(item.Line, Map, ""), len(p.pairs)
		p.flowPair(item)
		item = p.closeMap(n, first)
	}
	p.items = append(p.items, item)
}

func (p *parser) flowPair(key *Node) {
	if p.skip(); p.peek() != ':' {
		p.addPair(key, p.node(key.Line, Empty, ""))
		return
	}
	p.at++
	p.addPair(key, p.flowValue())
}
