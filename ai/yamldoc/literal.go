package yamldoc

import "strings"

// blockScalar reads the lines after a | or a >, which are indented further than indent.
func (p *parser) blockScalar(indent int) *Node {
	line, header := p.line, p.token()
	margin, ok := explicitMargin(header, indent)
	if !ok || !p.atLineEnd() {
		p.failSyntax(line, "text follows "+header[:1]+" on its line", "start the text on the next line, or put it in quotes")
	}
	p.restOfLine()
	var out strings.Builder
	breaks, folds := -1, false // The header's own line end is not part of the text.
	for p.peek() == '\n' {
		p.nextLine()
		breaks++
		row, found := p.blockRow(indent, &margin)
		if !found {
			break
		}
		if row == "" {
			continue
		}
		foldable := header[0] == '>' && !isSpace(row[0])
		if folds && foldable {
			p.fold(&out, breaks)
		} else {
			writeBreaks(&out, breaks)
		}
		out.WriteString(row)
		breaks, folds = 0, foldable
	}
	if strings.Contains(header, "+") {
		writeBreaks(&out, breaks)
	} else if !strings.Contains(header, "-") && out.Len() > 0 {
		writeBreaks(&out, min(breaks, 1))
	}
	n := p.node(line, Scalar, out.String())
	n.Block, n.Folded = true, header[0] == '>'
	return n
}

// explicitMargin returns the column that a header such as "|2-" gives, or -1.
func explicitMargin(header string, indent int) (margin int, ok bool) {
	digit := strings.Trim(header[1:], "+-")
	switch {
	case len(header) > len(digit)+2:
		return -1, false
	case len(digit) == 1 && '1' <= digit[0] && digit[0] <= '9':
		return max(indent, 0) + int(digit[0]-'0'), true
	}
	return -1, digit == ""
}

// blockRow takes a line without its margin, which the first line of text sets.
// If the line is not the scalar's, it stays unread.
func (p *parser) blockRow(indent int, margin *int) (row string, found bool) {
	if p.atDocumentEnd() {
		return "", false
	}
	start := p.at
	row = p.restOfLine()
	text := strings.TrimLeft(row, " ")
	spaces := len(row) - len(text)
	if *margin < 0 && text != "" && spaces > indent {
		*margin = spaces
	}
	switch {
	case *margin >= 0 && spaces >= *margin:
		return row[*margin:], true
	case strings.TrimLeft(text, " \t") == "":
		return "", true
	case text[0] == '\t':
		p.failTab()
		return "", false
	}
	p.at = start
	// YAML would drop a row of walls, "####", as a comment.
	if spaces > indent && !strings.HasPrefix(text, "# ") {
		p.failSyntax(p.line, "the line is indented less than the first line of its block",
			`indent every line alike; if the first must start with spaces, give the margin, as in "|2"`)
	}
	return "", false
}
