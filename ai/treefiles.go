package ai

import (
	"errors"
	"maps"
	"slices"

	"tiptoe/ai/dice"
	"tiptoe/ai/fact"
	"tiptoe/ai/nav/navwords"
	"tiptoe/ai/query/querywords"
	"tiptoe/ai/slot/slotwords"
	"tiptoe/ai/tree"
	"tiptoe/ai/tree/treefile"
	"tiptoe/sense/sensewords"
)

// treeFiles is the vocabulary, and the trees that were loaded with it.
type treeFiles struct {
	words  *treefile.Registry
	rolls  dice.Source
	loaded []treefile.Loaded
	// replaced says which tree now stands for an earlier one. It is never changed in place.
	replaced map[*tree.Tree]*tree.Tree
}

// Words returns the vocabulary of tree files, to which the game adds its own. It starts
// with the words for facts, queries, slots and senses, and go_to and go_after. Call it before the first snapshot.
func (s *Systems) Words() *treefile.Registry {
	f := &s.files
	if f.words != nil {
		return f.words
	}
	f.words, f.rolls = treefile.NewRegistry(), dice.New(s.Seed)
	Keep(s, &f.rolls)
	f.words.Serve(treefile.Game{Facts: s.Facts, Trees: s.Trees, Poses: s.Poses, Queries: s.Queries})
	f.words.Roll(func(fact.ID) (float32, error) { return f.rolls.Float(), nil })
	place := querywords.World{SightMap: s.walls}
	if s.Nav != nil {
		place.Crowd = s.Nav
		navwords.Add(f.words, s.Nav)
		addMoves(f.words, s.Nav)
	}
	querywords.Add(f.words, place)
	if s.Slots != nil {
		slotwords.Add(f.words, s.Slots)
	}
	if s.Senses != nil {
		sensewords.Add(f.words, s.Senses)
		addCount(f.words, s.Senses)
	}
	return f.words
}

// LoadTree is [treefile.Registry.Load] with [Systems.Words]. It remembers the file, for [Systems.LoadedOf].
func (s *Systems) LoadTree(file string, text []byte, open treefile.Opener) (treefile.Loaded, error) {
	loaded, err := s.Words().Load(file, text, open)
	if err == nil {
		s.files.loaded = append(s.files.loaded, loaded)
	}
	return loaded, err
}

// AllLoaded lists the trees from [Systems.LoadTree] that have not been replaced.
func (s *Systems) AllLoaded() []treefile.Loaded {
	return slices.DeleteFunc(slices.Clone(s.files.loaded), func(l treefile.Loaded) bool { return s.CurrentTree(l.Tree) != l.Tree })
}

// LoadedOf returns the file of an agent's tree, if that came from [Systems.LoadTree].
func (s *Systems) LoadedOf(agent fact.ID) (treefile.Loaded, bool) {
	runs := s.Trees.TreeOf(agent)
	for _, loaded := range slices.Backward(s.files.loaded) {
		if loaded.Tree == runs {
			return loaded, true
		}
	}
	return treefile.Loaded{}, false
}

// Condition compiles text in the words of an agent's tree file, to be asked from outside the tree.
func (s *Systems) Condition(agent fact.ID, text string) (*tree.Probe, error) {
	loaded, found := s.LoadedOf(agent)
	if !found {
		return nil, errors.New("a condition needs the words of a tree file, and this tree was not loaded from one")
	}
	return loaded.Condition(text, "", 0)
}

// ReplaceTree starts every agent that runs one tree afresh on another, between ticks. It outlasts going back in time.
func (s *Systems) ReplaceTree(old, next *tree.Tree) {
	s.record(func() {
		old := s.CurrentTree(old)
		replaced := map[*tree.Tree]*tree.Tree{old: next}
		maps.Copy(replaced, s.files.replaced)
		for first, latest := range replaced {
			if latest == old {
				replaced[first] = next
			}
		}
		delete(replaced, next)
		s.files.replaced = replaced
		for _, id := range s.AllAgents() {
			if s.Trees.TreeOf(id) == old {
				s.Trees.Attach(id, next)
			}
		}
	}, true)
}

// CurrentTree returns the tree that has replaced one, or else the same.
func (s *Systems) CurrentTree(t *tree.Tree) *tree.Tree {
	if next, replaced := s.files.replaced[t]; replaced {
		return next
	}
	return t
}
