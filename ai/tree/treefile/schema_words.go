package treefile

import (
	"fmt"
	"slices"
	"strings"
)

// completing is any text, or a number that YAML cut out of a call, with some words offered for it.
func completing(lists ...[]Entry) *schema {
	s := either(ofType("string", "number", "boolean"))
	for _, e := range slices.Concat(lists...) {
		var blanks []string
		for _, p := range e.Params {
			if !p.Optional {
				blanks = append(blanks, fmt.Sprintf("${%d:%s}", len(blanks)+1, p.Name))
			}
		}
		if len(blanks) == 0 {
			s.AnyOf = append(s.AnyOf, &schema{Enum: []string{e.Name}, Description: e.help()})
		} else {
			s.Snippets = append(s.Snippets, snippet{e.Usage(), e.Doc, e.Name + "(" + strings.Join(blanks, ", ") + ")"})
		}
	}
	return s
}

func (e Entry) help() string { return e.Usage() + "\n\n" + e.Doc }

// calls is a map of some keys, of words with their arguments, and of names that files define.
func calls(ks keys, words []Entry) *schema {
	s := object(ks)
	s.MinKeys, s.Additional = 1, ref("arguments")
	for _, e := range words {
		s.Properties[e.Name] = described(e.help(), e.arguments())
	}
	return s
}

// arguments is what may follow the word as a key.
func (e Entry) arguments() *schema {
	byName, inOrder := object(nil), listOf(ref("plain"))
	inOrder.MaxItems = new(len(e.Params))
	for _, p := range e.Params {
		if byName.Properties[p.Name] = described(p.String(), p.schema()); !p.Optional {
			byName.Required = append(byName.Required, p.Name)
		}
	}
	s := either(byName, inOrder)
	if len(e.Params) > 0 {
		s.AnyOf = append(s.AnyOf, e.Params[0].schema())
	}
	if len(byName.Required) == 0 {
		s.AnyOf = append(s.AnyOf, ofType("null"))
	}
	return s
}

func (p Param) schema() *schema {
	switch {
	case p.Type == durationParam || p.Type == countParam || p.Type == numberParam:
		return ref(shape(p.Type))
	case len(p.Choices) > 0: // A subtree's parameter may stand for one.
		return either(&schema{Enum: p.Choices}, ref("scalar"))
	}
	return ref("plain")
}
