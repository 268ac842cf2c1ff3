package treefile

import (
	"fmt"
	"slices"
	"strings"

	"tiptoe/ai/fact"
	"tiptoe/ai/query"
	"tiptoe/ai/tree"
	"tiptoe/ai/tree/value"
	"tiptoe/ai/yamldoc"
)

// namedQuery is a query of the game's or of a file's. A file's has its key once it
// is compiled, and other queries may refer to it before then.
type namedQuery struct {
	name  string
	key   *query.Key
	task  tree.Node
	found tree.Decorator
	// points says that it never finds a thing.
	inFile, points, broken bool
}

// queryCompiler finds queries by name, and compiles those that files define.
type queryCompiler struct{ *loader }

// lookUp returns the query that an argument names, or nil.
func (c queryCompiler) lookUp(arg argument) (*namedQuery, error) {
	words, name := c.registry.queries, strings.ToLower(arg.text)
	if d := c.find(querySort, name, arg.at.scope, words.has(name)); d != nil {
		d.useIn(arg.at.scope)
		return c.compiled(d)
	}
	if !words.has(name) {
		return nil, unknownOr("query", name, slices.Concat(words.names(), c.names(querySort)), `define it under "queries:"`)
	}
	return words.byName[name].build(Args{})
}

// argument returns the query for a [Query] parameter.
func (c queryCompiler) argument(arg argument, p Param, fx *effects) (*namedQuery, error) {
	q, err := c.lookUp(arg)
	switch {
	case err != nil:
		return nil, err
	case q.key == nil && q.inFile && p.Type == queryParam:
		return nil, mistake(0, q.name+" is used inside itself, which makes a cycle", "use another query here")
	case q.key == nil && !q.inFile && !p.keyless:
		return nil, mistake(0, "the game keeps the result of "+q.name+" to itself", "use it only with query and found")
	case q.points && p.things:
		return nil, mistake(0, "the query "+q.name+" finds only points, and a thing is needed here", "name a query that finds things")
	case p.runs:
		fx.gives = append(fx.gives, resultOf(q.name))
		c.noteRun(q)
	default:
		fx.results = append(fx.results, q)
	}
	return q, nil
}

// result returns a query's best item: its thing if the parameter wants one, and
// otherwise the fixed point at which it was found.
func (c queryCompiler) result(arg argument, p Param, fx *effects) (value.Any, error) {
	want := p.valueType()
	p.things = want == value.AgentType || want == value.ThingType
	q, err := c.argument(arg, p, fx)
	if err != nil {
		return nil, err
	}
	best := func(r fact.Reader) (query.Item, bool) {
		if items := q.key.Result().Get(r); len(items) > 0 {
			return items[0], true
		}
		return query.Item{}, false
	}
	if !p.things || c.registry.facts == nil {
		return value.Watched(func(r fact.Reader) (value.Place, bool) {
			item, ok := best(r)
			return value.Place{At: item.Place}, ok
		}), nil
	}
	return value.Agent(c.registry.facts.Living(value.Watched(func(r fact.Reader) (fact.ID, bool) {
		item, ok := best(r)
		return item.Thing, ok
	}))), nil
}

// compiled returns a file's query, which it compiles when first asked.
func (c queryCompiler) compiled(d *definition) (*namedQuery, error) {
	if d.query == nil {
		d.query = &namedQuery{name: d.name, inFile: true}
		before := len(c.found)
		_ = c.note(c.compile(d), d.nameSite())
		d.query.broken = d.query.key == nil || len(c.found) > before
	}
	if d.query.broken {
		return nil, errSkipped
	}
	return d.query, nil
}

func (c queryCompiler) compile(d *definition) error {
	switch {
	case c.game.Queries == nil:
		return fatal{mistake(0, "this game lets files define no queries", "remove them")}
	case d.Kind != yamldoc.Map:
		return wrongShape(d.Node, `the keys of a query, such as "from",`)
	}
	if err := queryKeys.check(d.Node, d.file); err != nil {
		return err
	}
	if len(itemsOf(d.Get("from"))) == 0 {
		return mistake(0, fmt.Sprintf("the query %q has nothing to choose from", d.name), `add "from:" with a generator`)
	}
	if err := c.enter(); err != nil {
		return err
	}
	defer c.leave()
	r := recipe{loader: c.loader, definition: d}
	q, points := r.build()
	if r.failed {
		return errSkipped
	}
	key := c.game.Queries.Variant(d.name, q)
	*d.query = namedQuery{name: d.name, key: key, task: key.Task(), found: key.Found(), inFile: true, points: points}
	return nil
}
