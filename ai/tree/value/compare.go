package value

import "tiptoe/ai/fact"

// Operator is a comparison: the set of orders for which it holds.
type Operator uint8

// The comparisons.
const (
	Less Operator = 1 << iota
	Equal
	Greater
	AtMost   = Less | Equal
	AtLeast  = Greater | Equal
	NotEqual = Less | Greater
)

// Negated holds whenever o does not.
func (o Operator) Negated() Operator { return o ^ (Less | Equal | Greater) }

// Holds compares two numbers or times.
func Holds[T float32 | fact.Tick](a T, o Operator, b T) bool {
	switch {
	case a < b:
		return o&Less != 0
	case a > b:
		return o&Greater != 0
	}
	return o&Equal != 0
}

// Compare returns a watched condition on two values of one Go type, which is
// false if either gives nothing. Places are equal if they are on one tile. It
// returns false if the operator needs an order, which only numbers and times have.
func Compare(a Any, o Operator, b Any) (func(fact.Reader) bool, bool) {
	equality := o == Equal || o == NotEqual
	switch a := a.(type) {
	case Value[float32]:
		return ordered(a, o, b.(Value[float32])), true
	case Value[fact.Tick]:
		return ordered(a, o, b.(Value[fact.Tick])), true
	case Value[Place]:
		return both(a, b.(Value[Place]), func(x, y Place) bool { return (x.At.Cell() == y.At.Cell()) == (o == Equal) }), equality
	case Value[bool]:
		return same(a, o, b), equality
	}
	return same(a.(Value[fact.ID]), o, b), equality
}

func same[T Data](a Value[T], o Operator, b Any) func(fact.Reader) bool {
	return both(a, b.(Value[T]), func(x, y T) bool { return (x == y) == (o == Equal) })
}

// ordered gives the commonest condition, an own fact against a constant, a path of its own.
func ordered[T float32 | fact.Tick](a Value[T], o Operator, b Value[T]) func(fact.Reader) bool {
	y, constant := b.Constant()
	if !constant || !a.isPlainFact() {
		return both(a, b, func(x, y T) bool { return Holds(x, o, y) })
	}
	key, byDefault := a.source.key, a.source.has && Holds(a.source.fixed, o, y)
	return func(r fact.Reader) bool {
		if x := key.Get(r); x != 0 || key.Has(r) {
			return Holds(x, o, y)
		}
		return byDefault
	}
}

func both[T Data](a, b Value[T], holds func(x, y T) bool) func(fact.Reader) bool {
	return func(r fact.Reader) bool {
		r.NoSource()
		x, ok := a.Get(r)
		if !ok {
			return false
		}
		y, ok := b.Get(r)
		return ok && holds(x, y)
	}
}

// IsTrue returns the watched condition that a flag is true.
func IsTrue(flag Value[bool]) func(fact.Reader) bool {
	if flag.isPlainFact() && !flag.source.fixed {
		return flag.source.key.Get
	}
	if s := flag.source; s != nil && s.read == nil && s.shared != nil {
		return func(r fact.Reader) bool {
			o := s.shared.Get(r)
			return o.value || !o.present && s.fixed
		}
	}
	return func(r fact.Reader) bool {
		r.NoSource()
		x, ok := flag.Get(r)
		return ok && x
	}
}

func (v Value[T]) isPlainFact() bool {
	return v.source != nil && v.source.read == nil && v.source.key != nil
}
