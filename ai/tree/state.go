package tree

import (
	"errors"
	"slices"
	"strings"

	"tiptoe/ai/column"
	"tiptoe/ai/fact"
	"tiptoe/ai/snapshot"
)

// Setting is a value for a fact, made by [Set] for [State].
type Setting interface {
	name() string
	apply(p *pass, word int32)
	revert(p *pass, word int32)
}

// State gives the agent some facts while it runs, and on any ending puts back
// what was there before. It runs as long as its children do, and with none
// until it is cancelled.
func State(settings []Setting, children ...Node) Node {
	if slices.Contains(settings, nil) {
		return Node{err: errors.New("a State has a nil Setting; make them with Set")}
	}
	settings = slices.Clone(settings)
	names := make([]string, len(settings))
	for i, setting := range settings {
		names[i] = setting.name()
	}
	label := "state " + strings.Join(names, ", ")
	n := composite(label, func(*pass, *node) Status { return Running }, nil)
	if len(children) > 0 {
		n = modifier(label, func(p *pass, n *node) Status { return p.step(n.children[0]) }, children)
	}
	n.words = len(settings)
	n.start = func(p *pass, n *node) {
		for i, setting := range settings {
			setting.apply(p, p.base+n.slot+1+int32(i))
		}
	}
	n.end = func(p *pass, n *node, _ Outcome) {
		for i, setting := range slices.Backward(settings) {
			setting.revert(p, p.base+n.slot+1+int32(i))
		}
	}
	return n
}

// Set is the setting that gives a fact a value.
func Set[T comparable](key *fact.Key[T], value T) Setting {
	return SetFrom(key, func(fact.ID) (T, bool) { return value, true })
}

// SetFrom is a [Set] that asks for the value when the State starts. If there is
// none, the agent lacks the fact meanwhile.
func SetFrom[T comparable](key *fact.Key[T], value func(fact.ID) (T, bool)) Setting {
	return setting[T]{key, value}
}

type setting[T comparable] struct {
	key   *fact.Key[T]
	value func(fact.ID) (T, bool)
}

func (s setting[T]) name() string { return s.key.Name() }

func (s setting[T]) apply(p *pass, word int32) {
	value, present := s.key.Value(p.agent)
	p.store(word, stashOf(&p.scheduler.stashes, s.key).Put(stashedFact[T]{value, present}))
	value, present = s.value(p.agent)
	s.write(p.agent, value, present)
}

func (s setting[T]) write(agent fact.ID, value T, present bool) {
	if present {
		s.key.Set(agent, value)
	} else {
		s.key.Remove(agent)
	}
}

func (s setting[T]) revert(p *pass, word int32) {
	if p.load(word) == 0 {
		return // The tree was removed before this was applied.
	}
	was := stashOf(&p.scheduler.stashes, s.key).Take(p.load(word))
	s.write(p.agent, was.value, was.present)
}

// stashes hold the values that running States will put back, a stash for each fact.
type stashes struct {
	all   []anyStash
	byKey map[namedKey]anyStash
}

// anyStash is a stash for a fact of any type.
type anyStash interface {
	Snapshot() snapshot.Part
	Clear()
}

type namedKey interface{ Name() string }

type stashedFact[T any] struct {
	value   T
	present bool
}

type stash[T any] struct{ column.Pool[stashedFact[T]] }

func stashOf[T comparable](s *stashes, key *fact.Key[T]) *stash[T] {
	found, ok := s.byKey[key].(*stash[T])
	if !ok {
		found = &stash[T]{}
		s.all, s.byKey[key] = append(s.all, found), found
	}
	return found
}
