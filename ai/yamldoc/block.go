package yamldoc

import "strings"

// block reads a value whose lines are indented further than indent. A key's
// value may also be a list at the key's own indent.
func (p *parser) block(indent int, ofKey bool) *Node {
	line := p.line
	var props properties
	for p.nextToken(); ; p.nextToken() {
		if p.atDocumentEnd() || p.firstOnLine() && p.column() <= indent && (!ofKey || p.column() < indent || !p.atSymbol('-')) {
			return p.apply(props, p.node(line, Empty, ""))
		}
		if !p.property(&props) {
			break
		}
	}
	// A list or map may start on the line of a dash, but not on that of a key or an anchor.
	mayOpen := p.firstOnLine() || !ofKey && props.line == 0
	switch isItem := p.atSymbol('-'); {
	case p.peek() == '|' || p.peek() == '>':
		return p.apply(props, p.blockScalar(indent))
	case !isItem && !p.atKey():
		n := p.inline(indent, false)
		if !p.atLineEnd() {
			p.misplaced()
		}
		return p.apply(props, n)
	case !mayOpen && props.tag != "":
		p.failTaggedKey(props)
	case !mayOpen:
		p.failSyntax(p.line, "a list or map starts in the middle of a line", "move it to a line of its own, or put the text in quotes")
	case isItem:
		return p.apply(props, p.blockList())
	}
	return p.apply(props, p.blockMap())
}

// nextToken is skip where indentation matters.
func (p *parser) nextToken() {
	if p.skip(); p.peek() != end && p.firstOnLine() && strings.IndexByte(p.text[p.lineStart:p.at], '\t') >= 0 {
		p.failTab()
	}
}

func (p *parser) failTab() {
	p.failSyntax(p.line, "the line is indented with a tab", "indent with spaces")
}

// continues moves to the next token and reports whether it is at a column.
func (p *parser) continues(column int) bool {
	if p.nextToken(); p.atDocumentEnd() {
		return false
	}
	if p.column() > column {
		p.misplaced()
	}
	return p.err == nil && p.column() == column
}

func (p *parser) blockList() *Node {
	n, column, first := p.node(p.line, List, ""), p.column(), len(p.items)
	for more := p.err == nil; more; more = p.continues(column) && p.atSymbol('-') {
		p.at++
		item := p.block(column, false)
		p.items = append(p.items, item)
	}
	return p.closeList(n, first)
}

func (p *parser) blockMap() *Node {
	n, column, first := p.node(p.line, Map, ""), p.column(), len(p.pairs)
	for more := p.err == nil; more; more = p.continues(column) {
		if !p.atKey() {
			p.notAKey()
			break
		}
		key := p.scalar(p.column(), false)
		if p.skipSpaces(); p.peek() == ':' {
			p.at++
		}
		p.addPair(key, p.block(column, true))
	}
	return p.closeMap(n, first)
}

func (p *parser) notAKey() {
	if props := (properties{}); p.peek() == '!' && p.property(&props) {
		p.failTaggedKey(props)
	}
	line := p.line
	p.failSyntax(line, `expected "key: value" but found "`+Clip(p.restOfLine())+`"`, "check the indentation, and that a space follows the colon")
}

// atKey reports whether a scalar and a colon follow on this line.
func (p *parser) atKey() bool {
	c := p.cursor
	if quote := c.peek(); quote == '"' || quote == '\'' {
		if !c.skipQuoted() || strings.Contains(c.text[p.at:c.at], "\n") {
			return false
		}
	} else if c.atPlain(false) {
		c.plainLine(false)
	} else {
		return false
	}
	c.skipSpaces()
	return c.atSymbol(':')
}
