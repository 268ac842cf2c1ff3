package sim

import (
	"errors"
	"fmt"
	"slices"

	"tiptoe/ai/tree/treefile"
	"tiptoe/levels"
)

// Check returns an error if an extension has no name of its own, or adds a word or a kind that is taken.
func (all Extensions) Check() error {
	for i, e := range all {
		if e.Name == "" || slices.ContainsFunc(all[:i], func(other Extension) bool { return other.Name == e.Name }) {
			return fmt.Errorf("extension %d has the name %q, which is empty or taken; give it a Name of its own", i+1, e.Name)
		}
		if err := checkAddition(all[:i], all[:i+1]); err != nil {
			return fmt.Errorf("extension %q: %w", e.Name, err)
		}
	}
	return nil
}

// TreeSchema returns a JSON Schema for tree files with the game's words and theirs.
func (all Extensions) TreeSchema() ([]byte, error) {
	m, err := all.blankMatch()
	if err != nil {
		return nil, err
	}
	return m.Guards.Vocabulary.Schema(), nil
}

// checkAddition compares the game with and without one more extension.
func checkAddition(without, with Extensions) error {
	before, err := without.blankMatch()
	if err != nil {
		return err
	}
	old, taken := before.Guards.Vocabulary.Entries(), map[string]string{}
	for _, kind := range before.Kinds.Guards {
		for _, d := range before.Guards.Library().TreeOf(&levels.Guard{Kind: kind.Kind}).Definitions {
			taken[d.Name] = d.Sort
		}
	}
	for _, word := range old {
		taken[word.Name] = word.Sort
	}
	// The words are listed as they are added, since a clash may keep the game's own trees from loading.
	var words []treefile.Entry
	_, err = slices.Concat(with, Extensions{{Words: func(v *Vocabulary) { words = v.Entries() }}}).blankMatch()
	for _, word := range words {
		isOld := func(o treefile.Entry) bool { return o.Sort == word.Sort && o.Name == word.Name && o.Doc == word.Doc }
		if sort, clashes := taken[word.Name]; clashes && !slices.ContainsFunc(old, isOld) {
			return fmt.Errorf("%q is the name of a %s already; give the %s another", word.Name, sort, word.Sort)
		}
	}
	return err
}

// blankMatch sets up an empty room. A registry panics with a message at a bad or taken name, which becomes the error.
func (all Extensions) blankMatch() (m *Match, err error) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case string:
			err = errors.New(cause)
		default:
			panic(cause)
		}
	}()
	level, err := levels.Parse("its things", []byte("map: |\n  P"), nil, all.LevelOptions(0, levels.OwnGuards))
	if err != nil {
		return nil, err
	}
	return newEmpty(level, Options{Extensions: all})
}
