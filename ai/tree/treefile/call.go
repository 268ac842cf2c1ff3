package treefile

import (
	"fmt"
	"strings"

	"tiptoe/ai/yamldoc"
)

// Bounds on what is read of a call that could never be right.
const (
	maxArguments = 64
	maxName      = 64
)

// call is a name with its arguments, however it was written.
type call struct {
	name      string // in lower case
	arguments []argument
}

type argument struct{ name, text string }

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

func (s *scanner) skipSpace() { s.rest = strings.TrimLeft(s.rest, " \t\n") }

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

func (s *scanner) end(expected string) error {
	if s.skipSpace(); s.rest != "" {
		return s.expected(expected)
	}
	return nil
}

// call reads name or name(a, key=b).
func (s *scanner) call() (call, error) {
	before := *s
	c := call{name: s.word()}
	if !isName(c.name) {
		return c, before.expected("a name")
	}
	if !s.symbol("(") || s.symbol(")") {
		return c, nil
	}
	for len(c.arguments) < maxArguments {
		arg, err := s.argument()
		if err != nil {
			return c, err
		}
		if c.arguments = append(c.arguments, arg); !s.symbol(",") {
			break
		}
	}
	if !s.symbol(")") {
		return c, s.expected(`")"`)
	}
	return c, nil
}

func (s *scanner) argument() (arg argument, err error) {
	ahead := *s
	if name := ahead.word(); name != "" && ahead.symbol("=") {
		arg.name, *s = name, ahead
	}
	for _, quote := range []string{`"`, `'`} {
		if s.symbol(quote) {
			var closed bool
			if arg.text, s.rest, closed = strings.Cut(s.rest, quote); !closed {
				err = s.expected("a closing quote")
			}
			return arg, err
		}
	}
	end := strings.IndexAny(s.rest, ",()")
	if end < 0 {
		end = len(s.rest)
	}
	if arg.text, s.rest = strings.TrimSpace(s.rest[:end]), s.rest[end:]; arg.text == "" {
		err = s.expected("an argument")
	}
	return arg, err
}

// readCall reads a call that is text, or a map whose one key is the name.
func readCall(n *yamldoc.Node) (call, error) {
	if n.Kind == yamldoc.Map && len(n.Pairs) == 1 {
		return keyedCall(n.Pairs[0])
	}
	if n.Kind != yamldoc.Scalar {
		return call{}, wrongShape(n, "a name")
	}
	s := scanner{n.Text}
	c, err := s.call()
	if err != nil {
		return c, err
	}
	return c, s.end("nothing more")
}

// keyedCall reads "name: a", "name: [a, b]" or "name: {key: a}".
func keyedCall(pair yamldoc.Pair) (call, error) {
	c := call{name: strings.ToLower(pair.Key)}
	given := pair.Value.Pairs
	if pair.Value.Kind != yamldoc.Map {
		for _, item := range itemsOf(pair.Value) {
			given = append(given, yamldoc.Pair{Value: item})
		}
	}
	for _, p := range given[:min(len(given), maxArguments)] {
		if p.Value.Kind != yamldoc.Scalar {
			return c, wrongShape(p.Value, fmt.Sprintf("a plain value for %q", yamldoc.Clip(c.name)))
		}
		c.arguments = append(c.arguments, argument{p.Key, p.Value.Text})
	}
	return c, nil
}

// itemsOf lets one value, or none, stand where a list may.
func itemsOf(n *yamldoc.Node) []*yamldoc.Node {
	switch {
	case n == nil || n.Kind == yamldoc.Empty:
		return nil
	case n.Kind == yamldoc.List:
		return n.Items
	}
	return []*yamldoc.Node{n}
}
