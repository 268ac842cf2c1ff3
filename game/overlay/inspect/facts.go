package inspect

import (
	"cmp"
	"slices"
	"strings"

	"tiptoe/ai/fact"
	"tiptoe/sense"
)

// NotSet is the value of a fact that has none.
const NotSet = "not set"

// Fact is a fact or a message in words.
type Fact struct {
	Name, Value string
	// About is what its file says of it. Unset says that the value is its default, or that it has none.
	About         string
	Unset, Shared bool
}

// Facts is all that an agent's tree can know, but for what [Agent.Percepts] tells better.
type Facts struct {
	// Declared are those of its tree files, and Game the rest. Shared ones come last in each.
	Declared, Messages, Game []Fact
}

// Facts lists the agent's facts and messages.
func (a *Agent) Facts() (all Facts) {
	g := a.game
	own, shared := g.storedFacts(a.ID), g.storedFacts(fact.ID{})
	loaded, _ := g.Files.LoadedOf(a.ID)
	var declaredShared []Fact
	for _, declared := range loaded.Facts {
		stored, list := &own, &all.Declared
		if declared.Shared {
			stored, list = &shared, &declaredShared
		}
		text := declared.Value.Text(a.ID)
		f := Fact{Name: declared.Name, Value: cmp.Or(g.withNames(text), NotSet), About: declared.About, Unset: true, Shared: declared.Shared}
		if at := slices.IndexFunc(*stored, func(e fact.Entry) bool { return e.Name == declared.Name }); at >= 0 {
			f.Unset = text == "" || (*stored)[at].Value != text
			*stored = slices.Delete(*stored, at, at+1)
		}
		// The game's own files declare facts that most agents never get.
		if !f.Unset || !ask(g.Terms.IsStock, declared.File) {
			*list = append(*list, f)
		}
	}
	all.Declared = append(all.Declared, declaredShared...)
	for _, e := range own {
		if name, told := strings.CutPrefix(e.Name, g.Terms.MessagePrefix); told && name != e.Name {
			all.Messages = append(all.Messages, Fact{Name: name, Value: g.withNames(e.Value)})
		} else {
			all.Game = append(all.Game, Fact{Name: e.Name, Value: g.withNames(e.Value)})
		}
	}
	for _, e := range shared {
		all.Game = append(all.Game, Fact{Name: e.Name, Value: g.withNames(e.Value), Shared: true})
	}
	return all
}

// storedFacts lists a thing's facts, without the hidden ones and those of the senses.
func (g *Game) storedFacts(id fact.ID) []fact.Entry {
	return slices.DeleteFunc(g.Facts.Describe(id), func(e fact.Entry) bool {
		return slices.Contains(g.Terms.Hidden, e.Name) ||
			slices.ContainsFunc(g.senses(), func(s *sense.Sense) bool { return e.Name == s.Percepts().Name() || e.Name == s.Traces().Name() })
	})
}

func (g *Game) senses() []*sense.Sense {
	if g.Senses == nil {
		return nil
	}
	return g.Senses.Senses()
}
