package inspect

import (
	"cmp"
	"slices"
	"strings"

	"tiptoe/ai/fact"
	"tiptoe/game/sim/words"
	"tiptoe/sense"
)

// Fact is a fact or a message in words.
type Fact struct {
	Name, Value string
	// About is what its file says of it. Unset says that the value is its default, or that it has none.
	About string
	Unset bool
}

// Facts is all that a guard's tree can know, but for what [Guard.Percepts] tells better.
type Facts struct {
	// Declared are those of its tree files, and Game the rest. Shared ones come last in each.
	Declared, Messages, Game []Fact
}

// Facts lists the guard's facts and messages.
func (g *Guard) Facts() (all Facts) {
	m := g.match
	own, shared := m.Facts.Describe(g.ID), m.Facts.Describe(fact.ID{})
	own = slices.DeleteFunc(own, func(e fact.Entry) bool {
		return slices.ContainsFunc(m.Senses.Senses(), func(s *sense.Sense) bool { return e.Name == s.Percepts().Name() || e.Name == s.Traces().Name() })
	})
	shared = slices.DeleteFunc(shared, func(e fact.Entry) bool { return e.Name == m.Edits.Name() })
	spec, _ := m.Guards.Spec(g.Number)
	var declaredShared []Fact
	for _, declared := range m.Guards.Library().TreeOf(&spec).Facts {
		stored, list, name := &own, &all.Declared, declared.Name
		if declared.Shared {
			stored, list, name = &shared, &declaredShared, name+sharedSuffix
		}
		text := declared.Value.Text(g.ID)
		f := Fact{Name: name, Value: cmp.Or(withNames(m, text), "not set"), About: declared.About, Unset: true}
		if at := slices.IndexFunc(*stored, func(e fact.Entry) bool { return e.Name == declared.Name }); at >= 0 {
			f.Unset = text == "" || (*stored)[at].Value != text
			*stored = slices.Delete(*stored, at, at+1)
		}
		// The game's own files declare facts that most guards never get.
		if !f.Unset || !m.Guards.Library().IsShipped(declared.File) {
			*list = append(*list, f)
		}
	}
	all.Declared = append(all.Declared, declaredShared...)
	for _, e := range own {
		if name, told := strings.CutPrefix(e.Name, words.MessagePrefix); told {
			all.Messages = append(all.Messages, Fact{Name: name, Value: withNames(m, e.Value)})
		} else {
			all.Game = append(all.Game, Fact{Name: e.Name, Value: withNames(m, e.Value)})
		}
	}
	for _, e := range shared {
		all.Game = append(all.Game, Fact{Name: e.Name + sharedSuffix, Value: withNames(m, e.Value)})
	}
	return all
}

const sharedSuffix = " (shared)"
