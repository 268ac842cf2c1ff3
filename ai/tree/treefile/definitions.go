package treefile

import (
	"fmt"
	"slices"
	"strings"

	"tiptoe/ai/yamldoc"
)

// The sorts of definition.
const (
	factSort      = "fact"
	querySort     = "query"
	conditionSort = "condition"
	subtreeSort   = "subtree"
)

// definition is a fact, a query, a condition or a subtree that a file defines.
type definition struct {
	source
	sort, name string
	key        string // the name and the parameters, as written
	nameLine   int
	params     []Param
	order      int // among all the definitions, as they were read
	// used is set once something refers to it, and compiling while its body is under way.
	used, compiling bool
	fact            *Fact // nil if its declaration has a mistake
	query           *namedQuery
	// earlier is the one before it of the same sort and name. Only if there is one are its users noted.
	earlier *definition
	users   map[user]bool
}

func (d *definition) nameSite() site { return site{d.scope, d.nameLine} }

// canReplace reports whether what was written for an earlier definition can use this one.
func (d *definition) canReplace(earlier *definition) bool {
	if d.fact != nil && earlier.fact != nil {
		return d.fact.Declaration == earlier.fact.Declaration
	}
	required := 0
	for i, p := range d.params {
		if !p.Optional {
			required = i + 1
		}
	}
	return required <= len(earlier.params) && len(earlier.params) <= len(d.params)
}

type sortedName struct{ sort, name string }

// definitions are what a tree's files define, and which file sees what.
type definitions struct {
	game   *Game
	all    []*definition
	byName map[sortedName][]*definition // earliest first
	// includes holds, by file, that file and all that it includes. The file "" is
	// where the defaults of the game's words are written.
	includes map[string]map[string]bool
}

func newDefinitions(game *Game) definitions {
	return definitions{game: game, byName: map[sortedName][]*definition{}, includes: map[string]map[string]bool{}}
}

func (ds *definitions) defineAll(file string, doc *yamldoc.Node) error {
	for _, section := range []struct{ key, sort string }{
		{"facts", factSort}, {"queries", querySort}, {"conditions", conditionSort}, {"subtrees", subtreeSort},
	} {
		if defined := doc.Get(section.key); defined != nil {
			for _, pair := range defined.Pairs {
				if err := ds.define(file, section.sort, pair); err != nil {
					return locate(err, file, pair.Line)
				}
			}
		}
	}
	return nil
}

func (ds *definitions) define(file, sort string, pair yamldoc.Pair) error {
	d := &definition{source: source{fileScope(file), pair.Value}, sort: sort, key: pair.Key, nameLine: pair.Line, order: len(ds.all)}
	d.within = d
	refuse := func(remedy string) error {
		return mistake(0, fmt.Sprintf("the name %q cannot be defined here", yamldoc.Clip(pair.Key)), remedy)
	}
	head, err := parseCall(pair.Key, d.nameSite())
	_, isLiteral := anyLiteral(head.name)
	isValue := sort == factSort || sort == querySort
	switch d.name = head.name; {
	case err != nil:
		return refuse("write up to 64 letters, digits and underscores, and any parameters in brackets")
	case sort == subtreeSort && isReserved(d.name):
		return refuse("it is a key of the language, so choose another")
	case isValue && isLiteral:
		return refuse("it reads as a value, so choose another")
	case isValue && len(head.arguments) > 0:
		return refuse("only subtrees and conditions have parameters")
	case ds.definedIn(file, sort, d.name) || sort == querySort && ds.definedIn(file, factSort, d.name):
		return refuse("this file has used it already, so choose another")
	}
	if d.params, err = parameters(head); err != nil {
		return err
	}
	key := sortedName{sort, d.name}
	if chain := ds.byName[key]; len(chain) > 0 {
		d.earlier = chain[len(chain)-1]
	}
	ds.all, ds.byName[key] = append(ds.all, d), append(ds.byName[key], d)
	return nil
}

func (ds *definitions) definedIn(file, sort, name string) bool {
	return slices.ContainsFunc(ds.byName[sortedName{sort, name}], func(d *definition) bool { return d.file == file })
}

// parameters reads the brackets of "visit(where, time=2s)".
func parameters(head call) (params []Param, err error) {
	for _, arg := range head.arguments {
		p := paramOf(strings.ToLower(arg.text), "")
		if arg.name != "" {
			p = paramOf(arg.name, "").Or(arg.text)
		}
		_, isLiteral := anyLiteral(p.Name)
		if !isName(p.Name) || isLiteral || (Entry{Params: params}).param(p.Name) >= 0 {
			return nil, mistake(0, fmt.Sprintf("%q cannot be a parameter of %s", yamldoc.Clip(p.Name), head.name), "give each a name of its own, of letters, digits and underscores")
		}
		params = append(params, p)
	}
	return params, nil
}

// find returns the definition that a name means in a scope, or nil.
//
// A later definition replaces an earlier one everywhere, if it can. It hides a
// word of the game's only in the files that see it, so that an included file
// goes on working. In its own body the name still means the word or, failing
// that, the subtree or condition that it replaces.
func (ds *definitions) find(sort, name string, in *scope, isWord bool) *definition {
	chain := ds.byName[sortedName{sort, name}]
	if len(chain) == 0 || isWord && sort != querySort && slices.Contains(chain, in.within) {
		return nil
	}
	if own := slices.Index(chain, in.within); own > 0 && (sort == subtreeSort || sort == conditionSort) {
		chain = chain[:own]
	}
	for i, seen := range slices.Backward(chain) {
		if !ds.sees(in.view, seen.file) {
			continue
		}
		for _, later := range slices.Backward(chain[i+1:]) {
			if !ds.countsAsWord(seen) && later.canReplace(seen) {
				return later
			}
		}
		return seen
	}
	if isWord {
		return nil
	}
	return chain[len(chain)-1]
}

// findEither is find for a name that may be of two sorts. It prefers the one that
// the scope's file sees, and then the later.
func (ds *definitions) findEither(sorts [2]string, name string, in *scope, isWord bool) *definition {
	for _, onlySeen := range []bool{true, isWord} {
		a, b := ds.find(sorts[0], name, in, onlySeen), ds.find(sorts[1], name, in, onlySeen)
		if a != nil && (b == nil || a.order > b.order) {
			return a
		} else if b != nil {
			return b
		}
	}
	return nil
}

// sees reports whether one file includes another, or both are known to be the user's.
func (ds *definitions) sees(file, other string) bool {
	g := ds.game
	return ds.includes[file][other] || g.IsStock != nil && file != "" && !g.isStock(file) && !g.isStock(other)
}

func (ds *definitions) countsAsWord(d *definition) bool {
	return ds.includes[""][d.file] && (d.sort == subtreeSort || d.sort == conditionSort)
}

// latest reports whether no later definition has the same name.
func (ds *definitions) latest(d *definition) bool {
	chain := ds.byName[sortedName{d.sort, d.name}]
	return chain[len(chain)-1] == d
}

// names lists the names of some sorts, as they were read.
func (ds *definitions) names(sorts ...string) (names []string) {
	for _, d := range ds.all {
		if slices.Contains(sorts, d.sort) && ds.latest(d) {
			names = append(names, d.name)
		}
	}
	return names
}
