package fact

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// assignable is a fact that may take a value from text.
type assignable interface {
	assignment(text string) (func(ID), error)
}

// Assignment returns a function that gives the fact with a name a value written as text, as a debugger
// does. The fact must be a bool, an int, an int32 or a float32: other types may have values that mean nothing.
func (s *Store) Assignment(name, text string) (set func(ID), err error) {
	at := slices.IndexFunc(s.keys, func(k anyKey) bool { return strings.EqualFold(k.head().name, name) })
	if at < 0 {
		return nil, fmt.Errorf("there is no fact %q", name)
	}
	if k, ok := s.keys[at].(assignable); ok {
		return k.assignment(text)
	}
	return nil, errNotPlain(name)
}

func (k *Key[T]) assignment(text string) (func(ID), error) {
	value, err := parse[T](k.name, text)
	return func(id ID) { k.Set(id, value) }, err
}

func (k *Shared[T]) assignment(text string) (func(ID), error) {
	value, err := parse[T](k.name, text)
	return func(ID) { k.Set(value) }, err
}

func errNotPlain(name string) error {
	return fmt.Errorf("%s is neither a flag nor a plain number, so only the game can set it", name)
}

func parse[T comparable](name, text string) (value T, err error) {
	whole, wholeErr := strconv.ParseInt(text, 10, 32)
	wanted, ok := "a whole number", wholeErr == nil
	switch to := any(&value).(type) {
	case *bool:
		*to, wanted, ok = text == "true", "true or false", text == "true" || text == "false"
	case *int:
		*to = int(whole)
	case *int32:
		*to = int32(whole)
	case *float32:
		number, err := strconv.ParseFloat(text, 32)
		*to, wanted, ok = float32(number), "a number", err == nil && math.Abs(number) <= math.MaxFloat32
	default:
		return value, errNotPlain(name)
	}
	if !ok {
		err = fmt.Errorf("%s takes %s, not %q", name, wanted, text)
	}
	return value, err
}
