package treefile

import (
	"cmp"

	"tiptoe/ai/fact"
	"tiptoe/ai/pose"
	"tiptoe/ai/query"
	"tiptoe/ai/tree"
	"tiptoe/ai/tree/value"
)

// Game is what a game lends to its tree files. Facts and Trees are required.
type Game struct {
	Facts *fact.Store
	Trees *tree.Scheduler
	// Poses lets an agent or a thing stand for a place.
	Poses *pose.Table
	// Queries lets files define queries.
	Queries *query.System
	// AgentWord is another name for the type agent, such as "guard". Messages use it.
	AgentWord string
	// Level has the names that are neither a file's nor the game's.
	Level Level
	// Prelude is a file that every other includes without saying so. Files can
	// replace its facts and queries, and its subtrees and conditions count as words.
	Prelude File
	// IsStock reports whether a file came with the game. There a word keeps its
	// meaning, whatever a user's file defines, and less is warned of.
	IsStock func(file string) bool
	// Sends are the messages that the game itself sends, in lower case.
	Sends []string
}

// File is a tree file's name and UTF-8 text.
type File struct {
	Name string
	Text []byte
}

// Level resolves the names that a level gives to its places, agents and things.
// It is asked while files load.
type Level interface {
	// Find returns what a name stands for. The name is as written.
	Find(name string) (value.Any, bool)
	// Names lists the names, for suggestions.
	Names() []string
}

// Serve gives files their facts, their queries and the words that go with them.
// Call it once, before any file is loaded.
func (r *Registry) Serve(g Game) {
	if g.Facts == nil || g.Trees == nil || r.facts != nil {
		panic("treefile: call Serve once, with the game's Facts and Trees")
	}
	r.game, r.facts = g, value.NewFacts(g.Facts)
	addFactWords(r)
	addSocketWords(r)
}

func (g *Game) isStock(file string) bool {
	return file == g.Prelude.Name || g.IsStock != nil && g.IsStock(file)
}

// typeName is a type as the game's files call it.
func (g *Game) typeName(t value.Type) string {
	if t == value.AgentType {
		return cmp.Or(g.AgentWord, string(t))
	}
	return string(t)
}

// typeNames are the names that a fact's type can have.
func (g *Game) typeNames() (names []string) {
	for _, t := range value.Types() {
		names = append(names, string(t))
	}
	if g.AgentWord != "" {
		names = append(names, g.AgentWord)
	}
	return names
}
