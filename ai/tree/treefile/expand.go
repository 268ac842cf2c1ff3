package treefile

import "fmt"

// expand compiles the body of a subtree or a condition for one call. It also
// returns the arguments, in the order of the parameters.
func expand[T any](d *definition, use call, compile func(source) (piece[T], error)) (p piece[T], arguments []argument, err error) {
	d.useIn(use.at.scope)
	if len(d.params) == 0 && len(use.arguments) > 0 {
		return p, nil, mistake(0, use.name+" is defined in a file, and takes no arguments", "remove them, or give it parameters: "+use.name+"(a, b)")
	}
	if d.compiling || len(d.params) > 0 && use.at.isWithin(d) {
		return p, nil, mistake(0, use.name+" is used inside itself, which makes a cycle", `to go round, use "forever", "repeat" or "while"`)
	}
	if arguments, err = match(Entry{Name: d.name, Params: d.params}, use.arguments, d.scope); err != nil {
		return p, nil, err
	}
	for i, arg := range arguments {
		if arg.at.line == 0 {
			arg.at = d.nameSite()
		}
		if !arg.quoted {
			arg = arg.followed()
		}
		if arg.passedAs == "" {
			arg.passedAs = fmt.Sprintf("the %q of %s", d.params[i].Name, d.name)
		}
		arguments[i] = arg
	}
	p, err = compileBody(d, use.at.scope, arguments, compile)
	return p, arguments, err
}

// compileBody compiles a definition with an argument for each parameter.
func compileBody[T any](d *definition, caller *scope, arguments []argument, compile func(source) (piece[T], error)) (piece[T], error) {
	if len(d.params) == 0 {
		d.compiling = true
		defer func() { d.compiling = false }()
		return compile(d.source)
	}
	in := *d.scope
	in.caller, in.arguments = caller, map[string]argument{}
	for i, p := range d.params {
		in.arguments[p.Name] = arguments[i]
	}
	return compile(source{&in, d.Node})
}

// isWithin reports whether the scope is that of a call of d, or of a call from one.
func (s *scope) isWithin(d *definition) bool {
	for ; s != nil; s = s.caller {
		if s.within == d {
			return true
		}
	}
	return false
}

// parameter returns the argument that a bare name stands for, if it is a parameter.
func (c call) parameter() (argument, bool) {
	arg, ok := c.at.arguments[c.name]
	return arg, ok && len(c.arguments) == 0
}
