package treefile

import (
	"errors"
	"strings"

	"tiptoe/ai/yamldoc"
)

// scope is what names mean in a piece of YAML.
type scope struct {
	// file is where the YAML is, and view the file whose definitions it sees.
	file, view string
	// within is the definition whose body this is, if any. A call with arguments
	// has a scope of its own, which leads back to its caller's.
	within    *definition
	caller    *scope
	arguments map[string]argument
	// noDefinitions hides facts and queries, and levelFirst puts the level's names before all others.
	noDefinitions, levelFirst bool
}

func fileScope(file string) *scope { return &scope{file: file, view: file} }

// source is a piece of YAML in its scope.
type source struct {
	*scope
	*yamldoc.Node
}

func (s source) site() site { return site{s.scope, s.Line} }

// part is another piece in the same scope.
func (s source) part(n *yamldoc.Node) source { return source{s.scope, n} }

// site is a line in its scope.
type site struct {
	*scope
	line int
}

// blame gives an error this place, unless it has one.
func (s site) blame(err error) error { return locate(err, s.file, s.line) }

// argument is text whose meaning depends on the parameter that it is given for.
type argument struct {
	name, text string
	quoted     bool
	at         site
	// passedAs is the parameter of a definition that it came through, if any.
	passedAs string
	// unbound stands for any argument, while a definition that nothing calls is checked.
	unbound bool
}

// followed is what the caller gave, if the argument is the name of a parameter.
func (a argument) followed() argument {
	if given, ok := a.at.arguments[strings.ToLower(a.text)]; ok {
		given.name = a.name
		return given
	}
	return a
}

// blame puts the mistake in an argument that a caller gave at that caller's line.
func (a argument) blame(err error) error {
	known, ok := errors.AsType[*yamldoc.Error](err)
	if !ok || a.passedAs == "" || known.File != "" || isFatal(err) {
		return err
	}
	explained := *known
	explained.Cause += " (in " + a.passedAs + ")"
	return a.at.blame(&explained)
}
