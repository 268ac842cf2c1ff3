package treefile

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"tiptoe/ai/fact"
	"tiptoe/ai/yamldoc"
)

// Param is a typed parameter. Make one with [Duration], [Number], [Count],
// [Word], [Text] or [Bool].
type Param struct {
	Name string
	// Type is "duration", "number", "count", "word", "text" or "bool".
	Type string
	// Choices are the words allowed; none allows any.
	Choices []string
	// Default is used, as if written in the file, when an Optional parameter is left out.
	Default  string
	Optional bool
}

// Duration is a time such as 2s, 500ms, 1m30s, 3 ticks or forever.
func Duration(name string) Param { return Param{Name: name, Type: "duration"} }

// Number is any finite number.
func Number(name string) Param { return Param{Name: name, Type: "number"} }

// Count is a whole number from 0 up.
func Count(name string) Param { return Param{Name: name, Type: "count"} }

// Word is one of the choices, or any word if there are none. It arrives in lower case.
func Word(name string, choices ...string) Param {
	return Param{Name: name, Type: "word", Choices: choices}
}

// Text is any text, kept as written.
func Text(name string) Param { return Param{Name: name, Type: "text"} }

// Bool is true, false, yes or no.
func Bool(name string) Param { return Param{Name: name, Type: "bool"} }

// Or makes the parameter optional, with a default written as in a file.
func (p Param) Or(text string) Param {
	p.Default, p.Optional = text, true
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

// value is an argument: text as given, and its meaning as a number.
type value struct {
	text   string
	number float64
}

func (p Param) parse(text string) (value, error) {
	if p.Type == "text" {
		return value{text: text}, nil
	}
	v := value{text: strings.ToLower(text)}
	var err error
	switch p.Type {
	case "duration":
		v.number, err = parseTicks(v.text)
	case "number":
		if v.number, err = strconv.ParseFloat(text, 32); err != nil || math.IsNaN(v.number) || math.IsInf(v.number, 0) {
			err = errors.New("write a number such as 2.5")
		}
	case "count":
		v.number, err = parseCount(text)
	case "bool":
		v.number, err = choose(v.text, []string{"false", "no", "true", "yes"})
	case "word":
		if len(p.Choices) > 0 {
			v.number, err = choose(v.text, p.Choices)
		}
	default:
		err = errors.New("the parameter has no known type")
	}
	if err != nil {
		return v, &yamldoc.Error{Cause: fmt.Sprintf("%q will not do as %q", yamldoc.Clip(text), p.Name), Remedy: err.Error()}
	}
	return v, nil
}

func parseCount(text string) (float64, error) {
	count, err := strconv.ParseUint(text, 10, 31)
	if err != nil {
		return 0, fmt.Errorf("write a whole number from 0 to %d", math.MaxInt32)
	}
	return float64(count), nil
}

func choose(word string, choices []string) (float64, error) {
	index := slices.IndexFunc(choices, func(choice string) bool { return strings.EqualFold(choice, word) })
	if index < 0 {
		return 0, fmt.Errorf("did you mean %q? The choices are %s", yamldoc.Suggest(word, choices), strings.Join(choices, ", "))
	}
	return float64(index), nil
}

// parseTicks rounds a time to the nearest tick, but never down to none.
func parseTicks(text string) (float64, error) {
	const longest = 365 * 24 * time.Hour
	text = strings.ReplaceAll(text, " ", "")
	if text == "forever" {
		return float64(fact.Never), nil
	}
	if count, ok := strings.CutSuffix(strings.TrimSuffix(text, "s"), "tick"); ok {
		return parseCount(count)
	}
	span, err := time.ParseDuration(text)
	if err != nil || span < 0 || span > longest {
		return 0, errors.New("write a time from 0 to a year with its unit, such as 2s, 500ms or 3 ticks, or forever")
	}
	return float64(max(fact.TicksIn(span), fact.Tick(min(span, 1)))), nil
}
