package treefile

import (
	"fmt"
	"slices"
	"strings"

	"tiptoe/ai/fact"
)

// Given is a value for a fact of one agent, written as an argument is: 3, 2s,
// true, [9, 2] or a name from the level. File and Line are for its mistakes.
type Given struct {
	Name, Text string
	File       string
	Line       int
}

// Assignments are checked values for an agent's facts.
type Assignments struct{ assign []func(fact.ID) bool }

// Apply sets the facts. Call it once all that the values name exists: a place is
// taken from where its agent or thing is now. It reports whether every value was there.
func (a Assignments) Apply(agent fact.ID) (all bool) {
	all = true
	for _, assign := range a.assign {
		all = assign(agent) && all
	}
	return all
}

// With checks what a level gives to one agent that runs the tree. It is a
// mistake too if a fact still [Fact.NeedsValue], unless one of the level's
// other trees sets it.
func (l Loaded) With(given []Given, others ...Loaded) (Assignments, error) {
	var result Assignments
	var found mistakes
	for _, g := range given {
		at := site{&scope{file: g.File, noDefinitions: true, levelFirst: true}, g.Line}
		assign, err := l.assignment(g, at)
		result.assign = append(result.assign, assign)
		if found.note(err, at) != nil {
			break
		}
	}
	for _, f := range l.Facts {
		isGiven := func(g Given) bool { return strings.EqualFold(g.Name, f.Name) }
		if !f.NeedsValue() || slices.ContainsFunc(given, isGiven) || l.setsForOthers(f) ||
			slices.ContainsFunc(others, func(other Loaded) bool { return other.setsForOthers(f) }) {
			continue
		}
		remedy := fmt.Sprintf(`give it one in the level with "with: {%s: ...}", or a default, or ask has(%[1]s)`, f.Name)
		if f.Shared {
			remedy = fmt.Sprintf("give it a default, or ask has(%s)", f.Name)
		}
		_ = found.note(mistake(0, fmt.Sprintf("the fact %q is used but never has a value", f.Name), remedy), site{fileScope(f.File), f.Line})
	}
	if err := found.joined(); err != nil {
		return Assignments{}, err
	}
	return result, nil
}

func (l Loaded) assignment(g Given, at site) (func(fact.ID) bool, error) {
	d := l.loader.find(factSort, strings.ToLower(g.Name), fileScope(l.file), false)
	switch {
	case d == nil:
		return nil, unknownOr("fact", g.Name, l.loader.names(factSort), `declare it under "facts:" in `+l.file)
	case d.fact.Shared:
		return nil, mistake(0, fmt.Sprintf("the fact %q is shared, so it cannot be given to one alone", d.name), "change its value in "+d.file)
	}
	from, err := l.loader.values.read(argument{text: g.Text, at: at}, paramOf(d.name, d.fact.Type), &effects{})
	if err != nil {
		return nil, err
	}
	return d.fact.Value.Assign(from), nil
}

func (l Loaded) setsForOthers(f Fact) bool {
	return slices.ContainsFunc(l.Facts, func(own Fact) bool { return own.setsOthers && own.Declaration == f.Declaration })
}
