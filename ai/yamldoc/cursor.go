package yamldoc

import "strings"

// end is what peeking gives past the last byte.
const end = 0

// cursor is a place in the text.
type cursor struct {
	text      string
	at        int
	line      int
	lineStart int
	indentEnd int // where skip last found the first token of a line
}

func (c *cursor) peek() byte { return c.ahead(0) }

func (c *cursor) ahead(n int) byte {
	if c.at+n >= len(c.text) {
		return end
	}
	return c.text[c.at+n]
}

func (c *cursor) column() int { return c.at - c.lineStart }

func isSpace(b byte) bool { return b == ' ' || b == '\t' }

func isBlank(b byte) bool { return isSpace(b) || b == '\n' || b == end }

func isFlowSymbol(b byte) bool { return b == ',' || b == '[' || b == ']' || b == '{' || b == '}' }

// atSymbol reports whether a character such as "-" stands here by itself.
func (c *cursor) atSymbol(b byte) bool { return c.peek() == b && isBlank(c.ahead(1)) }

func (c *cursor) atMarker(marker string) bool {
	return c.column() == 0 && strings.HasPrefix(c.text[c.at:], marker) && isBlank(c.ahead(len(marker)))
}

func (c *cursor) atDocumentEnd() bool {
	return c.peek() == end || c.atMarker("---") || c.atMarker("...")
}

func (c *cursor) skipSpaces() {
	for isSpace(c.peek()) {
		c.at++
	}
}

// atLineEnd skips spaces and reports whether only a comment can follow.
func (c *cursor) atLineEnd() bool {
	c.skipSpaces()
	return isBlank(c.peek()) || c.peek() == '#'
}

func (c *cursor) restOfLine() string {
	rest, _, _ := strings.Cut(c.text[c.at:], "\n")
	c.at += len(rest)
	return rest
}

// breaks skips spaces and line ends, and counts the line ends.
func (c *cursor) breaks() (count int) {
	for c.skipSpaces(); c.peek() == '\n'; c.skipSpaces() {
		c.nextLine()
		count++
	}
	if count > 0 {
		c.indentEnd = c.at
	}
	return count
}

// nextLine steps over the line end that the cursor is at, if it is at one.
func (c *cursor) nextLine() {
	if c.peek() == '\n' {
		c.at++
		c.line, c.lineStart = c.line+1, c.at
	}
}

// skip moves to the next token, past blank lines and comments.
func (c *cursor) skip() {
	first := c.at == c.lineStart
	for c.breaks(); c.peek() == '#'; c.breaks() {
		c.restOfLine()
	}
	if first {
		c.indentEnd = c.at
	}
}

func (c *cursor) firstOnLine() bool { return c.at == c.indentEnd }
