package value

import (
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
)

// Constant is always x.
func Constant[T Data](x T) Value[T] { return Value[T]{&source[T]{fixed: x, has: true}} }

// Fact is an agent's own fact, which files may read but not write.
func Fact[T Data](key *fact.Key[T]) Value[T] { return Value[T]{&source[T]{key: key, of: key.Of}} }

// Point is a [Fact] that holds a fixed point.
func Point(key *fact.Key[geom.Vec]) Value[Place] {
	of := func(r fact.Reader, agent fact.ID) (Place, bool) {
		at, ok := key.Of(r, agent)
		return Place{At: at}, ok
	}
	return Value[Place]{&source[Place]{of: of, read: func(r fact.Reader) (Place, bool) { return of(r, r.Agent()) }}}
}

// Shared is a shared fact, which files may read but not write.
func Shared[T Data](key *fact.Shared[T]) Value[T] {
	return Watched(func(r fact.Reader) (T, bool) { return key.Get(r), true })
}

// Watched is computed from the facts that read gets through its reader, and from
// what never changes. It must depend on nothing else and change nothing.
func Watched[T Data](read func(fact.Reader) (T, bool)) Value[T] {
	return Value[T]{&source[T]{read: read}}
}

// Polled is computed from anything, but must change nothing. A condition that
// reads it is asked again in the next tick, and the profile gives name as the cause.
func Polled[T Data](name string, read func(fact.ID) (T, bool)) Value[T] {
	return Value[T]{&source[T]{polled: true, read: func(r fact.Reader) (T, bool) {
		r.Poll(name)
		return read(r.Agent())
	}}}
}

// Settable is v, which files may also write through set and remove. A place
// arrives as a fixed point.
func Settable[T Data](v Value[T], set func(fact.ID, T), remove func(fact.ID)) Value[T] {
	return v.changed(func(s *source[T]) {
		s.write = func(agent fact.ID, x T, present bool) {
			if present {
				set(agent, x)
			} else {
				remove(agent)
			}
		}
	})
}

// Agent is v, with the promise that its thing is an agent.
func Agent(v Value[fact.ID]) Value[fact.ID] {
	return v.changed(func(s *source[fact.ID]) { s.agent = true })
}

// Self is the agent itself.
func Self() Value[fact.ID] {
	return Agent(Watched(func(r fact.Reader) (fact.ID, bool) { return r.Agent(), true }))
}

// Map is v passed through a function, which is not called if v gives nothing.
// The result cannot be written.
func Map[From, To Data](v Value[From], change func(From) To) Value[To] {
	if x, ok := v.Constant(); ok {
		return Constant(change(x))
	}
	return Value[To]{&source[To]{polled: v.Polled(), read: func(r fact.Reader) (y To, ok bool) {
		x, ok := v.Get(r)
		if ok {
			y = change(x)
		}
		return y, ok
	}}}
}

// Combine is [Map] for two values.
func Combine[A, B, To Data](a Value[A], b Value[B], combine func(A, B) To) Value[To] {
	if x, ok := a.Constant(); ok {
		return Map(b, func(y B) To { return combine(x, y) })
	}
	return Value[To]{&source[To]{polled: a.Polled() || b.Polled(), read: func(r fact.Reader) (z To, ok bool) {
		x, hasX := a.Get(r)
		y, hasY := b.Get(r)
		if hasX && hasY {
			z = combine(x, y)
		}
		return z, hasX && hasY
	}}}
}
