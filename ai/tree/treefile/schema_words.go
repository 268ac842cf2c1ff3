package treefile

import (
	"fmt"
	"slices"
	"strings"

	"tiptoe/ai/yamldoc/schema"
)

// completing is any text, or a number that YAML cut out of a call, with some words offered for it.
func completing(lists ...[]Entry) *schema.Schema {
	s := schema.Either(schema.Of("string", "number", "boolean"))
	for _, e := range slices.Concat(lists...) {
		var blanks []string
		for _, p := range e.Params {
			if !p.Optional {
				blanks = append(blanks, fmt.Sprintf("${%d:%s}", len(blanks)+1, p.Name))
			}
		}
		if len(blanks) == 0 {
			s.AnyOf = append(s.AnyOf, schema.Enum(e.Name).Help(e.help()))
		} else {
			s.Snippets = append(s.Snippets, schema.Snippet{Label: e.Usage(), Description: e.Doc, Body: e.Name + "(" + strings.Join(blanks, ", ") + ")"})
		}
	}
	return s
}

func (e Entry) help() string { return e.Usage() + "\n\n" + e.Doc }

// calls is a map of some keys, of words with their arguments, and of names that files define.
func calls(ks keys, words []Entry) *schema.Schema {
	s := object(ks)
	s.MinKeys, s.Others = 1, &schema.Others{Value: schema.Ref("arguments")}
	for _, e := range words {
		s.Properties[e.Name] = e.arguments().Help(e.help())
	}
	return s
}

// arguments is what may follow the word as a key.
func (e Entry) arguments() *schema.Schema {
	byName, inOrder := object(nil), schema.Array(schema.Ref("plain"), 0)
	inOrder.MaxItems = new(len(e.Params))
	for _, p := range e.Params {
		if byName.Properties[p.Name] = p.schema().Help(p.String()); !p.Optional {
			byName.Required = append(byName.Required, p.Name)
		}
	}
	s := schema.Either(byName, inOrder)
	if len(e.Params) > 0 {
		s.AnyOf = append(s.AnyOf, e.Params[0].schema())
	}
	if len(byName.Required) == 0 {
		s.AnyOf = append(s.AnyOf, schema.Of("null"))
	}
	return s
}

func (p Param) schema() *schema.Schema {
	switch {
	case p.Type == durationParam || p.Type == countParam || p.Type == numberParam:
		return schema.Ref(p.Type)
	case len(p.Choices) > 0: // A subtree's parameter may stand for one.
		return schema.Either(schema.Enum(p.Choices...), schema.Ref("scalar"))
	}
	return schema.Ref("plain")
}
