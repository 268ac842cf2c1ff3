package treefile

import (
	"fmt"

	"tiptoe/ai/fact"
	"tiptoe/ai/tree"
	"tiptoe/ai/tree/value"
	"tiptoe/ai/yamldoc"
)

// addBuiltIns adds the words that every registry has.
func addBuiltIns(r *Registry) {
	r.NodeWith("wait", "Does nothing for a time, then succeeds.", wait, Duration("time"))
	r.NodeWith("query", "Runs a query, and succeeds if it picks anything.", func(a Args) (tree.Node, error) {
		return a.get("name").query.task, nil
	}, Param{Name: "name", Type: queryParam, keyless: true, runs: true})
	r.ConditionWith("found", "The query has a result.", func(a Args) (tree.Decorator, error) {
		return a.get("name").query.found, nil
	}, Param{Name: "name", Type: queryParam, keyless: true})
	r.NodeWith("socket", "Runs the subtree that fills a socket, and fails if none does.", withSocket(tree.Socket), Word("name"))
	r.ConditionWith("plugged", "The socket is filled.", withSocket(tree.Plugged), Word("name"))
	r.ConditionWith("cooldown", "False for a time after this branch, or any that names the same cooldown, ends.",
		cooldown, Duration("time"), Word("name").Or(""))
}

func wait(a Args) (tree.Node, error) {
	span := a.DurationValue("time")
	ticks, ok := span.Constant()
	if !ok {
		return tree.WaitFrom(yamldoc.Clip(a.get("time").text), span.Peek), nil
	}
	a.effects.ends = ends{neverFails: true, neverSucceeds: ticks == fact.Never}
	return tree.Wait(ticks), nil
}

func cooldown(a Args) (tree.Decorator, error) {
	span, name := a.DurationValue("time"), a.get("name")
	a.effects.polls = false // The time is read when the branch ends.
	if name.text == "" {
		if ticks, ok := span.Constant(); ok {
			return tree.Cooldown(ticks), nil
		}
		return tree.CooldownFrom(yamldoc.Clip(a.get("time").text), span.Peek), nil
	}
	deadline, err := deadlineOf(a.loader, name.argument)
	return tree.KeyedCooldownFrom(name.text, deadline.Get, deadline.Set, span.Peek), name.blame(err)
}

// deadlineOf finds where a named cooldown keeps its deadline: in a time that the
// files declare, in the game's fact, or else in a fact made for it.
func deadlineOf(l *loader, name argument) (deadline value.Value[fact.Tick], err error) {
	words := l.registry.cooldowns
	if d := l.find(factSort, name.text, name.at.scope, words.has(name.text)); d != nil {
		v, err := l.useFact(d, name.at.scope, setAccess)
		deadline, ok := v.(value.Value[fact.Tick])
		if err == nil && !ok {
			err = mistake(0, fmt.Sprintf("the cooldown %q has the name of a fact that is %s", name.text, l.values.aType(v.Type())), "make that a time, or choose another name")
		}
		return deadline, err
	}
	if _, isSlip := nearest(name.text, words.names()); isSlip || l.registry.facts == nil {
		key, err := build(l, words, call{name: name.text, at: name.at}, &effects{})
		if err != nil {
			return deadline, err
		}
		return value.Settable(value.Fact(key), key.Set, key.Remove), nil
	}
	if l.cooldownNames = union(l.cooldownNames, []string{name.text}); len(l.cooldownNames) > maxFacts {
		return deadline, pastLimit(maxFacts, "named cooldowns")
	}
	own := value.Declaration{Name: "cooldown " + yamldoc.Clip(name.text), Type: value.TimeType}
	return l.registry.facts.Declare(own, nil).(value.Value[fact.Tick]), nil
}
