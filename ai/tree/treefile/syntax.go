package treefile

import (
	"slices"
	"strings"

	"tiptoe/ai/yamldoc"
)

// Syntax is a node as it is written, apart from what its names mean.
type Syntax struct {
	// Modifiers come outermost first.
	Modifiers []Modifier
	// Key is the key of the body in lower case. It is "" for a call alone, a list, and a map of only modifiers.
	Key string
	// Composite is the body key, which is "sequence" for a list and for "do". It is "" for a call.
	Composite string
	// Call is the body if that is a call, in the form name(a, b) however it is written. "do: chase" is one.
	Call string
	// Items are the children of a composite.
	Items []Item
	// Lines are those that the node itself takes, without its children.
	Lines []int
}

// Modifier is a modifier key and its value as one line of text.
type Modifier struct{ Key, Text string }

// Item is a child of a composite. It takes several entries of its list if YAML split it at its commas.
type Item struct {
	*yamldoc.Node
	First, Count int
}

// Modifiers lists the modifier keys, outermost first.
func Modifiers() []string {
	names := modifierKeys.names()
	slices.Reverse(names)
	return names
}

// IsComposite reports whether a word is a body key that takes nodes, such as "select".
func IsComposite(word string) bool { return bodyKeys.has(word) }

// SyntaxOf reads a node of a file that loads.
func SyntaxOf(n *yamldoc.Node) Syntax {
	s := Syntax{Lines: []int{n.Line}}
	switch n.Kind {
	case yamldoc.Scalar:
		s.Call = strings.TrimSpace(n.Text)
	case yamldoc.List:
		s.Composite, s.Items, s.Lines = "sequence", joinedItems(n), nil
	default:
		s.readMap(n)
	}
	return s
}

func (s *Syntax) readMap(n *yamldoc.Node) {
	for _, pair := range n.Pairs {
		key := strings.ToLower(pair.Key)
		if s.Lines = append(s.Lines, pair.Line); !modifierKeys.has(key) {
			s.readBody(key, pair)
		}
	}
	if retry := n.Get(retryKey); retry != nil && s.Key == "" && n.Get("when") == nil { // It is a subtree of that name.
		s.readBody(retryKey, yamldoc.Pair{Key: retryKey, Value: retry})
	}
	for _, key := range Modifiers() {
		switch value := n.Get(key); {
		case value == nil || key == s.Key:
		case key == "when" || key == "while":
			s.Modifiers = append(s.Modifiers, Modifier{key, conditionText(value, "")})
		default:
			s.Modifiers = append(s.Modifiers, Modifier{key, valueText(value)})
		}
	}
}

func (s *Syntax) readBody(key string, pair yamldoc.Pair) {
	switch s.Key = key; {
	case key == "do" && pair.Value.Kind == yamldoc.Scalar:
		s.Call = strings.TrimSpace(pair.Value.Text)
	case key == "do":
		s.Composite, s.Items = "sequence", joinedItems(pair.Value)
	case bodyKeys.has(key):
		s.Composite, s.Items = key, joinedItems(pair.Value)
	default:
		s.Call = callText(pair)
	}
}

// Modifier returns the text of a modifier, or "".
func (s Syntax) Modifier(key string) string {
	for _, m := range s.Modifiers {
		if m.Key == key {
			return m.Text
		}
	}
	return ""
}

// joinedItems returns the items of a list of calls, or the one that stands for such a
// list. Inside [] YAML cuts a call up at its commas, so it joins the pieces again.
func joinedItems(list *yamldoc.Node) (joined []Item) {
	for at, items := 0, itemsOf(list); at < len(items); {
		item, parts := items[at], pieces(items[at:])
		if len(parts) > 1 {
			item = &yamldoc.Node{Line: item.Line, Kind: yamldoc.Scalar, Text: strings.Join(parts, ", ")}
		}
		joined, at = append(joined, Item{item, at, len(parts)}), at+len(parts)
	}
	return joined
}

// callText writes "name: a", "name: [a, b]" or "name: {key: a}" with brackets.
func callText(pair yamldoc.Pair) string {
	use, _ := keyedCall(nil, pair)
	if len(use.arguments) == 0 {
		return pair.Key
	}
	texts := make([]string, len(use.arguments))
	for i, arg := range use.arguments {
		texts[i] = arg.text
		if read, err := parseCall("a("+arg.text+")", site{}); arg.quoted || err != nil || len(read.arguments) != 1 || read.arguments[0].text != arg.text {
			quote := `"`
			if strings.Contains(arg.text, quote) {
				quote = `'`
			}
			texts[i] = quote + arg.text + quote
		}
		if arg.name != "" {
			texts[i] = arg.name + "=" + texts[i]
		}
	}
	return pair.Key + "(" + strings.Join(texts, ", ") + ")"
}

// valueText writes the value of a modifier that is no condition.
func valueText(n *yamldoc.Node) string {
	switch {
	case len(n.Pairs) > 0:
		return callText(n.Pairs[0])
	case n.Kind != yamldoc.List:
		return n.Text
	}
	var texts []string
	for _, item := range joinedItems(n) {
		texts = append(texts, valueText(item.Node))
	}
	return "[" + strings.Join(texts, ", ") + "]"
}

// conditionText writes a condition as an expression, to stand under an operator or under "".
func conditionText(n *yamldoc.Node, under string) (text string) {
	operator, operands := "and", n
	if len(n.Pairs) > 0 {
		operator, operands = strings.ToLower(n.Pairs[0].Key), n.Pairs[0].Value
	}
	switch {
	case n.Kind == yamldoc.Scalar:
		text = strings.TrimSpace(n.Text)
		if _, err := parseCall(text, site{}); err == nil {
			return text
		}
	case operator == "not":
		return "not " + conditionText(operands, operator)
	case operator != "and" && operator != "or":
		return callText(n.Pairs[0])
	default:
		var texts []string
		for _, item := range joinedItems(operands) {
			texts = append(texts, conditionText(item.Node, operator))
		}
		text = strings.Join(texts, " "+operator+" ")
	}
	if under == "" || under == "or" {
		return text
	}
	return "(" + text + ")"
}
