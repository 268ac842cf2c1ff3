package treefile

import (
	"maps"
	"slices"
	"strings"

	"tiptoe/ai/fact"
	"tiptoe/ai/tree"
)

// Rating gives a number for an agent: a score, or a roll in [0, 1).
type Rating = func(fact.ID) (float32, error)

// Registry is the vocabulary of tree files. Names are letters, digits and
// underscores, and their case is ignored. Adding a bad or taken name panics.
type Registry struct {
	nodes      table[tree.Node]
	conditions table[tree.Decorator]
	states     table[tree.Setting]
	scores     table[Rating]
	queries    table[query]
	sockets    table[*tree.SocketKey]
	cooldowns  table[*fact.Key[fact.Tick]]
	roll       Rating
}

type query struct {
	task  tree.Node
	found tree.Decorator
}

// NewRegistry returns a registry with only the built-in names.
func NewRegistry() *Registry {
	r := &Registry{
		nodes: newTable[tree.Node]("node"), conditions: newTable[tree.Decorator]("condition"),
		states: newTable[tree.Setting]("state"), scores: newTable[Rating]("score"),
		queries: newTable[query]("query"), sockets: newTable[*tree.SocketKey]("socket"),
		cooldowns: newTable[*fact.Key[fact.Tick]]("cooldown"),
	}
	r.addBuiltIns()
	return r
}

// Node adds a task, an act or any other node. doc is one line for [Registry.Entries].
func (r *Registry) Node(name, doc string, n tree.Node) { r.NodeWith(name, doc, fixed(n)) }

// NodeWith adds a node with parameters. build runs while a file loads, and its
// error is reported with the file and line.
func (r *Registry) NodeWith(name, doc string, build func(Args) (tree.Node, error), params ...Param) {
	if slices.Contains(nodeKeywords(), strings.ToLower(name)) {
		panic("treefile: " + name + " is a keyword; choose another name")
	}
	r.nodes.add(name, doc, build, params)
}

// Condition adds a decorator.
func (r *Registry) Condition(name, doc string, d tree.Decorator) {
	r.ConditionWith(name, doc, fixed(d))
}

// ConditionWith adds a decorator with parameters.
func (r *Registry) ConditionWith(name, doc string, build func(Args) (tree.Decorator, error), params ...Param) {
	r.conditions.add(name, doc, build, params)
}

// Query adds a name for the node query(name) and the condition found(name).
func (r *Registry) Query(name, doc string, task tree.Node, found tree.Decorator) {
	r.queries.add(name, doc, fixed(query{task, found}), nil)
}

// Socket adds a socket's name for the node socket(name) and the condition plugged(name).
func (r *Registry) Socket(key *tree.SocketKey, doc string) {
	r.sockets.add(key.Name(), doc, fixed(key), nil)
}

// Cooldown adds a deadline's name for the condition cooldown(time, name).
func (r *Registry) Cooldown(key *fact.Key[fact.Tick], doc string) {
	r.cooldowns.add(key.Name(), doc, fixed(key), nil)
}

// State adds a setting for the key "state".
func (r *Registry) State(name, doc string, build func(Args) (tree.Setting, error), params ...Param) {
	r.states.add(name, doc, build, params)
}

// Score adds a rating for the key "score".
func (r *Registry) Score(name, doc string, build func(Args) (Rating, error), params ...Param) {
	r.scores.add(name, doc, build, params)
}

// Roll gives "random" its dice. Without them a file that uses it is refused.
func (r *Registry) Roll(roll Rating) { r.roll = roll }

// Entry describes a name.
type Entry struct {
	// Sort is "node", "condition", "query", "socket", "cooldown", "state" or "score".
	Sort      string
	Name, Doc string
	Params    []Param
}

// Usage shows how the name is written: "look(time: duration = 2s)".
func (e Entry) Usage() string {
	if len(e.Params) == 0 {
		return e.Name
	}
	params := make([]string, len(e.Params))
	for i, p := range e.Params {
		params[i] = p.String()
	}
	return e.Name + "(" + strings.Join(params, ", ") + ")"
}

// Entries lists every name, by sort and then alphabetically.
func (r *Registry) Entries() []Entry {
	return slices.Concat(r.nodes.entries(), r.conditions.entries(), r.queries.entries(),
		r.sockets.entries(), r.cooldowns.entries(), r.states.entries(), r.scores.entries())
}

// table is the names of one sort.
type table[T any] struct {
	sort   string
	byName map[string]definition[T]
}

type definition[T any] struct {
	Entry
	build func(Args) (T, error)
}

func newTable[T any](sort string) table[T] { return table[T]{sort, map[string]definition[T]{}} }

func fixed[T any](value T) func(Args) (T, error) {
	return func(Args) (T, error) { return value, nil }
}

func (t table[T]) add(name, doc string, build func(Args) (T, error), params []Param) {
	name = strings.ToLower(name)
	if !isName(name) || t.has(name) {
		panic("treefile: the " + t.sort + " name \"" + name + "\" is taken or is not letters, digits and underscores")
	}
	for _, p := range params {
		if _, err := p.parse(p.Default); p.Optional && err != nil {
			panic("treefile: the default of " + name + ": " + err.Error())
		}
	}
	t.byName[name] = definition[T]{Entry{t.sort, name, doc, slices.Clone(params)}, build}
}

func (t table[T]) has(name string) bool { return t.byName[name].build != nil }

func (t table[T]) names() []string { return slices.Sorted(maps.Keys(t.byName)) }

func (t table[T]) entries() []Entry {
	var entries []Entry
	for _, name := range t.names() {
		entries = append(entries, t.byName[name].Entry)
	}
	return entries
}

// call makes the value that a call stands for. others are further names that
// would have been right in its place.
func (t table[T]) call(c call, others ...string) (value T, err error) {
	d, known := t.byName[c.name]
	if !known {
		return value, unknown(t.sort, c.name, append(t.names(), others...))
	}
	args, err := bind(d.Entry, c.arguments)
	if err != nil {
		return value, err
	}
	return d.build(args)
}
