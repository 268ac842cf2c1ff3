package treefile

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"tiptoe/ai/fact"
	"tiptoe/ai/tree/value"
	"tiptoe/ai/yamldoc"
)

// valueCompiler turns arguments into values of the types that are asked for.
type valueCompiler struct{ *loader }

// read returns an argument as a parameter wants it: a literal, or whatever it names.
func (c valueCompiler) read(arg argument, p Param, fx *effects) (value.Any, error) {
	if arg = arg.followed(); arg.unbound {
		return nil, errSkipped
	}
	v, notLiteral := p.literal(arg.text)
	var err error
	if notLiteral != nil {
		v, err = nameResolver{c.loader, p, fx}.resolve(arg)
	}
	if errors.Is(err, errNoSuchName) {
		err = c.unknown(arg, p, notLiteral)
	}
	if err == nil {
		v, err = c.convert(v, arg, p)
	}
	if err != nil {
		return nil, arg.blame(err)
	}
	fx.polls = fx.polls || v.Polled()
	return v, nil
}

// unknown is the error for an argument that is no name. advice says how a literal is written.
func (c valueCompiler) unknown(arg argument, p Param, advice error) error {
	known := nameResolver{loader: c.loader}.known(arg.at.scope)
	v, isLiteral := anyLiteral(arg.text)
	_, isNear := nearest(arg.text, known)
	looksNamed := isName(strings.ToLower(arg.text)) && (arg.text[0] < '0' || arg.text[0] > '9')
	switch t := p.valueType(); {
	case isLiteral && (t == value.AgentType || t == value.ThingType):
		return c.mismatch(v, arg, p)
	case !isLiteral && (isNear || t == "" || t == value.AgentType || t == value.ThingType || t == value.PlaceType && looksNamed):
		return unknownOr("name", arg.text, known, `declare it under "facts:", or give that name to something in the level`)
	case looksNamed && c.registry.facts != nil:
		advice = fmt.Errorf(`%w, or declare it under "facts:"`, advice)
	}
	return p.refuse(arg.text, advice)
}

// convert checks a value against its parameter. An agent will do as a thing, and either as a place.
func (c valueCompiler) convert(v value.Any, arg argument, p Param) (value.Any, error) {
	thing, isThing := v.(value.Value[fact.ID])
	switch want, written := p.valueType(), p.access&writeAccess != 0; {
	case written && !v.Settable():
		return nil, mistake(0, fmt.Sprintf("%q cannot be changed", yamldoc.Clip(arg.text)), `name a fact, and declare it under "facts:"`)
	case want == value.NumberType && v.Type() == want && !written:
		return p.bounded(v.(value.Value[float32]), arg.text)
	case want == "" || want == v.Type():
		return v, nil
	case !isThing || written:
	case want == value.ThingType:
		return v, nil
	case want == value.PlaceType && c.game.Poses != nil:
		return c.registry.facts.PlaceOf("the place of "+yamldoc.Clip(arg.text), thing, c.game.Poses), nil
	}
	return nil, c.mismatch(v, arg, p)
}

func (p Param) bounded(v value.Value[float32], text string) (value.Any, error) {
	if p.Low == p.High {
		return v, nil
	}
	if x, ok := v.Constant(); ok && x != p.within(x) {
		return nil, p.refuse(text, fmt.Errorf("write a number from %g to %g", p.Low, p.High))
	}
	return value.Map(v, p.within), nil
}

func (c valueCompiler) mismatch(v value.Any, arg argument, p Param) error {
	wanted := c.aType(p.valueType())
	return mistake(0, fmt.Sprintf("%q is %s, but %q takes %s", yamldoc.Clip(arg.text), c.aType(v.Type()), p.Name, wanted), "give it "+wanted)
}

// aType is a type's name with its article.
func (c valueCompiler) aType(t value.Type) string {
	name := c.game.typeName(t)
	if strings.ContainsAny(name[:1], "aeiou") {
		return "an " + name
	}
	return "a " + name
}

// pair reads the two sides of a comparison as one type.
func (c valueCompiler) pair(left, right argument, fx *effects) (a, b value.Any, err error) {
	if a, err = c.read(left, paramOf("", ""), &effects{}); err != nil && !errors.Is(err, errSkipped) {
		return nil, nil, err
	}
	b, other := c.read(right, paramOf("", ""), &effects{})
	if other != nil || err != nil {
		return nil, nil, cmp.Or(other, err)
	}
	// A literal takes its type from the other side.
	if a.IsConstant() && !b.IsConstant() {
		b, a, err = c.readAs(right, left, commonType(b, a), fx)
	} else {
		a, b, err = c.readAs(left, right, commonType(a, b), fx)
	}
	return a, b, right.followed().blame(left.followed().blame(err))
}

// commonType is the type to compare two values as. Beside a thing, a query stands for its thing.
func commonType(a, b value.Any) value.Type {
	_, firstIsThing := a.(value.Value[fact.ID])
	_, secondIsThing := b.(value.Value[fact.ID])
	if firstIsThing || secondIsThing && a.Type() == value.PlaceType {
		return value.ThingType
	}
	return a.Type()
}

func (c valueCompiler) readAs(first, second argument, t value.Type, fx *effects) (a, b value.Any, err error) {
	beside := func(other argument) Param {
		return paramOf("a comparison with "+yamldoc.Clip(other.followed().text), t)
	}
	if a, err = c.read(first, beside(second), fx); err == nil {
		b, err = c.read(second, beside(first), fx)
	}
	return a, b, err
}

// assignment reads something settable, and a value of its type.
func (c valueCompiler) assignment(to, from argument, how access, fx *effects) (target, given value.Any, err error) {
	p := paramOf("fact", "")
	p.access = how
	if target, err = c.read(to, p, fx); err == nil {
		given, err = c.read(from, paramOf(yamldoc.Clip(to.followed().text), target.Type()), fx)
	}
	return target, given, err
}

// hides reports whether a name means a value, where a word of another sort could stand too.
func (c valueCompiler) hides(use call, isWord bool) bool {
	_, isParameter := use.at.arguments[use.name]
	return isParameter || c.find(factSort, use.name, use.at.scope, isWord) != nil || !isWord && c.registry.values.has(use.name)
}
