package fact

import (
	"tiptoe/ai/digest"
	"tiptoe/ai/snapshot"
)

// Aspect is one question about a [List] that can be watched by itself, such as whether it holds
// any item of a sort. It has the list's name and no value of its own. Its readers sleep through
// the list's changes, until the list's writer says that the answer has changed.
type Aspect[T comparable] struct {
	header
	list *List[T]
}

// NewAspect adds an aspect of a list.
func NewAspect[T comparable](list *List[T]) *Aspect[T] {
	a := &Aspect[T]{list: list}
	list.store.register(a, list.name)
	a.isAspect = true
	return a
}

// Get returns the agent's list, and watches only the aspect.
func (a *Aspect[T]) Get(r Reader) []T {
	a.watch(r)
	return a.list.at(r.agent.index)
}

// Changed wakes a living thing, if it watches the aspect.
func (a *Aspect[T]) Changed(id ID) { a.wakeIfWatching(id.index) }

func (a *Aspect[T]) drop(ID)                       {}
func (a *Aspect[T]) describe(id ID) (string, bool) { return a.list.describe(id) }
func (a *Aspect[T]) hashValues() digest.Digest     { return 0 }
func (a *Aspect[T]) save() snapshot.Part           { return snapshot.Parts(nil) }
func (a *Aspect[T]) reset()                        {}
