package yamldoc

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"unicode"
)

// The library follows YAML 1.1, and refuses or misreads some of what YAML 1.2,
// JSON and people write. Such a character is masked as maskPrefix and six
// hexadecimal digits, which are harmless anywhere, and restored after parsing.
const (
	maskPrefix = "Z_-"
	maskLength = len(maskPrefix) + 6
	// gap parts a bracket or comma from the colon or tag before it, as in {at:[1, 2]} and [!sees].
	gap = "\t  \t \t"
	// commaMask is the short mask of a [hiddenComma], of which there may be millions.
	commaMask = '\u07ff'
)

type masker struct{ out strings.Builder }

func (m *masker) full() bool { return m.out.Len() > MaxBytes+MaxBytes/2 }

func (m *masker) write(r rune, mask bool) {
	switch {
	case r == hiddenComma && !mask:
		m.out.WriteRune(commaMask)
	case mask || r == commaMask || r < ' ' && r != '\t' || 0x7f <= r && r < 0xa0 || r == '\u2028' || r == '\u2029' || r == 0xfffe || r == 0xffff:
		fmt.Fprintf(&m.out, "%s%06x", maskPrefix, r)
	default:
		m.out.WriteRune(r)
	}
}

// writeRow masks a row of a block of text. Rows do not count toward [MaxValues],
// so their quotes are masked too, lest one end a string and let values in.
func (m *masker) writeRow(row string) {
	for i, r := range row {
		if !m.full() {
			m.write(r, r == '"' || r == '\'' || r == '\t' || strings.HasPrefix(row[i:], maskPrefix))
		}
	}
}

// writeLine masks any other line. inFlow says that it has a list or map in brackets.
func (m *masker) writeLine(line string, inFlow bool) {
	var inAnchor, inTag, escaped bool
	var previous rune // The last one that is not a space.
	for i, r := range line {
		if m.full() {
			return
		}
		rest := line[i:]
		if inTag && (r == ',' || r == ']' || r == '}') || inFlow && i > 0 && line[i-1] == ':' && strings.ContainsRune("[]{},", r) {
			m.out.WriteString(gap)
		}
		inTag = r == '!' || inTag && !strings.ContainsRune(" ,]}", r)
		inAnchor = r == '&' || r == '*' || inAnchor && (unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune("._-", r))
		switch {
		case r == '!' && (rest == "!" || rest[1] == ' '): // The library would drop a lone "!".
			m.out.WriteRune(r)
			m.write(0, true)
		case r == ':': // The second of {text: :)}.
			m.write(r, inFlow && strings.ContainsRune("[{,:", previous) && len(rest) > 1 && rest[1] != ' ')
		case r == '\\': // JSON's \/ and \ud83d.
			m.write(r, !escaped && (strings.HasPrefix(rest, `\/`) || strings.HasPrefix(rest, `\ud`) || strings.HasPrefix(rest, `\uD`)))
		default: // The library ends a value at the "?" of {text: Who?}.
			m.write(r, r == '?' || inAnchor && (r == '.' || r > unicode.MaxASCII) || strings.HasPrefix(rest, maskPrefix))
		}
		if escaped = r == '\\' && !escaped; r != ' ' {
			previous = r
		}
	}
}

// unmask restores a scalar. In double quotes, a masked backslash starts one of JSON's escapes.
func unmask(text string, doubleQuoted bool) string {
	const backslash = maskPrefix + "00005c"
	text = strings.ReplaceAll(strings.ReplaceAll(text, gap, ""), string(commaMask), ",")
	var out strings.Builder
	for at := strings.Index(text, maskPrefix); at >= 0 && at+maskLength <= len(text); at = strings.Index(text, maskPrefix) {
		code, _ := strconv.ParseUint(text[at+len(maskPrefix):at+maskLength], 16, 32)
		out.WriteString(text[:at])
		text = text[at+maskLength:]
		switch pair := text[:min(len(text), len("ud83d"+backslash+"ude00"))]; {
		case code == 0, code == '\\' && doubleQuoted && strings.HasPrefix(text, "/"):
		case code == '\\' && doubleQuoted:
			if !strings.HasPrefix(pair[min(len(pair), len("ud83d")):], backslash+"u") {
				pair = pair[:min(len(pair), len("ud83d"))]
			}
			decoded := string(unicode.ReplacementChar)
			_ = json.Unmarshal([]byte(`"\`+strings.Replace(pair, backslash, `\`, 1)+`"`), &decoded)
			out.WriteString(decoded)
			text = text[len(pair):]
		default:
			out.WriteRune(rune(code))
		}
	}
	if out.Len() == 0 {
		return text
	}
	return out.String() + text
}
