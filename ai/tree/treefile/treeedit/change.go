package treeedit

import (
	"errors"
	"slices"
	"strings"

	"tiptoe/ai/tree/treefile"
	"tiptoe/ai/yamldoc"
	"tiptoe/ai/yamldoc/yamledit"
)

var errNothingLeft = errors.New("nothing would be left of the node; remove it instead")

func (f *file) setBody(a address, text string) error {
	s, err := find(f.Document, a)
	switch key := strings.ToLower(text); {
	case err != nil:
		return err
	case s.isTangled():
		return yamledit.ErrTangled
	case text == s.Call && s.Composite == "", key == s.Composite && key != "":
		return nil
	case text == "" && len(s.Modifiers) == 0:
		return errNothingLeft
	case text == "":
		return f.Remove(s.span, s.body(), 1)
	case treefile.IsComposite(key):
		return f.setComposite(a, s, key)
	}
	if argument, ok := soleArgument(text); ok && nameIn(text) == s.Key && s.holder().span.Kind == yamldoc.Scalar {
		return f.replace(s.holder(), yamledit.Text(argument)) // It stays "say: Halt".
	}
	if len(s.Modifiers) == 0 && s.Key != "do" {
		return f.replace(s, yamledit.Text(text))
	}
	return f.replaceBody(a, "do", yamledit.Text(text))
}

// soleArgument returns the argument of a call that has only one, if that means the same after a colon.
func soleArgument(call string) (string, bool) {
	_, rest, _ := strings.Cut(call, "(")
	argument, closed := strings.CutSuffix(rest, ")")
	argument = strings.TrimSpace(argument)
	return argument, closed && argument != "" && !strings.ContainsAny(argument, `,()[]{}="#:`) && argument[0] != '\''
}

func (f *file) setComposite(a address, s slot, key string) error {
	children := yamledit.List()
	switch {
	case s.span.Kind == yamldoc.List:
		return f.replace(s, yamledit.Map(pair(key, f.value(s))))
	case s.span.Kind == yamldoc.Scalar:
		return f.wrap(a, key)
	case s.Composite != "":
		return f.Rename(s.span, s.body(), key)
	case s.Call != "":
		children = under(key, yamledit.Text(s.Call))
	}
	return f.replaceBody(a, key, children)
}

func (f *file) setModifier(a address, key, text string) error {
	s, err := find(f.Document, a)
	if err != nil || text == s.Modifier(key) {
		return err
	}
	v, index := modifierValue(key, text), yamledit.Find(s.span, key)
	switch {
	case s.isTangled():
		return yamledit.ErrTangled
	case s.span.Kind != yamldoc.Map:
		return f.replace(s, yamledit.Map(pair(key, v), pair("do", f.value(s))))
	case index < 0:
		return f.Insert(s.span, modifierIndex(s.span, key), key, v)
	case text != "":
		return f.Replace(s.span, index, 1, v)
	case len(s.span.Entries) == 1:
		return errNothingLeft
	case len(s.span.Entries) == 2 && s.Key == "do" && (s.Call != "" || s.inList() && s.holder().span.Kind == yamldoc.List):
		return f.replace(s, f.value(s.holder()))
	}
	return f.Remove(s.span, index, 1)
}

// modifierValue reads text as it is, but for a list of states.
func modifierValue(key, text string) yamledit.Value {
	if key == "state" && strings.HasPrefix(text, "[") {
		if d, err := yamledit.Open("", []byte(text)); err == nil && d.Root.Bracketed && d.Root.End == len(text) {
			return d.Copy(d.Root)
		}
	}
	return yamledit.Text(text)
}

// modifierIndex is where a new modifier goes: after those that wrap it.
func modifierIndex(node *yamldoc.Span, key string) (index int) {
	order := treefile.Modifiers()
	for _, outer := range order[:slices.Index(order, key)] {
		index = max(index, yamledit.Find(node, outer)+1)
	}
	return index
}
