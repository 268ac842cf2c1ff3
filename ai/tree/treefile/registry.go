package treefile

import (
	"slices"
	"strings"

	"tiptoe/ai/fact"
	"tiptoe/ai/query"
	"tiptoe/ai/tree"
	"tiptoe/ai/tree/value"
)

// Rating gives a number for an agent: a score, or a roll in [0, 1).
type Rating = func(fact.ID) (float32, error)

// Registry is the vocabulary of tree files. Names are letters, digits and
// underscores, and their case is ignored. Adding a bad or taken name panics.
type Registry struct {
	nodes       table[tree.Node]
	conditions  table[tree.Decorator]
	states      table[tree.Setting]
	scores      table[Rating]
	queries     table[*namedQuery]
	sockets     table[*tree.SocketKey]
	cooldowns   table[*fact.Key[fact.Tick]]
	values      table[value.Any]
	anchors     table[query.Anchor]
	generators  table[query.Generator]
	tests       table[query.Test]
	preferences table[query.Score]
	roll        Rating

	game  Game
	facts *value.Facts // nil until the game has given a store
}

// NewRegistry returns a registry with only the built-in names. Call
// [Registry.Serve] to give its files facts and queries.
func NewRegistry() *Registry {
	r := &Registry{
		nodes: newTable[tree.Node]("node"), conditions: newTable[tree.Decorator]("condition"),
		states: newTable[tree.Setting]("state"), scores: newTable[Rating]("score"),
		queries: newTable[*namedQuery]("query"), sockets: newTable[*tree.SocketKey]("socket"),
		cooldowns: newTable[*fact.Key[fact.Tick]]("cooldown"), values: newTable[value.Any]("value"),
		anchors: newTable[query.Anchor]("anchor"), generators: newTable[query.Generator]("generator"),
		tests: newTable[query.Test]("test"), preferences: newTable[query.Score]("preference"),
	}
	addBuiltIns(r)
	return r
}

// Node adds a task, an act or any other node. doc is one line for [Registry.Entries].
func (r *Registry) Node(name, doc string, n tree.Node) *Traits {
	return r.NodeWith(name, doc, fixed(n))
}

// NodeWith adds a node with parameters. build runs while a file loads, and its
// error is reported with the file and line.
func (r *Registry) NodeWith(name, doc string, build func(Args) (tree.Node, error), params ...Param) *Traits {
	if isReserved(strings.ToLower(name)) {
		panic("treefile: " + name + " is a keyword; choose another name")
	}
	return r.nodes.add(name, doc, build, params...)
}

// Condition adds a decorator.
func (r *Registry) Condition(name, doc string, d tree.Decorator) *Traits {
	return r.ConditionWith(name, doc, fixed(d))
}

// ConditionWith adds a decorator with parameters.
func (r *Registry) ConditionWith(name, doc string, build func(Args) (tree.Decorator, error), params ...Param) *Traits {
	return r.conditions.add(name, doc, build, params...)
}

// Value adds a name that files can compare and give as an argument. A flag is a condition too.
func (r *Registry) Value(name, doc string, v value.Any) *Traits {
	return r.ValueWith(name, doc, fixed(v))
}

// ValueWith adds a value with parameters. It counts as polled if any argument is.
func (r *Registry) ValueWith(name, doc string, build func(Args) (value.Any, error), params ...Param) *Traits {
	return r.values.add(name, doc, build, params...)
}

// Query adds a name for the node query(name) and the condition found(name).
func (r *Registry) Query(name, doc string, task tree.Node, found tree.Decorator) {
	r.queries.add(name, doc, fixed(&namedQuery{name: strings.ToLower(name), task: task, found: found}))
}

// Anchor adds a name for any number of places, which queries can work around or measure from.
func (r *Registry) Anchor(name, doc string, anchor query.Anchor) {
	r.anchors.add(name, doc, fixed(anchor))
}

// Generator adds a word for the "from" of a query.
func (r *Registry) Generator(name, doc string, build func(Args) (query.Generator, error), params ...Param) *Traits {
	return r.generators.add(name, doc, build, params...)
}

// Test adds a word for the "require" and "prefer" of a query.
func (r *Registry) Test(name, doc string, test query.Test) { r.TestWith(name, doc, fixed(test)) }

// TestWith adds a test with parameters.
func (r *Registry) TestWith(name, doc string, build func(Args) (query.Test, error), params ...Param) {
	r.tests.add(name, doc, build, params...)
}

// Preference adds a word for the "prefer" of a query.
func (r *Registry) Preference(name, doc string, build func(Args) (query.Score, error), params ...Param) {
	r.preferences.add(name, doc, build, params...)
}

// Socket adds a socket's name for the node socket(name) and the condition plugged(name).
func (r *Registry) Socket(key *tree.SocketKey, doc string) {
	r.sockets.add(key.Name(), doc, fixed(key))
}

// Cooldown adds a deadline's name for the condition cooldown(time, name).
func (r *Registry) Cooldown(key *fact.Key[fact.Tick], doc string) {
	r.cooldowns.add(key.Name(), doc, fixed(key))
}

// State adds a setting for the key "state".
func (r *Registry) State(name, doc string, build func(Args) (tree.Setting, error), params ...Param) {
	r.states.add(name, doc, build, params...)
}

// Score adds a rating for the key "score".
func (r *Registry) Score(name, doc string, build func(Args) (Rating, error), params ...Param) {
	r.scores.add(name, doc, build, params...)
}

// Roll gives "random" its dice. Without them a file that uses it is refused.
func (r *Registry) Roll(roll Rating) { r.roll = roll }

// Entries lists every name, by sort and then alphabetically.
func (r *Registry) Entries() []Entry {
	return slices.Concat(r.nodes.entries(), r.conditions.entries(), r.queries.entries(),
		r.sockets.entries(), r.cooldowns.entries(), r.states.entries(), r.scores.entries(), r.values.entries(),
		r.anchors.entries(), r.generators.entries(), r.tests.entries(), r.preferences.entries())
}
