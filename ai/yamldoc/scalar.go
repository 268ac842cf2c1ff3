package yamldoc

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// scalar reads quoted or plain text. Plain text goes on over the lines that are
// indented further than indent.
func (p *parser) scalar(indent int, inFlow bool) *Node {
	line := p.line
	if b := p.peek(); b == '"' || b == '\'' {
		n := p.node(line, Scalar, p.quoted())
		n.Quoted = true
		return n
	}
	if !p.atPlain(inFlow) {
		p.failSyntax(line, fmt.Sprintf("a value cannot start with %q", p.peek()), "remove it, or put the text in quotes")
	}
	switch text := p.plain(indent, inFlow); text {
	case "~", "null", "Null", "NULL":
		return p.node(line, Empty, "")
	default:
		return p.node(line, Scalar, text)
	}
}

func (c *cursor) atPlain(inFlow bool) bool {
	switch c.peek() {
	case '-', '?', ':':
		return !isBlank(c.ahead(1)) && (!inFlow || !isFlowSymbol(c.ahead(1)) || c.peek() == '-')
	case ',', '[', ']', '{', '}', '#', '&', '*', '!', '|', '>', '%', '@', '`', end:
		return false
	}
	return true
}

// plainLine takes plain text up to a comment, a key's colon or the line's end.
func (c *cursor) plainLine(inFlow bool) string {
	start, last := c.at, c.at
	for b := c.peek(); b != '\n' && b != end; b = c.peek() {
		if inFlow && isFlowSymbol(b) || b == '#' && (c.at == start || c.at > last) ||
			b == ':' && (isBlank(c.ahead(1)) || inFlow && isFlowSymbol(c.ahead(1))) {
			break
		}
		if c.at++; !isSpace(b) {
			last = c.at
		}
	}
	return c.text[start:last]
}

func (p *parser) plain(indent int, inFlow bool) string {
	text := p.plainLine(inFlow)
	var folded strings.Builder
	for p.peek() == '\n' {
		next := p.cursor
		breaks := next.breaks()
		if next.atDocumentEnd() || next.column() <= indent {
			break
		}
		more := next.plainLine(inFlow)
		if more == "" {
			break
		}
		if p.cursor = next; !inFlow && p.peek() == ':' {
			p.failSyntax(p.line, "a key is indented under a value", "line it up with the keys above, or end the line above with a colon")
		}
		folded.WriteString(text)
		p.fold(&folded, breaks)
		text = more
	}
	if folded.Len() == 0 {
		return text
	}
	folded.WriteString(text)
	return folded.String()
}

// fold writes what some line ends inside a scalar stand for: one is a space.
func (p *parser) fold(out *strings.Builder, breaks int) {
	if breaks == 1 {
		out.WriteByte(' ')
		p.joined = true
	}
	writeBreaks(out, breaks-1)
}

func writeBreaks(out *strings.Builder, count int) {
	for range count {
		out.WriteByte('\n')
	}
}

// skipQuoted moves past quoted text without counting lines, and reports whether it is closed.
func (c *cursor) skipQuoted() bool {
	quote := c.peek()
	for c.at++; c.peek() != end; c.at++ {
		switch b := c.peek(); {
		case b == '\\' && quote == '"', b == '\'' && quote == '\'' && c.ahead(1) == '\'':
			c.at++
		case b == quote:
			c.at++
			return true
		}
	}
	return false
}

func (p *parser) quoted() string {
	quote, closed := p.peek(), p.cursor
	if !closed.skipQuoted() {
		p.failSyntax(p.line, "a quote is not closed", "add the closing "+string(quote))
		return ""
	}
	var out strings.Builder
	for p.at++; p.err == nil && p.at < closed.at-1; {
		switch b, start := p.peek(), p.at; {
		case isBlank(b):
			if breaks := p.breaks(); breaks > 0 {
				p.fold(&out, breaks)
			} else {
				out.WriteString(p.text[start:p.at])
			}
		case b == '\\' && quote == '"':
			p.escape(&out)
		case b == quote:
			p.at += len("''")
			out.WriteByte(b)
		default:
			p.at++
			out.WriteByte(b)
		}
	}
	if p.err == nil {
		p.at++
	}
	return out.String()
}

func (p *parser) escape(out *strings.Builder) {
	const letters, meanings = "0e \t/N_LP", "\x00\x1b \t/\u0085\u00a0\u2028\u2029"
	if p.ahead(1) == '\n' {
		p.at++
		writeBreaks(out, p.breaks()-1)
		return
	}
	if index := strings.IndexByte(letters, p.ahead(1)); index >= 0 {
		out.WriteRune([]rune(meanings)[index])
		p.at += 2
		return
	}
	char, _, rest, err := strconv.UnquoteChar(p.text[p.at:], '"') // Go has the other escapes.
	if err != nil {
		char, rest, err = surrogatePair(p.text[p.at:])
	}
	if err != nil {
		p.failSyntax(p.line, fmt.Sprintf(`\%c is not an escape that can be read`, p.ahead(1)), "double the backslash, or use single quotes")
		return
	}
	out.WriteRune(char)
	p.at = len(p.text) - len(rest)
}

// surrogatePair reads the two escapes that JSON writes for a character such as an emoji.
func surrogatePair(text string) (char rune, rest string, err error) {
	var halves [2]rune
	for i := range halves {
		if len(text) < len(`\ud83d`) || !strings.HasPrefix(text, `\u`) {
			return 0, "", strconv.ErrSyntax
		}
		half, _ := strconv.ParseUint(text[2:6], 16, 16) // Zero is no half of a pair.
		halves[i], text = rune(half), text[6:]
	}
	if char = utf16.DecodeRune(halves[0], halves[1]); char == utf8.RuneError {
		return 0, "", strconv.ErrSyntax
	}
	return char, text, nil
}
