package treefile

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"tiptoe/ai/tree/value"
	"tiptoe/ai/yamldoc"
)

const maxName = 64

var (
	// tilePattern is a place as a level writes it.
	tilePattern = regexp.MustCompile(`^\[\s*(-?[0-9.]+)\s*,\s*(-?[0-9.]+)\s*\]`)
	// termPattern is a name, a number or a time.
	termPattern = regexp.MustCompile(`^(?i:[0-9]+ +ticks?\b|-?[\pL\pN_.]+)`)
)

func isNameByte(b byte) bool {
	return b == '_' || '0' <= b && b <= '9' || 'a' <= b && b <= 'z' || 'A' <= b && b <= 'Z'
}

// isName reports whether lower-case text can be written as a name.
func isName(text string) bool {
	s := scanner{text}
	return text != "" && len(text) <= maxName && s.word() == text && text != "and" && text != "or" && text != "not"
}

// scanner reads calls and expressions. It holds the text that is left.
type scanner struct{ rest string }

func (s *scanner) skipSpace() { s.rest = strings.TrimLeftFunc(s.rest, unicode.IsSpace) }

// symbol takes the given punctuation if it comes next.
func (s *scanner) symbol(text string) (found bool) {
	s.skipSpace()
	s.rest, found = strings.CutPrefix(s.rest, text)
	return found
}

// word takes the name that comes next, if any, in lower case.
func (s *scanner) word() string {
	s.skipSpace()
	end := 0
	for end < len(s.rest) && end <= maxName && isNameByte(s.rest[end]) {
		end++
	}
	word := s.rest[:end]
	s.rest = s.rest[end:]
	return strings.ToLower(word)
}

// keyword takes the given word if it comes next.
func (s *scanner) keyword(word string) bool {
	ahead := *s
	if ahead.word() != word {
		return false
	}
	*s = ahead
	return true
}

func (s *scanner) expected(what string) error {
	found := "the end"
	if s.skipSpace(); s.rest != "" {
		found = fmt.Sprintf("%q", yamldoc.Clip(s.rest))
	}
	return &yamldoc.Error{
		Cause:  "expected " + what + " but found " + found,
		Remedy: "write name or name(a, b), and put it in quotes if it has a comma and stands inside [] or {}, as in " + `'name("a, b")'`,
	}
}

// quoted takes text in quotes if that comes next.
func (s *scanner) quoted() (text string, found bool, err error) {
	for _, quote := range []string{`"`, `'`} {
		if s.symbol(quote) {
			var closed bool
			if text, s.rest, closed = strings.Cut(s.rest, quote); !closed {
				err = s.expected("a closing quote")
			}
			return text, true, err
		}
	}
	return "", false, nil
}

// take takes some bytes.
func (s *scanner) take(n int) (text string) {
	text, s.rest = s.rest[:n], s.rest[n:]
	return text
}

// term takes one side of a comparison: a literal, or a name with any arguments and fields.
func (s *scanner) term(at site) (argument, error) {
	if text, found, err := s.quoted(); found {
		return argument{text: text, quoted: true, at: at}, err
	}
	if tile := tilePattern.FindString(s.rest); tile != "" {
		return argument{text: s.take(len(tile)), at: at}, nil
	}
	start := s.rest
	if s.take(len(termPattern.FindString(s.rest))) == "" {
		return argument{}, s.expected("a name")
	}
	if ahead := *s; ahead.symbol("(") {
		if _, err := ahead.arguments(at); err != nil {
			return argument{}, err
		}
		if *s = ahead; strings.HasPrefix(s.rest, ".") {
			s.take(len(termPattern.FindString(s.rest)))
		}
	}
	return argument{text: start[:len(start)-len(s.rest)], at: at}, nil
}

// operator takes the sign of a comparison if one comes next.
func (s *scanner) operator() (sign string, o value.Operator, err error) {
	for _, known := range []struct {
		sign string
		o    value.Operator
	}{{"<=", value.AtMost}, {">=", value.AtLeast}, {"==", value.Equal}, {"!=", value.NotEqual}, {"<", value.Less}, {">", value.Greater}} {
		if s.symbol(known.sign) {
			return known.sign, known.o, nil
		}
	}
	if s.symbol("=") {
		err = mistake(0, `"=" compares nothing`, `write "=="`)
	}
	return "", 0, err
}

func (s *scanner) end(expected string) error {
	if s.skipSpace(); s.rest != "" {
		return s.expected(expected)
	}
	return nil
}
