package treefile

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"tiptoe/ai/fact"
	"tiptoe/ai/tree/value"
	"tiptoe/ai/yamldoc"
)

var errNoSuchName = errors.New("no such name")

// nameResolver finds the value that an argument names, for one parameter. It
// tries the files' facts and queries, then the game's words, then the level.
type nameResolver struct {
	*loader
	param Param
	fx    *effects
}

func (r nameResolver) resolve(arg argument) (value.Any, error) {
	if v, isLiteral := anyLiteral(arg.text); isLiteral {
		if r.param.valueType() != "" {
			return nil, errNoSuchName // It is not one of the parameter's.
		}
		return v, nil
	}
	inLevel, isInLevel := r.inLevel(arg.text)
	if isInLevel && (arg.quoted || arg.at.levelFirst) {
		return inLevel, nil
	}
	v, err := r.named(arg)
	switch {
	case isInLevel && errors.Is(err, errNoSuchName):
		return inLevel, nil
	case isInLevel && arg.at.file != "":
		r.warn(arg.at, fmt.Sprintf("the level has something called %q, but here that is a fact, a query or a word of the game's", arg.text),
			"put it in quotes to mean the level's, or rename one of them")
	}
	return v, err
}

func (r nameResolver) inLevel(name string) (value.Any, bool) {
	if r.game.Level == nil {
		return nil, false
	}
	v, ok := r.game.Level.Find(name)
	if thing, isThing := v.(value.Value[fact.ID]); ok && isThing {
		v = r.registry.facts.Living(thing)
	}
	return v, ok
}

func (r nameResolver) named(arg argument) (value.Any, error) {
	if dot := strings.LastIndexByte(arg.text, '.'); dot > 0 && isName(strings.ToLower(arg.text[dot+1:])) && !startsLikeNumber(arg.text) {
		return r.field(argument{text: arg.text[:dot], at: arg.at}, argument{text: arg.text[dot+1:], at: arg.at})
	}
	use, err := parseCall(arg.text, arg.at)
	words, queries := r.registry.values, r.registry.queries
	if err != nil && words.has(use.name) && strings.Contains(arg.text, "(") {
		return nil, err
	} else if err != nil {
		return nil, errNoSuchName
	}
	var d *definition
	if !arg.at.noDefinitions && len(use.arguments) == 0 {
		d = r.findEither([2]string{factSort, querySort}, use.name, arg.at.scope, words.has(use.name) || queries.has(use.name))
	}
	switch {
	case d != nil && d.sort == factSort:
		return r.useFact(d, arg.at.scope, r.param.access)
	case d == nil && words.has(use.name):
		return build(r.loader, words, use, r.fx)
	case d != nil || queries.has(use.name):
		return r.queries.result(arg, r.param, r.fx)
	}
	return nil, errNoSuchName
}

func startsLikeNumber(text string) bool { return strings.ContainsAny(text[:1], "-0123456789") }

// field finds another agent's fact: boss.laps.
func (r nameResolver) field(owner, name argument) (value.Any, error) {
	if err := r.enter(); err != nil {
		return nil, err
	}
	defer r.leave()
	whose, err := r.values.read(owner, Thing("the owner of "+name.text), r.fx)
	if err != nil {
		return nil, err
	}
	own, err := r.values.anyAgents(name, r.param.access, r.fx)
	if err != nil {
		return nil, err
	}
	v, _ := own.Of(whose.(value.Value[fact.ID]))
	return v, nil
}

// anyAgents reads the name of a value that can be asked of any agent.
func (c valueCompiler) anyAgents(name argument, how access, fx *effects) (value.Any, error) {
	p := paramOf("fact", "")
	p.access = how | otherAccess
	v, err := c.read(name, p, fx)
	if err != nil {
		return nil, err
	}
	if _, ok := v.Of(value.Self()); !ok {
		return nil, mistake(0, fmt.Sprintf("%q is not a fact that each has for itself", yamldoc.Clip(name.text)), "write it without an owner")
	}
	return v, nil
}

// known lists the names that a scope can use as values.
func (r nameResolver) known(in *scope) []string {
	known := slices.Concat(slices.Sorted(maps.Keys(in.arguments)), r.names(factSort, querySort), r.registry.values.names(), r.registry.queries.names())
	if r.game.Level != nil {
		known = append(known, r.game.Level.Names()...)
	}
	return known
}
