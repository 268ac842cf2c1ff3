package build

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"tiptoe/ai/yamldoc"
	"tiptoe/levels/spec"
)

// MaxKinds is the most kinds of guard that a level may define.
const MaxKinds = 256

var kindWord = regexp.MustCompile(`^\pL[\pL\pM\pN _-]{0,63}$`)

// Kinds adds the kinds of guard that a file defines to the level's catalogue.
type Kinds struct {
	// BuiltIn is set for the game's own file, whose trees are the game's and whose kinds no level saves.
	BuiltIn bool
	// Folder is where the file lies, relative to the level. It names its trees from there.
	Folder string

	level *spec.Level
	log   *Log
	words *Words
	trees treeLoader
}

// withDefaults completes what a kind's entry leaves zero and cannot be.
func withDefaults(t spec.GuardType) spec.GuardType {
	t.Speed, t.Side, t.Look.Figure = cmp.Or(t.Speed, 1), cmp.Or(t.Side, spec.Garrison), cmp.Or(t.Look.Figure, spec.GuardFigure)
	return t
}

// New starts a kind as a copy of the one that it is like, or without that of the sentry.
func (k *Kinds) New(word string, like *Value) spec.GuardType {
	t := withDefaults(spec.GuardType{Walks: true}) // The game's first kind has none to be like.
	if sentry := k.level.Kinds.Guard(spec.Sentry); sentry != nil {
		t = *sentry
	}
	if like != nil {
		if i := like.OneOf("kind of guard", k.words.Find(like.Text), k.words.Guards); i >= 0 {
			t = k.level.Kinds.Guards[i]
		}
	}
	if !k.BuiltIn {
		t.Like = t.Kind
	}
	t.Kind, t.Spellings, t.With = spec.GuardKind(word), nil, slices.Clone(t.With)
	return t
}

// SetTree gives a kind a tree file.
func (k *Kinds) SetTree(t *spec.GuardType, v Value) {
	switch name := strings.ReplaceAll(v.AsText(), `\`, "/"); {
	case name == "":
	case k.BuiltIn:
		t.Tree = name
	default:
		t.Tree, t.OwnTree = k.trees.load(k.Folder, v), true
	}
}

// Add lists a kind, unless one of its words cannot be used.
func (k *Kinds) Add(line int, t spec.GuardType) {
	switch {
	case !t.Walks && (t.Patrols || t.Operates):
		k.log.Fail(line, fmt.Sprintf("the kind %q does not walk, so it cannot patrol or operate a camera", t.Kind), `start from "like: camera"`)
	case t.Walks && t.Sweep != 0:
		k.log.Fail(line, fmt.Sprintf("the kind %q walks, and only a camera has a sweep", t.Kind), `remove it, or start from "like: camera"`)
	}
	words := append([]string{string(t.Kind)}, t.Spellings...)
	for _, word := range words {
		if !kindWord.MatchString(word) {
			k.log.Fail(line, fmt.Sprintf("%q cannot be the word for a kind", yamldoc.Clip(word)), "use up to 64 letters, digits and underscores, with a letter first")
			return
		}
		if taken := k.words.Find(word); taken != "" {
			remedy := "choose another"
			if slices.Contains(k.words.Guards, taken) {
				remedy += fmt.Sprintf(`, and start from that kind with "like: %s"`, taken)
			}
			k.log.Fail(line, fmt.Sprintf("the word %q for a kind is taken", word), remedy)
			return
		}
	}
	for _, word := range words {
		k.words.spellings[Squash(word)] = string(t.Kind)
	}
	k.words.Guards, k.level.Kinds.Guards = append(k.words.Guards, string(t.Kind)), append(k.level.Kinds.Guards, t)
}
