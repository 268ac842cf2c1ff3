package value

import (
	"tiptoe/ai/fact"
	"tiptoe/ai/tree"
)

// Any is a [Value] of any type. A type assertion gives the Value back.
type Any interface {
	Type() Type
	Settable() bool
	Polled() bool
	Clear(agent fact.ID)
	// IsConstant reports whether it is the same for everybody and for ever.
	IsConstant() bool
	// Has reports whether it gives anything, and watches that.
	Has(r fact.Reader) bool
	// Text words an agent's value for a person, and is empty if there is none.
	Text(agent fact.ID) string
	// Of is the same value of another agent, or false unless each agent has its own.
	Of(owner Value[fact.ID]) (Any, bool)
	// Assign returns a function that sets it from a value of the same Go type, and
	// reports whether that gave anything. A place is taken as it is at that moment.
	Assign(from Any) func(agent fact.ID) bool
	// Setting is Assign for a [tree.State], or false unless it is a settable fact of the agent's.
	Setting(from Any) (tree.Setting, bool)
}

// IsConstant implements [Any].
func (v Value[T]) IsConstant() bool {
	_, ok := v.Constant()
	return ok
}

// Has implements [Any].
func (v Value[T]) Has(r fact.Reader) bool {
	r.NoSource()
	_, ok := v.Get(r)
	return ok
}

// Text implements [Any].
func (v Value[T]) Text(agent fact.ID) string {
	if x, ok := v.Peek(agent); ok {
		return format(x)
	}
	return ""
}

// Of implements [Any].
func (v Value[T]) Of(owner Value[fact.ID]) (Any, bool) {
	own := v.source
	if own == nil || own.of == nil {
		return nil, false
	}
	s := &source[T]{polled: own.polled || owner.Polled(), agent: own.agent}
	s.read = func(r fact.Reader) (x T, ok bool) {
		if other, ok := owner.Get(r); ok {
			return own.of(r, other)
		}
		return x, false
	}
	if own.write != nil {
		s.write = func(agent fact.ID, x T, present bool) {
			if other, ok := owner.Peek(agent); ok {
				own.write(other, x, present)
			}
		}
	}
	return Value[T]{s}, true
}

// PeekOf returns the value of any thing without watching it. It gives nothing
// unless each agent has its own.
func (v Value[T]) PeekOf(thing fact.ID) (x T, ok bool) {
	if v.source == nil || v.source.of == nil || thing.IsZero() {
		return x, false
	}
	return v.source.of(fact.Peeking(thing), thing)
}

// Assign implements [Any].
func (v Value[T]) Assign(from Any) func(fact.ID) bool {
	given := stored[T](from)
	return func(agent fact.ID) bool {
		x, ok := given.Peek(agent)
		if ok {
			v.Set(agent, x)
		}
		return ok
	}
}

// Setting implements [Any].
func (v Value[T]) Setting(from Any) (tree.Setting, bool) {
	if !v.Settable() || v.source.key == nil {
		return nil, false
	}
	return tree.SetFrom(v.source.key, stored[T](from).Peek), true
}

// stored is a value as a fact keeps it: a place no longer follows its thing.
func stored[T Data](v Any) Value[T] {
	if place, ok := v.(Value[Place]); ok {
		v = Map(place, func(p Place) Place { return Place{At: p.At} })
	}
	return v.(Value[T])
}
