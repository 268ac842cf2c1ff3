package value

import (
	"tiptoe/ai/fact"
	"tiptoe/ai/pose"
)

// Declaration tells one named fact from another.
type Declaration struct {
	Name   string
	Type   Type
	Shared bool
}

// Facts holds the facts that files declare. Equal declarations are one fact of
// the store, whichever file makes them and however often it is loaded.
type Facts struct {
	store    *fact.Store
	declared map[Declaration]Any
	// removed is written on a thing as it goes, to wake those who depend on it.
	removed *fact.Key[bool]
}

// NewFacts returns an empty table for a store.
func NewFacts(store *fact.Store) *Facts { return &Facts{store: store, declared: map[Declaration]Any{}} }

// Declare returns a settable fact. While it is not set it gives byDefault, which
// has the same Go type or is nil. A default is not stored, and belongs to this Value alone.
func (f *Facts) Declare(d Declaration, byDefault Any) Any {
	switch d.Type {
	case NumberType:
		return declare[float32](f, d, byDefault)
	case FlagType:
		return declare[bool](f, d, byDefault)
	case TimeType:
		return declare[fact.Tick](f, d, byDefault)
	case PlaceType:
		return declare[Place](f, d, byDefault)
	case AgentType:
		return Agent(f.Living(declare[fact.ID](f, d, byDefault)))
	}
	return f.Living(declare[fact.ID](f, d, byDefault))
}

func declare[T Data](f *Facts, d Declaration, byDefault Any) Value[T] {
	v, known := f.declared[d].(Value[T])
	if !known {
		if d.Shared {
			v = newShared[T](f.store, d.Name)
		} else {
			v = newOwn[T](f.store, d.Name)
		}
		f.declared[d] = v
	}
	if byDefault == nil {
		return v
	}
	return withDefault(f.store, v, byDefault.(Value[T]))
}

func newOwn[T Data](store *fact.Store, name string) Value[T] {
	key := fact.New[T](store, name)
	key.DescribeWith(format)
	v := Fact(key)
	v.source.write = func(agent fact.ID, x T, present bool) {
		if present {
			key.Set(agent, x)
		} else {
			key.Remove(agent)
		}
	}
	return v
}

// optional is the content of a shared fact, which unlike an agent's is never absent.
type optional[T Data] struct {
	value   T
	present bool
}

func (o optional[T]) String() string {
	if !o.present {
		return "not set"
	}
	return format(o.value)
}

func newShared[T Data](store *fact.Store, name string) Value[T] {
	key := fact.NewShared[optional[T]](store, name)
	return Value[T]{&source[T]{
		shared: key,
		write:  func(_ fact.ID, x T, present bool) { key.Set(optional[T]{x, present}) },
	}}
}

func withDefault[T Data](store *fact.Store, v, byDefault Value[T]) Value[T] {
	return v.changed(func(s *source[T]) {
		s.polled = byDefault.Polled()
		if s.fixed, s.has = byDefault.Constant(); !s.has {
			s.read = func(r fact.Reader) (T, bool) {
				if x, ok := v.Get(r); ok {
					return x, true
				}
				return byDefault.Get(r)
			}
		}
		if of := s.of; of != nil && s.has {
			s.of = func(r fact.Reader, other fact.ID) (T, bool) {
				if x, ok := of(r, other); ok {
					return x, true
				}
				return s.fixed, store.Alive(other)
			}
		}
	})
}

// Living is v, but gives nothing once its thing has been removed.
func (f *Facts) Living(v Value[fact.ID]) Value[fact.ID] {
	if f.removed == nil {
		f.removed = fact.New[bool](f.store, "removed")
		f.store.OnRemove(func(id fact.ID) { f.removed.Set(id, true) })
	}
	living := func(r fact.Reader, id fact.ID, ok bool) (fact.ID, bool) {
		if !ok || !f.store.Alive(id) {
			return fact.ID{}, false
		}
		f.removed.Of(r, id)
		return id, true
	}
	return v.changed(func(s *source[fact.ID]) {
		s.read = func(r fact.Reader) (fact.ID, bool) {
			id, ok := v.Get(r)
			return living(r, id, ok)
		}
		if of := s.of; of != nil {
			s.of = func(r fact.Reader, other fact.ID) (fact.ID, bool) {
				id, ok := of(r, other)
				return living(r, id, ok)
			}
		}
	})
}

// PlaceOf is wherever a thing is. That changes without a write to a fact, so it
// is [Polled] under the given name.
func (f *Facts) PlaceOf(name string, thing Value[fact.ID], poses *pose.Table) Value[Place] {
	return Polled(name, func(agent fact.ID) (Place, bool) {
		id, ok := thing.Peek(agent)
		return Place{At: poses.Of(id).Place, Thing: id}, ok && f.store.Alive(id)
	})
}
