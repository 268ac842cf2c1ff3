package treefile

import (
	"strings"

	"tiptoe/ai/tree/value"
)

// The types of parameter.
const (
	durationParam   = "duration"
	numberParam     = "number"
	countParam      = "count"
	boolParam       = "bool"
	placeParam      = "place"
	agentParam      = "agent"
	thingParam      = "thing"
	wordParam       = "word"
	textParam       = "text"
	queryParam      = "query"
	anchorParam     = "anchor"
	generatorParam  = "generator"
	testParam       = "test"
	preferenceParam = "preference"
	// Only built-in words have these, and make sense of the argument themselves.
	valueParam = "value"
	nodeParam  = "node"
)

// Param is a typed parameter. Make one with [Duration], [Number], [Place] and so on.
type Param struct {
	Name string
	// Type is the name, in lower case, of the function that made it: "duration".
	Type string
	// Choices are the words allowed; none allows any.
	Choices []string
	// Words may stand in place of a value or a query. See [Param.OrOneOf].
	Words []string
	// Default is used, as if written in the file, when an Optional parameter is left out.
	Default  string
	Optional bool
	// Low and High bound a number or a count, unless they are equal.
	Low, High float32

	access  access
	message messageUse
	// things refuses a query that finds only points, runs says that the word runs
	// its query, and keyless that it has no use for the query's key.
	things, runs, keyless bool
	fromBound             bool
}

// Duration is a time such as 2s, 500ms, 1m30s, 3 ticks or forever.
func Duration(name string) Param { return Param{Name: name, Type: durationParam} }

// Number is any finite number.
func Number(name string) Param { return Param{Name: name, Type: numberParam} }

// Count is a whole number from 0 up.
func Count(name string) Param { return Param{Name: name, Type: countParam} }

// Bool is true, false, yes or no.
func Bool(name string) Param { return Param{Name: name, Type: boolParam} }

// Place is a tile such as [9, 2], any value that is a place, an agent or a thing,
// or the point at which a query found its best item.
func Place(name string) Param { return Param{Name: name, Type: placeParam} }

// Agent is a value that is an agent, or the thing that a query found.
func Agent(name string) Param { return Param{Name: name, Type: agentParam} }

// Thing is a value that is an agent or a thing, or the thing that a query found.
func Thing(name string) Param { return Param{Name: name, Type: thingParam} }

// Word is one of the choices, or any word if there are none. It arrives in lower case.
func Word(name string, choices ...string) Param {
	return Param{Name: name, Type: wordParam, Choices: choices}
}

// Text is any text, kept as written.
func Text(name string) Param { return Param{Name: name, Type: textParam} }

// Query is the name of a query whose result the word uses. Loading warns if
// nothing runs that query first.
func Query(name string) Param { return Param{Name: name, Type: queryParam} }

// Anchor is a registered anchor, any [Place], or the best 64 items that a query found.
func Anchor(name string) Param { return Param{Name: name, Type: anchorParam} }

// Generator is a generator with its arguments, or an [Anchor].
func Generator(name string) Param { return Param{Name: name, Type: generatorParam} }

// Test is a query test with its arguments.
func Test(name string) Param { return Param{Name: name, Type: testParam} }

// Preference is a preference with its arguments, or a [Test] that should be high.
func Preference(name string) Param { return Param{Name: name, Type: preferenceParam} }

// Or makes the parameter optional, with a default written as in a file. With ""
// a parameter that takes a value gets the zero Value, which gives nothing.
func (p Param) Or(text string) Param {
	p.Default, p.Optional = text, true
	return p
}

// Between bounds a number or a count. A constant outside the bounds is a mistake
// in the file, and any other value is brought within them when it is read.
func (p Param) Between(low, high float32) Param {
	p.Low, p.High = low, high
	return p
}

// Settable says that the word writes its argument, which must then be a fact or
// another settable value of exactly the parameter's type.
func (p Param) Settable() Param {
	p.access = setAccess
	return p
}

// Sent says that a [Word] names a message that the word sends.
func (p Param) Sent() Param {
	p.message = sent
	return p
}

// Heard says that a [Word] names a message that the word waits for. [Warnings]
// reports one that nobody sends.
func (p Param) Heard() Param {
	p.message = heard
	return p
}

// OfThings says that a [Query] must not be one that finds only points.
func (p Param) OfThings() Param {
	p.things = true
	return p
}

// FromBound says that a test's number, if it is left out of a filter such as
// "path_distance(self) <= 7", is that filter's upper bound.
func (p Param) FromBound() Param {
	p.fromBound = true
	return p
}

// String shows the name, the type or choices, and any default.
func (p Param) String() string {
	text := p.Name + ": " + p.Type
	if len(p.Choices) > 0 {
		text = p.Name + ": " + strings.Join(p.Choices, "|")
	}
	switch {
	case p.Optional && p.Default == "":
		return text + ` = ""`
	case p.Optional:
		return text + " = " + p.Default
	}
	return text
}

// valueType is the type of value that the parameter takes, or "".
func (p Param) valueType() value.Type {
	switch p.Type {
	case durationParam:
		return value.TimeType
	case numberParam, countParam:
		return value.NumberType
	case boolParam:
		return value.FlagType
	case placeParam, agentParam, thingParam:
		return value.Type(p.Type)
	}
	return ""
}

// paramOf is the parameter that takes a type of value, or any for "".
func paramOf(name string, t value.Type) Param {
	switch t {
	case "":
		return Param{Name: name, Type: valueParam}
	case value.TimeType:
		return Duration(name)
	case value.FlagType:
		return Bool(name)
	}
	return Param{Name: name, Type: string(t)}
}

// OrOneOf lets one of some words in lower case stand in place of a value or a [Query].
// The words come before a value of the same name, and after a query. See [Args.OneOf].
func (p Param) OrOneOf(words ...string) Param {
	p.Words = words
	return p
}
