package treefile

import (
	"fmt"
	"strings"

	"tiptoe/ai/yamldoc"
)

// maxArguments bounds what is read of a call or a list that could never be right.
const maxArguments = 64

// call is a name with its arguments, however it was written.
type call struct {
	name      string // in lower case
	arguments []argument
	at        site
}

// parseCall reads text that is name or name(a, key=b).
func parseCall(text string, at site) (call, error) {
	s := scanner{text}
	c := call{name: s.word(), at: at}
	if !isName(c.name) {
		return c, (&scanner{text}).expected("a name")
	}
	if s.symbol("(") {
		var err error
		if c.arguments, err = s.arguments(at); err != nil {
			return c, err
		}
	}
	return c, s.end("nothing more")
}

// arguments reads from after an opening bracket to after the closing one.
func (s *scanner) arguments(at site) (arguments []argument, err error) {
	if s.symbol(")") {
		return nil, nil
	}
	for len(arguments) < maxArguments {
		arg, err := s.argument(at)
		if err != nil {
			return nil, err
		}
		if arguments = append(arguments, arg); !s.symbol(",") {
			break
		}
	}
	if !s.symbol(")") {
		return nil, s.expected(`")"`)
	}
	return arguments, nil
}

func (s *scanner) argument(at site) (arg argument, err error) {
	arg.at = at
	ahead := *s
	if name := ahead.word(); name != "" && ahead.symbol("=") && !ahead.symbol("=") {
		arg.name, *s = name, ahead
	}
	if arg.text, arg.quoted, err = s.quoted(); arg.quoted {
		return arg, err
	}
	if arg.text = strings.TrimSpace(s.take(argumentLength(s.rest))); arg.text == "" {
		err = s.expected("an argument")
	}
	return arg, err
}

// argumentLength is how far an argument reaches: to a comma or a closing bracket
// that belongs to no call or tile inside it.
func argumentLength(text string) int {
	depth := 0
	for i := len(tilePattern.FindString(text)); i < len(text); i++ {
		switch b := text[i]; {
		case b == '(':
			depth++
		case depth == 0 && (b == ',' || b == ')'):
			return i
		case b == ')':
			depth--
		}
	}
	return len(text)
}

// readCall reads a call that is text, or a map whose one key is the name.
func readCall(from source) (call, error) {
	if from.Kind == yamldoc.Map && len(from.Pairs) == 1 {
		return keyedCall(from.scope, from.Pairs[0])
	}
	if from.Kind != yamldoc.Scalar {
		return call{}, wrongShape(from.Node, "a name")
	}
	return parseCall(from.Text, from.site())
}

// keyedCall reads "name: a", "name: [a, b]" or "name: {key: a}".
func keyedCall(in *scope, pair yamldoc.Pair) (call, error) {
	c := call{name: strings.ToLower(pair.Key), at: site{in, pair.Line}}
	given := pair.Value.Pairs
	if pair.Value.Kind != yamldoc.Map {
		for _, item := range itemsOf(pair.Value) {
			given = append(given, yamldoc.Pair{Value: item})
		}
	}
	for _, p := range given[:min(len(given), maxArguments)] {
		arg, err := plainArgument(source{in, p.Value}, c.name)
		if err != nil {
			return c, err
		}
		arg.name = p.Key
		c.arguments = append(c.arguments, arg)
	}
	return c, nil
}

// plainArgument reads the value of a key, which is text or a tile.
func plainArgument(from source, key string) (argument, error) {
	if len(from.Items) == 2 {
		if tile := "[" + from.Items[0].Text + ", " + from.Items[1].Text + "]"; tilePattern.MatchString(tile) {
			return argument{text: tile, at: from.site()}, nil
		}
	}
	if from.Kind != yamldoc.Scalar {
		return argument{}, wrongShape(from.Node, fmt.Sprintf("a plain value for %q", yamldoc.Clip(key)))
	}
	return argument{text: from.Text, quoted: from.Quoted, at: from.site()}, nil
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

// callLabel writes a call with its arguments: "visit(kitchen, 2s)".
func callLabel(name string, arguments []argument) string {
	if len(arguments) == 0 {
		return name
	}
	texts := make([]string, len(arguments))
	for i, arg := range arguments {
		texts[i] = yamldoc.Clip(arg.text)
	}
	return name + "(" + strings.Join(texts, ", ") + ")"
}
