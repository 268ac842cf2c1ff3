package guard

import (
	"tiptoe/ai/fact"
	"tiptoe/ai/tree/treefile"
	"tiptoe/ai/tree/value"
	"tiptoe/levels"
)

// KindWords lists the words by which a tree can pick guards out: anyone, the sides and the kinds.
func (v *Vocabulary) KindWords() []string {
	words := []string{"anyone", string(levels.Garrison), string(levels.Civilians), string(levels.Intruders)}
	for _, kind := range v.Sys.Kinds.Guards {
		words = append(words, string(kind.Kind))
	}
	return words
}

// IsKind returns whether a thing is a guard that one of the [Vocabulary.KindWords] covers.
func (v *Vocabulary) IsKind(word string) func(fact.ID) bool {
	return func(id fact.ID) bool {
		if !v.Sys.Facts.Alive(id) || v.Roster.Number(id) < 0 {
			return false
		}
		kind := v.Roster.Type(id)
		return word == "anyone" || word == string(kind.Kind) || word == string(kind.Side)
	}
}

// LeaderOf returns the guard that a guard's fact "leader" names, or nobody.
func (v *Vocabulary) LeaderOf(id fact.ID) fact.ID {
	leader, _ := v.leader.Peek(id)
	return leader
}

// findLeader takes that fact from any tree, since the prelude declares it for all.
func (v *Vocabulary) findLeader(stock treefile.Loaded) {
	for _, f := range stock.Facts {
		if leader, isGuard := f.Value.(value.Value[fact.ID]); isGuard && f.Name == "leader" {
			v.leader = leader
		}
	}
}
