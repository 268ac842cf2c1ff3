package treefile

import (
	"strings"

	"tiptoe/ai/fact"
)

// Assignment returns a function that gives a fact, own or shared, a value written as an argument is.
// declared is false if the tree's files have no such fact, as with the zero Loaded.
func (l Loaded) Assignment(name, text string) (set func(fact.ID), declared bool, err error) {
	if l.loader == nil {
		return nil, false, nil
	}
	d := l.loader.find(factSort, strings.ToLower(name), fileScope(l.file), false)
	if d == nil || d.fact == nil {
		return nil, false, nil
	}
	at := site{&scope{noDefinitions: true, levelFirst: true}, 0}
	from, err := l.loader.values.read(argument{text: text, at: at}, paramOf(d.name, d.fact.Type), &effects{})
	if err != nil {
		return nil, true, err
	}
	assign := d.fact.Value.Assign(from)
	return func(agent fact.ID) { assign(agent) }, true, nil
}
