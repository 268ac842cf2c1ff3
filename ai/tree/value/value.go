package value

import "tiptoe/ai/fact"

// Value gives a T for an agent, or nothing. It is immutable and one word in size,
// so a job's data may hold it. The zero Value never gives anything.
type Value[T Data] struct{ source *source[T] }

// source is read through read if it has one, or else through key or shared, or else is fixed.
type source[T Data] struct {
	read   func(fact.Reader) (T, bool)
	key    *fact.Key[T] // the agent's own fact, if the value is one
	shared *fact.Shared[optional[T]]
	fixed  T    // the constant, or the default of the fact
	has    bool // fixed counts

	// of reads the value of another agent. It is nil unless each has its own.
	of func(r fact.Reader, other fact.ID) (T, bool)
	// write sets the value, or takes it away. It is nil if that is not allowed.
	write         func(agent fact.ID, x T, present bool)
	polled, agent bool
}

// Get returns the value for a condition, and has its tree wake when that may have changed.
func (v Value[T]) Get(r fact.Reader) (x T, ok bool) {
	s := v.source
	switch {
	case s == nil:
		return x, false
	case s.read != nil:
		return s.read(r)
	case s.key != nil:
		if x, ok = s.key.Lookup(r); ok {
			return x, true
		}
	case s.shared != nil:
		if o := s.shared.Get(r); o.present {
			return o.value, true
		}
	}
	return s.fixed, s.has
}

// Peek returns a living agent's value without watching it.
func (v Value[T]) Peek(agent fact.ID) (T, bool) { return v.Get(fact.Peeking(agent)) }

// Constant returns the value if it is the same for everybody and for ever.
func (v Value[T]) Constant() (x T, ok bool) {
	if s := v.source; s != nil && s.read == nil && s.key == nil && s.shared == nil {
		return s.fixed, s.has
	}
	return x, false
}

// Set writes an agent's value. The value must be [Value.Settable].
func (v Value[T]) Set(agent fact.ID, x T) { v.source.write(agent, x, true) }

// Clear takes an agent's value away, which leaves its default if it has one. The
// value must be [Value.Settable].
func (v Value[T]) Clear(agent fact.ID) {
	var none T
	v.source.write(agent, none, false)
}

// Settable reports whether the value can be written.
func (v Value[T]) Settable() bool { return v.source != nil && v.source.write != nil }

// Polled reports whether a condition that reads the value keeps its tree awake.
func (v Value[T]) Polled() bool { return v.source != nil && v.source.polled }

// Type is what the value holds.
func (v Value[T]) Type() Type {
	switch any(v).(type) {
	case Value[float32]:
		return NumberType
	case Value[bool]:
		return FlagType
	case Value[fact.Tick]:
		return TimeType
	case Value[Place]:
		return PlaceType
	}
	if v.source != nil && v.source.agent {
		return AgentType
	}
	return ThingType
}

// changed returns a copy of the value with some change.
func (v Value[T]) changed(change func(*source[T])) Value[T] {
	var s source[T]
	if v.source != nil {
		s = *v.source
	}
	change(&s)
	return Value[T]{&s}
}
