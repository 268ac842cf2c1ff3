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

// findCommonFacts takes the facts that the rules read from any tree, since the prelude declares them for all.
// An old replay's prelude lacks some, which then have no value.
func (v *Vocabulary) findCommonFacts(stock treefile.Loaded) {
	flags := map[string]*value.Value[bool]{"captain": &v.captain, "keen_eyed": &v.keenEyed, "trusting": &v.trusting}
	for _, f := range stock.Facts {
		if leader, isGuard := f.Value.(value.Value[fact.ID]); isGuard && f.Name == "leader" {
			v.leader = leader
		}
		if flag, isFlag := f.Value.(value.Value[bool]); isFlag && flags[f.Name] != nil {
			*flags[f.Name] = flag
		}
	}
}
