package treefile

import (
	"fmt"
	"slices"
	"strings"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/query"
	"tiptoe/ai/tree/value"
	"tiptoe/ai/yamldoc"
)

// Args are the checked arguments of one use of a name, with defaults filled in.
// Asking for a parameter that was not declared with that type panics.
//
// Ask for a [value.Value] where you can, so that files may give a fact. A node or
// a condition that asks for a plain number, count, time or flag refuses facts. A
// generator or a test may ask for plain numbers and counts all the same: it is
// built again for each value that the facts take.
type Args struct{ *use }

// use is one call of a word.
type use struct {
	entry Entry
	bound []bound
	at    site
	// unfixed is the mistake of giving a fact where the word asked for a constant.
	unfixed error
	// Only built-in words use these.
	loader  *loader
	effects *effects
}

// bound is an argument with its meaning, of which the parameter's type has one.
type bound struct {
	argument
	isWord     bool
	choice     int
	value      value.Any
	query      *namedQuery
	anchor     query.Anchor
	generator  query.Generator
	test       query.Test
	preference query.Score
}

// DurationValue returns a [Duration] argument in ticks; forever is [fact.Never].
func (a Args) DurationValue(name string) value.Value[fact.Tick] {
	return valueOf[fact.Tick](a.get(name, durationParam))
}

// NumberValue returns a [Number] argument, or a [Count] that may yet need rounding down.
func (a Args) NumberValue(name string) value.Value[float32] {
	return valueOf[float32](a.get(name, numberParam, countParam))
}

// BoolValue returns a [Bool] argument.
func (a Args) BoolValue(name string) value.Value[bool] { return valueOf[bool](a.get(name, boolParam)) }

// Place returns a [Place] argument.
func (a Args) Place(name string) value.Value[value.Place] {
	return valueOf[value.Place](a.get(name, placeParam))
}

// Thing returns a [Thing] or an [Agent] argument.
func (a Args) Thing(name string) value.Value[fact.ID] {
	return valueOf[fact.ID](a.get(name, thingParam, agentParam))
}

// Duration returns a [Duration] argument that must be a constant.
func (a Args) Duration(name string) fact.Tick { return fixedArg(a, name, a.DurationValue(name), 1) }

// Number returns a [Number] argument that must be a constant.
func (a Args) Number(name string) float32 {
	return fixedArg(a, name, a.NumberValue(name), a.entry.Params[a.entry.param(name)].within(1))
}

// Count returns a [Count] argument that must be a constant.
func (a Args) Count(name string) int {
	if count, err := parseCount(a.get(name, countParam).text); err == nil {
		return count // A float32 cannot hold every count.
	}
	return int(wholeNumber(a.Number(name)))
}

// Bool returns a [Bool] argument that must be a constant.
func (a Args) Bool(name string) bool { return fixedArg(a, name, a.BoolValue(name), false) }

// Word returns a [Word] argument in lower case.
func (a Args) Word(name string) string { return a.get(name, wordParam).text }

// OneOf returns, in lower case, the word that stands in place of an argument, if one does. See [Param.OrOneOf].
func (a Args) OneOf(name string) (word string, ok bool) {
	if b := a.get(name); b.isWord {
		return strings.ToLower(b.text), true
	}
	return "", false
}

// Choice returns the index of a [Word] argument among its choices.
func (a Args) Choice(name string) int { return a.get(name, wordParam).choice }

// Text returns a [Text] argument.
func (a Args) Text(name string) string { return a.get(name, textParam).text }

// Query returns a [Query] argument, or nil if it was left out.
func (a Args) Query(name string) *query.Key {
	if q := a.get(name, queryParam).query; q != nil {
		return q.key
	}
	return nil
}

// Anchor returns an [Anchor] argument.
func (a Args) Anchor(name string) query.Anchor { return a.get(name, anchorParam).anchor }

// Generator returns a [Generator] argument.
func (a Args) Generator(name string) query.Generator { return a.get(name, generatorParam).generator }

// Test returns a [Test] argument.
func (a Args) Test(name string) query.Test { return a.get(name, testParam).test }

// Preference returns a [Preference] argument.
func (a Args) Preference(name string) query.Score { return a.get(name, preferenceParam).preference }

// Given reports whether a parameter has an argument, be it a default other than "".
func (a Args) Given(name string) bool { return a.get(name).text != "" }

// Label is the name with its arguments, "ammo_below(2)", for naming what is built.
func (a Args) Label() string {
	var arguments []argument
	for _, b := range a.bound {
		if b.text != "" {
			arguments = append(arguments, b.argument)
		}
	}
	return callLabel(a.entry.Name, arguments)
}

func (u *use) get(name string, types ...string) *bound {
	index := u.entry.param(name)
	if index < 0 || len(types) > 0 && !slices.Contains(types, u.entry.Params[index].Type) {
		panic(fmt.Sprintf("treefile: %s has no %s called %q; declare it when adding the name", u.entry.Name, strings.Join(types, " or "), name))
	}
	return &u.bound[index]
}

func valueOf[T value.Data](b *bound) value.Value[T] {
	v, _ := b.value.(value.Value[T])
	return v
}

// fixedArg returns a constant argument. For any other it notes the mistake, and
// returns a stand-in so that the word's build function can go on.
func fixedArg[T value.Data](a Args, name string, v value.Value[T], standIn T) T {
	x, ok := v.Constant()
	if b := a.get(name); !ok && b.value != nil {
		cause := fmt.Sprintf("%s cannot take %q as its %q, which is fixed when the file loads", a.entry.Name, yamldoc.Clip(b.text), name)
		a.unfixed = b.blame(mistake(0, cause, "write the value itself"))
		return standIn
	}
	return x
}

func (p Param) within(x float32) float32 {
	if p.Low == p.High {
		return x
	}
	return geom.Clamp(x, p.Low, p.High)
}
