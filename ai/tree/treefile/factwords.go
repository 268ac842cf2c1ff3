package treefile

import (
	"fmt"
	"math"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/tree"
	"tiptoe/ai/tree/value"
)

// addFactWords adds the words that work on values.
func addFactWords(r *Registry) {
	target := paramOf("fact", "")
	r.nodes.offer("set", "Gives a fact a value. It fails if there is none to give.", set, target, paramOf("value", ""))
	r.nodes.offer("add", "Adds to a number or a time. It fails if the fact has no value.", add, target, paramOf("amount", "").Or("1"))
	r.nodes.offer("clear", "Takes a fact's value away, which leaves its default if it has one.", clearFact, target)
	r.conditions.offer("has", "There is a value: the fact has been set, or its thing still exists.", has, paramOf("value", ""))
	r.values.offer("self", "The one whose tree this is.", fixed[value.Any](value.Self()))
	r.values.offer("tile", "The middle of a tile.", func(a Args) (value.Any, error) {
		return value.Combine(a.NumberValue("column"), a.NumberValue("row"), tileCenter), nil
	}, Number("column").Between(-farthestTile, farthestTile), Number("row").Between(-farthestTile, farthestTile))
	r.values.offer("distance", "The tiles between two places, in a straight line. It is polled if either can move.", func(a Args) (value.Any, error) {
		return value.Combine(a.Place("from"), a.Place("to"), func(from, to value.Place) float32 { return from.At.Dist(to.At) }), nil
	}, Place("from"), Place("to").Or("self"))
}

// factAct is an act that is reported by its word and shown with its arguments.
func factAct(a Args, do func(fact.ID) bool) tree.Node {
	return tree.Named(a.Label(), tree.Act(a.entry.Name, func(agent fact.ID) (bool, error) { return do(agent), nil }))
}

func set(a Args) (tree.Node, error) {
	target, from, err := a.loader.values.assignment(a.get("fact").argument, a.get("value").argument, setAccess, a.effects)
	if err != nil {
		return tree.Node{}, err
	}
	a.effects.ends.neverFails = from.IsConstant()
	return factAct(a, target.Assign(from)), nil
}

func add(a Args) (tree.Node, error) {
	name := a.get("fact").argument
	target, amount, err := a.loader.values.assignment(name, a.get("amount").argument, changeAccess, a.effects)
	switch target := target.(type) {
	case nil:
	case value.Value[float32]:
		amount, _ := amount.(value.Value[float32])
		return factAct(a, adder(target, amount, func(x, y float32) float32 { return geom.Clamp(x+y, -math.MaxFloat32, math.MaxFloat32) })), err
	case value.Value[fact.Tick]:
		amount, _ := amount.(value.Value[fact.Tick])
		return factAct(a, adder(target, amount, fact.Tick.Plus)), err
	default:
		err = name.blame(mistake(0, fmt.Sprintf("%s is %s, and only a number or a time can be added to", name.text, a.loader.values.aType(target.Type())), "use set"))
	}
	return tree.Node{}, err
}

func adder[T value.Data](target, amount value.Value[T], plus func(x, y T) T) func(fact.ID) bool {
	return func(agent fact.ID) bool {
		x, hasX := target.Peek(agent)
		y, hasY := amount.Peek(agent)
		if hasX && hasY {
			target.Set(agent, plus(x, y))
		}
		return hasX && hasY
	}
}

func clearFact(a Args) (tree.Node, error) {
	target, err := a.loader.values.read(a.get("fact").argument, Param{Name: "fact", Type: valueParam, access: removeAccess}, a.effects)
	a.effects.ends.neverFails = true
	return factAct(a, func(agent fact.ID) bool {
		target.Clear(agent)
		return true
	}), err
}

func has(a Args) (tree.Decorator, error) {
	v, err := a.loader.values.read(a.get("value").argument, Param{Name: "value", Type: valueParam, access: askAccess}, a.effects)
	if err != nil {
		return tree.Decorator{}, err
	}
	return tree.Watch(a.Label(), v.Has), nil
}
