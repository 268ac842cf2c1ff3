package treefile

import (
	"fmt"
	"slices"
	"strings"

	"tiptoe/ai/fact"
	"tiptoe/ai/yamldoc"
)

// Args are the checked arguments of one use of a name, with defaults filled in.
// Asking for a parameter that was not declared with that type panics.
type Args struct {
	entry  Entry
	values []value
}

// Duration returns a [Duration] argument in ticks; forever is [fact.Never].
func (a Args) Duration(name string) fact.Tick { return fact.Tick(a.get(name, "duration").number) }

// Number returns a [Number] argument.
func (a Args) Number(name string) float32 { return float32(a.get(name, "number").number) }

// Count returns a [Count] argument.
func (a Args) Count(name string) int { return int(a.get(name, "count").number) }

// Word returns a [Word] argument in lower case.
func (a Args) Word(name string) string { return a.get(name, "word").text }

// Choice returns the index of a [Word] argument among its choices.
func (a Args) Choice(name string) int { return int(a.get(name, "word").number) }

// Text returns a [Text] argument.
func (a Args) Text(name string) string { return a.get(name, "text").text }

// Bool returns a [Bool] argument.
func (a Args) Bool(name string) bool {
	text := a.get(name, "bool").text
	return text == "true" || text == "yes"
}

// Label is the name with its arguments, "ammo_below(2)", for naming what is built.
func (a Args) Label() string {
	if len(a.values) == 0 {
		return a.entry.Name
	}
	texts := make([]string, len(a.values))
	for i, v := range a.values {
		texts[i] = yamldoc.Clip(v.text)
	}
	return a.entry.Name + "(" + strings.Join(texts, ", ") + ")"
}

func (a Args) get(name, kind string) value {
	index := a.entry.param(name)
	if index < 0 || a.entry.Params[index].Type != kind {
		panic(fmt.Sprintf("treefile: %s has no %s called %q; declare it when adding the name", a.entry.Name, kind, name))
	}
	return a.values[index]
}

func (e Entry) param(name string) int {
	return slices.IndexFunc(e.Params, func(p Param) bool { return strings.EqualFold(p.Name, name) })
}

// bind matches arguments to parameters: by name if they have one, else by position.
func bind(e Entry, arguments []argument) (Args, error) {
	misuse := func(format, what string) (Args, error) {
		return Args{}, &yamldoc.Error{Cause: e.Name + fmt.Sprintf(format, yamldoc.Clip(what)), Remedy: "it is written " + e.Usage()}
	}
	given := make([]*argument, len(e.Params))
	for index, arg := range arguments {
		if arg.name != "" && len(e.Params) > 0 {
			if index = e.param(arg.name); index < 0 {
				return Args{}, unknown("parameter", arg.name, e.paramNames())
			}
		}
		if index >= len(given) {
			if meant, ok := asOneText(e, arguments); ok {
				return Args{}, mistake(0, "a comma splits the text of "+e.Name, "write "+meant)
			}
			return misuse(" has no place for %q", arg.text)
		}
		if given[index] != nil {
			return misuse(" is given %q twice", e.Params[index].Name)
		}
		given[index] = &arg
	}
	args := Args{e, make([]value, len(e.Params))}
	for i, p := range e.Params {
		text := p.Default
		if given[i] != nil {
			text = given[i].text
		} else if !p.Optional {
			return misuse(" lacks its %q", p.Name)
		}
		var err error
		if args.values[i], err = p.parse(text); err != nil {
			return Args{}, err
		}
	}
	return args, nil
}

func (e Entry) paramNames() []string {
	names := make([]string, len(e.Params))
	for i, p := range e.Params {
		names[i] = p.Name
	}
	return names
}
