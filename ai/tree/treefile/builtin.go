package treefile

import (
	"tiptoe/ai/tree"
)

func (r *Registry) addBuiltIns() {
	r.NodeWith("wait", "Does nothing for a time, then succeeds.", func(a Args) (tree.Node, error) {
		return tree.Wait(a.Duration("time")), nil
	}, Duration("time"))
	r.NodeWith("query", "Runs a query, and succeeds if it picks anything.",
		through(r.queries, func(q query) tree.Node { return q.task }), Word("name"))
	r.ConditionWith("found", "The query has a result.",
		through(r.queries, func(q query) tree.Decorator { return q.found }), Word("name"))
	r.NodeWith("socket", "Runs the subtree that fills a socket, and fails if none does.",
		through(r.sockets, tree.Socket), Word("name"))
	r.ConditionWith("plugged", "The socket is filled.", through(r.sockets, tree.Plugged), Word("name"))
	r.ConditionWith("cooldown", "False for a time after this branch, or any that names the same cooldown, ends.",
		r.cooldown, Duration("time"), Word("name").Or(""))
}

// through builds a value from the thing that the argument "name" names in a table.
func through[Named, T any](t table[Named], build func(Named) T) func(Args) (T, error) {
	return func(a Args) (value T, err error) {
		named, err := t.call(call{name: a.Word("name")})
		if err != nil {
			return value, err
		}
		return build(named), nil
	}
}

func (r *Registry) cooldown(a Args) (tree.Decorator, error) {
	if a.Word("name") == "" {
		return tree.Cooldown(a.Duration("time")), nil
	}
	key, err := r.cooldowns.call(call{name: a.Word("name")})
	if err != nil {
		return tree.Decorator{}, err
	}
	return tree.KeyedCooldown(key, a.Duration("time")), nil
}
