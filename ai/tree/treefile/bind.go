package treefile

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"tiptoe/ai/yamldoc"
)

// match puts arguments in the order of the parameters: by name if they have one,
// else by position. Those left out get their defaults, to be read in a scope.
func match(e Entry, arguments []argument, defaults *scope) ([]argument, error) {
	misuse := func(format, what string) ([]argument, error) {
		return nil, mistake(0, e.Name+fmt.Sprintf(format, yamldoc.Clip(what)), "it is written "+e.Usage())
	}
	arguments = withTile(e, arguments)
	matched := make([]argument, len(e.Params))
	for index, arg := range arguments {
		if arg.name != "" && len(e.Params) > 0 {
			if index = e.param(arg.name); index < 0 {
				return nil, Unknown("parameter", arg.name, e.paramNames())
			}
		}
		if index >= len(matched) {
			if meant, ok := asOneText(e, arguments); ok {
				return nil, mistake(0, "a comma splits the text of "+e.Name, "write "+meant)
			}
			return misuse(" has no place for %q", arg.text)
		}
		if matched[index].at.scope != nil {
			return misuse(" is given %q twice", e.Params[index].Name)
		}
		matched[index] = arg
	}
	for i, p := range e.Params {
		switch {
		case matched[i].at.scope != nil:
		case p.Optional:
			matched[i] = argument{text: p.Default, at: site{scope: defaults}}
		default:
			return misuse(" lacks its %q", p.Name)
		}
	}
	return matched, nil
}

// withTile reads "go_to: [9, 2]" as one place, and not as two numbers.
func withTile(e Entry, arguments []argument) []argument {
	if len(arguments) < 2 || len(e.Params) == 0 || e.Params[0].Type != placeParam || arguments[0].name+arguments[1].name != "" {
		return arguments
	}
	tile := argument{text: "[" + arguments[0].text + ", " + arguments[1].text + "]", at: arguments[0].at}
	if !tilePattern.MatchString(tile.text) {
		return arguments
	}
	return append([]argument{tile}, arguments[2:]...)
}

func (e Entry) param(name string) int {
	return slices.IndexFunc(e.Params, func(p Param) bool { return strings.EqualFold(p.Name, name) })
}

func (e Entry) paramNames() []string {
	names := make([]string, len(e.Params))
	for i, p := range e.Params {
		names[i] = p.Name
	}
	return names
}

// build makes what a call of a word stands for, and adds what it needs and gives
// to fx. others are further names that would have been right in its place.
func build[T any](l *loader, t table[T], c call, fx *effects, others ...string) (built T, err error) {
	w, args, err := prepare(l, t, c, fx, others)
	if err != nil {
		return built, err
	}
	built, err = w.build(args)
	return built, cmp.Or(args.unfixed, err)
}

// prepare is build, up to the call of the word's own function.
func prepare[T any](l *loader, t table[T], c call, fx *effects, others []string) (*word[T], Args, error) {
	w := t.byName[c.name]
	if w == nil {
		return nil, Args{}, Unknown(t.sort, c.name, append(t.names(), others...))
	}
	arguments, err := match(w.Entry, c.arguments, &scope{})
	if err != nil {
		return nil, Args{}, err
	}
	if err := l.enter(); err != nil {
		return nil, Args{}, err
	}
	defer l.leave()
	fx.declare(w.traits)
	u := &use{entry: w.Entry, bound: make([]bound, len(arguments)), at: c.at, loader: l, effects: fx}
	var skipped error
	for i, arg := range arguments {
		if u.bound[i], err = u.bind(w.Params[i], arg); errors.Is(err, errSkipped) {
			skipped = err
		} else if err != nil {
			return nil, Args{}, err
		}
	}
	return w, Args{u}, skipped
}

// bind gives an argument the meaning that its parameter asks for.
func (u *use) bind(p Param, arg argument) (b bound, err error) {
	if !arg.quoted || p.Type != textParam {
		arg = arg.followed()
	}
	l, fx := u.loader, u.effects
	switch b.argument = arg; {
	case arg.unbound:
		return b, errSkipped
	case slices.Contains(p.Words, strings.ToLower(arg.text)):
		if p.Type == queryParam {
			b.query, _ = l.queries.argument(arg, p, fx) // With no such query it is the word.
		}
		b.isWord = b.query == nil
	case p.Type == wordParam:
		b.text = strings.ToLower(arg.text)
		b.choice, err = p.choice(b.text)
		l.noteMessage(p.message, b.text, arg.at)
	case p.Type == textParam, p.Type == valueParam, p.Type == nodeParam:
	case arg.text == "" && p.Optional:
	case p.Type == queryParam:
		b.query, err = l.queries.argument(arg, p, fx)
	case p.Type == anchorParam:
		b.anchor, err = l.parts.anchor(arg, fx)
	case p.Type == generatorParam:
		b.generator, err = l.parts.generator(arg, fx)
	case p.Type == testParam:
		b.test, err = l.parts.test(arg, argument{}, fx)
	case p.Type == preferenceParam:
		b.preference, err = l.parts.preference(arg, fx)
	default:
		b.value, err = l.values.read(arg, p, fx)
	}
	return b, arg.blame(err)
}
