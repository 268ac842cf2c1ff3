package treefile

import (
	"fmt"
	"slices"
	"strings"

	"tiptoe/ai/fact"
	"tiptoe/ai/query"
	"tiptoe/ai/tree/value"
	"tiptoe/ai/yamldoc"
)

// itemPrefix begins a test that reads a fact of each item: item.laps.
const itemPrefix = "item."

// maxAnchorPlaces is how much of a result serves as an anchor. Without a bound, a
// query around its own result would grow with every run.
const maxAnchorPlaces = 64

// partCompiler turns arguments into the parts of queries.
type partCompiler struct{ *loader }

func (c partCompiler) anchor(arg argument, fx *effects) (query.Anchor, error) {
	name, words := strings.ToLower(arg.text), c.registry.anchors
	d := c.findEither([2]string{factSort, querySort}, name, arg.at.scope, words.has(name) || c.registry.values.has(name))
	switch {
	case arg.quoted:
	case d == nil && words.has(name):
		return words.byName[name].build(Args{})
	case d == nil && name == "self" && c.registry.values.has(name) && c.registry.values.byName[name].givesWay:
		return query.Self(), nil
	case d != nil && d.sort == querySort || d == nil && c.registry.queries.has(name):
		q, err := c.queries.argument(arg, Anchor(name), fx)
		return query.NewAnchor(name, func(run *query.Context, dst []query.Item) []query.Item {
			items := q.key.Result().Peek(run.Agent)
			return append(dst, items[:min(len(items), maxAnchorPlaces)]...)
		}), err
	}
	if near, ok := nearest(name, words.names()); ok && d == nil && !c.registry.values.has(name) && !c.isInLevel(arg.text) {
		return nil, Unknown("anchor", name, []string{near})
	}
	read, err := c.values.read(arg, Place("anchor"), fx)
	place, _ := read.(value.Value[value.Place])
	return query.NewAnchor(yamldoc.Clip(arg.text), func(run *query.Context, dst []query.Item) []query.Item {
		if p, ok := place.Peek(run.Agent); ok {
			dst = append(dst, query.Item{Thing: p.Thing, Place: p.At})
		}
		return dst
	}), err
}

func (c partCompiler) isInLevel(name string) bool {
	_, ok := nameResolver{loader: c.loader}.inLevel(name)
	return ok
}

// generator reads a generator, or an anchor whose own places are the items.
func (c partCompiler) generator(arg argument, fx *effects) (query.Generator, error) {
	words := c.registry.generators
	use, malformed := parseCall(arg.text, arg.at)
	isValue := c.registry.values.has(use.name) && !words.has(use.name) ||
		len(use.arguments) == 0 && c.findEither([2]string{factSort, querySort}, use.name, arg.at.scope, words.has(use.name)) != nil
	_, isSlip := nearest(use.name, words.names())
	isAnchor := c.registry.anchors.has(use.name) || c.registry.queries.has(use.name) || c.isInLevel(arg.text)
	switch {
	case arg.quoted || isValue || !words.has(use.name) && (isAnchor || !isSlip && !strings.Contains(arg.text, "(")):
		anchor, err := c.anchor(arg, fx)
		if err != nil {
			return nil, err
		}
		return query.At(anchor), nil
	case malformed != nil:
		return nil, malformed
	}
	return buildPart(c.loader, words, use, fx, func(v *variants[query.Generator], _ query.Generator) query.Generator {
		return query.NewGenerator(v.args.Label(), func(run *query.Context, dst []query.Item) []query.Item {
			if generator, ok := v.of(run.Agent); ok {
				return generator.Generate(run, dst)
			}
			return dst
		})
	})
}

// test reads a test. upper is the bound that its answers must stay within, if any.
func (c partCompiler) test(arg, upper argument, fx *effects) (query.Test, error) {
	if len(arg.text) > len(itemPrefix) && strings.EqualFold(arg.text[:len(itemPrefix)], itemPrefix) {
		return c.itemsFact(argument{text: arg.text[len(itemPrefix):], at: arg.at}, fx)
	}
	words := c.registry.tests
	use, err := parseCall(arg.text, arg.at)
	if err != nil {
		return nil, err
	}
	if !words.has(use.name) && c.registry.preferences.has(use.name) {
		return nil, mistake(0, use.name+" is a preference, not a test", `put it under "prefer", or compare a test such as distance(self) <= 3`)
	}
	for i, p := range words.entry(use.name).Params {
		isGiven := func(a argument) bool { return strings.EqualFold(a.name, p.Name) }
		if p.fromBound && upper.text != "" && !slices.ContainsFunc(use.arguments, isGiven) && (i >= len(use.arguments) || use.arguments[i].name != "") {
			upper.name = p.Name
			use.arguments = append(use.arguments, upper)
		}
	}
	return buildPart(c.loader, words, use, fx, func(v *variants[query.Test], sample query.Test) query.Test {
		return query.WithCost(sample.Cost(), query.NewBatchTest(v.args.Label(), func(run *query.Context, items []query.Item, dst []float32) []float32 {
			if test, ok := v.of(run.Agent); ok {
				return test.Answer(run, items, dst)
			}
			return dst // The wrong count voids every answer.
		}))
	})
}

// itemsFact is the test that answers with a number or a flag of each item's thing.
func (c partCompiler) itemsFact(name argument, fx *effects) (query.Test, error) {
	v, err := c.values.anyAgents(name, 0, fx)
	if err != nil {
		return nil, err
	}
	var of func(fact.ID) (float32, bool)
	switch v := v.(type) {
	case value.Value[float32]:
		of = v.PeekOf
	case value.Value[bool]:
		of = func(thing fact.ID) (float32, bool) {
			flag, ok := v.PeekOf(thing)
			return query.YesNo(flag), ok
		}
	default:
		return nil, mistake(0, fmt.Sprintf("%s is %s, which is no test", name.text, c.values.aType(v.Type())), "name a number or a flag")
	}
	return query.NewTest(itemPrefix+name.text, query.Low, func(_ *query.Context, item query.Item) float32 {
		if answer, ok := of(item.Thing); ok {
			return answer
		}
		return query.NoAnswer()
	}), nil
}

// preference reads a preference, or a test that should be high.
func (c partCompiler) preference(arg argument, fx *effects) (query.Score, error) {
	words, tests := c.registry.preferences, c.registry.tests
	if use, err := parseCall(arg.text, arg.at); err == nil && (words.has(use.name) || !tests.has(use.name)) {
		return build(c.loader, words, use, fx, tests.names()...)
	}
	test, err := c.test(arg, argument{}, fx)
	return query.Highest(test), err
}
