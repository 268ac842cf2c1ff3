package treefile

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"tiptoe/ai/tree/value"
	"tiptoe/ai/yamldoc"
)

// maxFacts is how many facts, and how many queries, one tree's files may define.
const maxFacts = 1024

// access is how a word uses a fact. Zero is a plain read.
type access uint8

const (
	setAccess    access = 1 << iota // gives it a value
	changeAccess                    // reads it and writes it
	removeAccess                    // takes its value away
	askAccess                       // asks whether it has a value
	otherAccess                     // of another agent
	writeAccess  = setAccess | changeAccess | removeAccess
)

// Fact is a fact that a tree's files declare.
type Fact struct {
	value.Declaration
	// Value reads and sets it for any agent. Assert it to the [value.Value] of its type.
	Value value.Any
	About string
	File  string
	Line  int
	// HasDefault says that it has a value before it is set.
	HasDefault bool
	// Read says that the tree uses its value, Asked that it asks whether there is
	// one, and Set that it gives it one.
	Read, Asked, Set bool
	// setsOthers says that the tree gives the fact to other agents.
	setsOthers bool
}

// NeedsValue reports whether the tree counts on a value that it has no way to get.
func (f Fact) NeedsValue() bool { return f.Read && !f.HasDefault && !f.Set && !f.Asked }

// useFact returns a fact's value, and notes how the tree uses it.
func (l *loader) useFact(d *definition, in *scope, how access) (value.Any, error) {
	f := d.fact
	if d.useIn(in); f == nil {
		return nil, errSkipped
	}
	switch sets := how&setAccess != 0; {
	case l.checking:
	case how&otherAccess != 0:
		f.setsOthers = f.setsOthers || sets
	case sets:
		f.Set, f.setsOthers = true, f.setsOthers || f.Shared
	case how&askAccess != 0:
		f.Asked = true
	case how&removeAccess == 0:
		f.Read = true
	}
	return f.Value, nil
}

// factCompiler reads the declaration of one fact.
type factCompiler struct {
	*loader
	*definition
}

func (c factCompiler) declare() error {
	if c.registry.facts == nil {
		return fatal{mistake(0, "this game gives files no facts", "remove them")}
	}
	f := &Fact{Declaration: value.Declaration{Name: c.name}, File: c.file, Line: c.nameLine}
	byDefault := c.Node
	var err error
	if c.Kind == yamldoc.Map {
		if f.Type, err = c.declaredType(); err != nil {
			return err
		}
		if byDefault = c.Get("value"); c.Get("about") != nil {
			f.About = c.Get("about").Text
		}
	}
	var start value.Any
	if byDefault != nil && byDefault.Kind != yamldoc.Empty {
		if start, f.Type, err = c.defaultOf(byDefault, f.Type); err != nil {
			return locate(err, c.file, byDefault.Line)
		}
	} else if f.Type == "" {
		return mistake(0, fmt.Sprintf("the fact %q has neither a value nor a type", c.name), "write a value such as 0, false or 2s, or {type: place}")
	}
	if f.Shared, err = c.shared(f.Type); err != nil {
		return err
	}
	f.Value, f.HasDefault, c.fact = c.registry.facts.Declare(f.Declaration, start), start != nil, f
	return nil
}

func (c factCompiler) declaredType() (value.Type, error) {
	given := c.Get("type")
	if err := factKeys.check(c.Node, c.file); err != nil || given == nil {
		return "", err
	}
	switch name, names := strings.ToLower(given.Text), c.game.typeNames(); {
	case !slices.Contains(names, name):
		return "", locate(Unknown("type", given.Text, names), c.file, given.Line)
	case name == c.game.AgentWord:
		return value.AgentType, nil
	default:
		return value.Type(name), nil
	}
}

// defaultOf reads a default, and returns the fact's type: the declared one, if any.
func (c factCompiler) defaultOf(n *yamldoc.Node, declared value.Type) (value.Any, value.Type, error) {
	arg, err := plainArgument(source{&scope{file: c.file, view: c.file, noDefinitions: true}, n}, c.name)
	if err != nil {
		return nil, "", err
	}
	if name := strings.ToLower(arg.text); declared == "" && slices.Contains(c.game.typeNames(), name) {
		return nil, "", mistake(0, fmt.Sprintf("%q is a type, not a value", name), "write {type: "+name+"}")
	}
	v, err := c.values.read(arg, paramOf(c.name, declared), &effects{})
	if err != nil {
		return nil, "", err
	}
	return v, cmp.Or(declared, v.Type()), nil
}

// shared reads whether the fact is shared. One that only changes the default of
// an included fact need not say so again.
func (c factCompiler) shared(t value.Type) (bool, error) {
	if given := c.Get("shared"); given != nil {
		flag, err := parseFlag(given.Text)
		if err != nil {
			return false, locate(Bool("shared").refuse(given.Text, err), c.file, given.Line)
		}
		return flag, nil
	}
	for _, earlier := range slices.Backward(c.byName[sortedName{factSort, c.name}]) {
		if earlier.fact != nil && earlier.fact.Type == t && c.includes[c.file][earlier.file] {
			return earlier.fact.Shared, nil
		}
	}
	return false, nil
}
