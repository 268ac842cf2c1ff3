package yamldoc

import (
	"bytes"
	"fmt"
	"strings"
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
	if len(text) > MaxBytes {
		return nil, &Error{File: file, Cause: "the file is larger than the limit of 64 MiB", Remedy: "make it smaller"}
	}
	if at := bytes.IndexByte(text, 0); at >= 0 {
		return nil, &Error{file, 1 + bytes.Count(text[:at], []byte("\n")), "the file has a zero byte, so it is not text", "save it as UTF-8"}
	}
	p := parser{cursor: cursor{text: normalise(text), line: 1}, file: file, anchors: map[string]anchored{}}
	root := p.document()
	if p.err != nil {
		return nil, p.err
	}
	return root, nil
}

// normalise drops a byte order mark and makes every line end in "\n".
func normalise(text []byte) string {
	text = bytes.TrimPrefix(text, []byte("\ufeff"))
	var out strings.Builder
	out.Grow(len(text))
	for {
		before, after, found := bytes.Cut(text, []byte("\r"))
		out.Write(before)
		if !found {
			return out.String()
		}
		if text = after; len(text) == 0 || text[0] != '\n' {
			out.WriteByte('\n')
		}
	}
}

// parser reads by recursive descent. The first mistake is kept and moves the
// cursor to the end, which stops every loop.
type parser struct {
	cursor
	file    string
	err     *Error
	anchors map[string]anchored
	size    size // so far, with aliases expanded
	depth   int
	deepest int     // since the innermost open anchor
	joined  bool    // whether the scalar being read has had lines joined
	spare   []Node  // allocated in batches
	items   []*Node // of the open lists
	pairs   []Pair  // of the open maps
}

type size struct{ values, bytes int }

func (p *parser) fail(line int, cause, remedy string) {
	if p.err == nil {
		p.err = &Error{p.file, line, cause, remedy}
	}
	p.text, p.at, p.lineStart = "", 0, 0
}

// failSyntax blames a no-break space on or just above the line if there is one, since nobody can see it.
func (p *parser) failSyntax(line int, cause, remedy string) {
	number := 0
	for text := range strings.Lines(p.text) {
		if number++; number > line {
			break
		}
		if number >= line-1 && (strings.Contains(text, ":\u00a0") || strings.HasPrefix(strings.TrimLeft(text, " -"), "\u00a0")) {
			p.fail(number, "bad YAML: a no-break space stands where a space belongs", "type an ordinary space in its place")
		}
	}
	p.fail(line, "bad YAML: "+cause, remedy)
}

func (p *parser) document() *Node {
	for p.skip(); p.column() == 0 && p.peek() == '%'; p.skip() {
		p.restOfLine()
	}
	if p.atMarker("---") {
		p.at += len("---")
	}
	root := p.block(-1, false)
	for p.skip(); p.atMarker("...") || p.atMarker("---"); p.skip() {
		line := p.line
		p.at += len("---")
		if p.skip(); p.peek() != end && !p.atMarker("...") {
			p.fail(line, "a second document starts here", "keep one document a file")
		}
	}
	if p.peek() != end {
		p.misplaced()
	}
	return root
}

func (p *parser) misplaced() {
	line := p.line
	p.failSyntax(line, fmt.Sprintf("%q does not fit here", Clip(p.restOfLine())), "check the indentation, quotes and brackets")
}

// charge counts what a value adds to the document.
func (p *parser) charge(line int, more size, height int) {
	p.size.values += more.values
	p.size.bytes += more.bytes
	p.deepest = max(p.deepest, p.depth+height)
	switch {
	case p.depth+height > MaxDepth:
		p.fail(line, fmt.Sprintf("nesting is deeper than the limit of %d levels", MaxDepth), "flatten it")
	case p.size.bytes > MaxBytes:
		p.fail(line, "with its aliases expanded the file is larger than the limit of 64 MiB", "use fewer aliases")
	case p.size.values > MaxValues:
		p.fail(line, "with any aliases expanded the file is past the limit of 3 million values (64 MiB at the most)", "make it smaller")
	}
}

func (p *parser) node(line int, kind Kind, text string) *Node {
	if len(p.spare) == 0 {
		p.spare = make([]Node, min(128, 2+len(p.text)/4))
	}
	n := &p.spare[0]
	p.spare = p.spare[1:]
	n.Line, n.Kind, n.Text, n.Joined, p.joined = line, kind, text, p.joined, false
	if kind == List || kind == Map {
		p.depth++ // until closeList or closeMap
	}
	p.charge(line, size{1, len(text)}, 0)
	return n
}
