package yamldoc

import (
	"bytes"
	"regexp"
	"strings"
)

// blockHeader matches a line such as "- crowd: |2", up to the key's column and with its margin.
var blockHeader = regexp.MustCompile(`^([ \t-]*)["']?\w+["']? *:\s+(?:&\w+ +)?[|>][+-]?(\d?)[+-]?(?:\s+#.*|\s*)$`)

// tabbedComment matches a comment in words, as a row of map symbols is not, behind a tab.
var tabbedComment = regexp.MustCompile(`^ *\t\s*#.*[abd-z]`)

// preparer goes through the lines before the library does. The library has no
// limits, drops misplaced rows as comments, and is strict about blank space.
type preparer struct {
	masker
	// keyColumn is that of the key whose block of text is being read, or -1.
	// margin is the indent of the block's rows, or 0 until it is known.
	keyColumn, margin int
	// values is an estimate of the nodes to come, and open holds the open brackets.
	values int
	open   []byte
	// hider is set only for a file that seemed to have too many values without it.
	hider *hider
}

// prepare returns the text to give the library, line for line.
func prepare(text []byte) (string, *Error) {
	if len(text) > MaxBytes {
		return "", &Error{Cause: "the file is larger than the limit of 64 MiB", Remedy: "make it smaller"}
	}
	text = bytes.ReplaceAll(bytes.TrimPrefix(text, []byte("\ufeff")), []byte("\r\n"), []byte("\n"))
	lines, p := strings.ReplaceAll(string(text), "\r", "\n"), &preparer{keyColumn: -1}
	source, err := p.lines(lines)
	if p.values > MaxValues {
		return (&preparer{keyColumn: -1, hider: new(hider)}).lines(lines)
	}
	return source, err
}

func (p *preparer) lines(text string) (string, *Error) {
	p.out.Grow(len(text))
	number := 0
	for line := range strings.Lines(text) {
		number++
		content := strings.TrimSuffix(line, "\n")
		if err := p.line(number, content); err != nil {
			return "", err
		}
		if p.values > MaxValues && len(p.open) > MaxDepth {
			return "", tooDeep(number)
		} else if p.values > MaxValues || p.full() {
			return "", tooManyValues(number)
		}
		p.out.WriteString(line[len(content):])
	}
	return p.out.String(), nil
}

func (p *preparer) line(number int, line string) *Error {
	text := strings.TrimLeft(line, " ")
	indent, inBlock := len(line)-len(text), p.keyColumn >= 0
	if inBlock && p.margin == 0 && strings.TrimSpace(text) != "" && indent > p.keyColumn {
		p.margin = indent
	}
	switch {
	case strings.IndexByte(line, 0) >= 0:
		return &Error{Line: number, Cause: "the file has a zero byte, so it is not text", Remedy: "save it as UTF-8"}
	case inBlock && p.margin > 0 && indent >= p.margin:
		p.writeRow(line)
		return nil
	case strings.TrimLeft(text, " \t") == "":
		return nil
	case inBlock && text[0] == '\t':
		return tabIndent(number)
	case inBlock && indent > p.keyColumn && !strings.HasPrefix(text, "# "):
		return badYAML(number, "the line is indented less than the first line of its block",
			`indent every line alike; if the first must start with spaces, give the margin, as in "|2"`)
	}
	p.keyColumn = -1
	start := line[:min(len(line), 512)] // Patterns are slow on long lines.
	switch {
	case line[0] == '%' && p.values == 0, text[0] == '\t' && tabbedComment.MatchString(start):
		return nil
	case text[0] == '-' || len(p.open) > 0: // Tabs are harmless after a dash and within brackets.
		rest := strings.TrimLeft(line, " \t-")
		line = strings.ReplaceAll(line[:len(line)-len(rest)], "\t", " ") + rest
	}
	p.findHeader(start)
	inFlow := len(p.open) > 0 || startsFlow(text)
	if p.hider != nil {
		line = p.hider.hide(line, inFlow)
		text = strings.TrimLeft(line, " ")
	}
	p.writeLine(line, inFlow)
	if p.count(text); !inFlow {
		p.open = p.open[:0] // Any brackets were only text.
	}
	return nil
}

// findHeader starts a block of text if the line opens one.
func (p *preparer) findHeader(line string) {
	if !strings.ContainsAny(line, "|>") {
		return
	}
	if header := blockHeader.FindStringSubmatch(line); header != nil {
		if p.keyColumn, p.margin = len(header[1]), 0; header[2] != "" {
			p.margin = p.keyColumn + int(header[2][0]-'0')
		}
	}
}

// startsFlow reports whether a line's first bracket starts a value, rather than being part of one.
func startsFlow(line string) bool {
	at := strings.IndexAny(line, "[{")
	if at <= 0 {
		return at == 0
	}
	before := strings.TrimRight(line[:at], " \t")
	return len(before) < at && (strings.HasSuffix(before, ":") || strings.HasSuffix(before, "-") || strings.Contains(before, "&"))
}

// count adds the nodes that a line's punctuation stands for.
func (p *preparer) count(line string) {
	firstQuote := uint(strings.IndexAny(line, `"'`))
	for i := range len(line) {
		alone := i+1 == len(line) || line[i+1] == ' ' || line[i+1] == '\t'
		switch c, depth := line[i], len(p.open); {
		case c == '#' && (i == 0 || line[i-1] == ' ') && uint(i) < firstQuote:
			p.values += 2 * min(i, 1) // The library keeps a comment beside a value, at about this cost.
			return
		case c == '[' || c == '{':
			p.open = append(p.open, c)
			fallthrough
		case c == ',':
			if rest := strings.TrimLeft(line[i+1:], " "); rest != "" && (rest[0] == ']' || rest[0] == '}') {
				continue // No value follows.
			}
			if p.values++; len(p.open) > 0 && p.open[len(p.open)-1] == '{' {
				p.values++
			}
		case (c == ']' || c == '}') && depth > 0:
			p.open = p.open[:depth-1]
		case c == ':' && alone && (depth == 0 || p.open[depth-1] == '['):
			p.values += 2
		case c == '&' && !alone:
			p.values += 3 // An anchor takes about that much memory.
		case c == '-' && alone:
			p.values++
		}
	}
}
