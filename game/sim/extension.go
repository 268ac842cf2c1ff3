package sim

import (
	"tiptoe/game/sim/guard"
	"tiptoe/game/sim/prop"
	"tiptoe/levels"
)

// Extension adds to the game from Go: kinds of thing, and words for tree files.
type Extension struct {
	// Name tells it from others in messages and in replays.
	Name   string
	Things []Thing
	// Words, if set, is called once for each match, to add tasks, conditions and values.
	Words func(*Vocabulary)
}

// Vocabulary is what an extension adds its words to.
type Vocabulary = guard.Vocabulary

// Thing is a kind of thing: how level files write it, and its rules. It is drawn as its mark.
type Thing struct {
	Type  levels.ThingType
	Rules prop.Kind
}

// Extensions is all those of a program.
type Extensions []Extension

// ThingTypes returns what [levels.Options] needs to load their things.
func (all Extensions) ThingTypes() (types []levels.ThingType) {
	for _, e := range all {
		for _, thing := range e.Things {
			types = append(types, thing.Type)
		}
	}
	return types
}

// LevelOptions returns the options that load a level with their things.
func (all Extensions) LevelOptions(seed uint64, guards int) levels.Options {
	return levels.Options{Seed: seed, Guards: guards, Things: all.ThingTypes()}
}

// Kinds returns the built-in kinds and theirs.
func (all Extensions) Kinds() levels.Kinds {
	kinds := levels.BuiltInKinds()
	kinds.Things = append(kinds.Things, all.ThingTypes()...)
	return kinds
}

func (all Extensions) rules() map[levels.ThingKind]*prop.Kind {
	rules := map[levels.ThingKind]*prop.Kind{}
	for _, e := range all {
		for i := range e.Things {
			rules[e.Things[i].Type.Kind] = &e.Things[i].Rules
		}
	}
	return rules
}

func (all Extensions) addWords(v *Vocabulary) {
	for _, e := range all {
		if e.Words != nil {
			e.Words(v)
		}
	}
}
