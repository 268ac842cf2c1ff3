package tree_test

import (
	"errors"

	"tiptoe/ai/dice"
	"tiptoe/ai/fact"
	"tiptoe/ai/tree"
)

var errBroken = errors.New("broken")

// grower makes random trees of every kind of node and decorator.
type grower struct {
	*world
	dice.Source
}

func (g *grower) span() fact.Tick { return []fact.Tick{0, 1, 1, 2, 3, 5, 8, 1030}[g.Intn(8)] }

func (g *grower) fork() dice.Source { return dice.Source(g.Uint64()) }

func (g *grower) several(depth int, grow func(int) tree.Node) []tree.Node {
	nodes := make([]tree.Node, []int{0, 1, 2, 2, 2, 3, 3, 4}[g.Intn(8)])
	for i := range nodes {
		nodes[i] = grow(depth - 1)
	}
	return nodes
}

func (g *grower) branch(depth int) tree.Node {
	if g.Intn(4) == 0 {
		return g.node(depth)
	}
	return tree.When(g.decorator(2), g.node(depth))
}

func (g *grower) roll(fact.ID) (float32, error) { return g.rolls.Float(), nil }

func (g *grower) node(depth int) tree.Node {
	if depth <= 0 || g.Intn(7) == 0 {
		return g.leaf()
	}
	switch choice := g.Intn(14); choice {
	case 0, 1, 2, 3:
		return tree.Select(g.several(depth, g.branch)...)
	case 4:
		return tree.Fallback(g.several(depth, g.branch)...)
	case 5:
		if g.Intn(2) == 0 {
			return tree.Random(g.roll, g.several(depth, g.branch)...)
		}
		return tree.Scored(g.several(depth, func(depth int) tree.Node { return tree.Score(g.roll, g.node(depth)) })...)
	case 6, 7:
		return tree.Sequence(g.several(depth, g.node)...)
	case 8:
		return []func(...tree.Node) tree.Node{tree.All, tree.Any, tree.Race}[g.Intn(3)](g.several(depth, g.node)...)
	}
	return g.wrap(g.node(depth - 1))
}

func (g *grower) wrap(child tree.Node) tree.Node {
	switch g.Intn(12) {
	case 0:
		return tree.Forever(child)
	case 1:
		return tree.Repeat([]int{0, 2, 3, 70}[g.Intn(4)], child)
	case 2, 3:
		return tree.RepeatWhile(g.decorator(2), child)
	case 4:
		return []func(...tree.Node) tree.Node{tree.Invert, tree.Succeed}[g.Intn(2)](child)
	case 5:
		return tree.Timeout(g.span(), child)
	case 6, 7:
		return tree.Commit(child)
	case 8:
		return tree.State([]tree.Setting{tree.Set(g.own[0], g.Intn(3)), tree.Set(g.own[g.Intn(3)], 1)}, child)
	case 9:
		return tree.When(g.decorator(2), child)
	case 10: // Skips its child's step while a fact says so.
		return g.custom(func(c tree.Context) tree.Status {
			if g.own[1].Get(c.Reader()) == 1 {
				return tree.Running
			}
			return c.Step(0)
		}, child)
	}
	span := g.span() // Holds for a while, then lets go.
	return g.custom(func(c tree.Context) tree.Status {
		if until := fact.Tick(c.Load(1)) + span; c.Now() < until {
			c.Hold()
			c.WakeAt(until)
		}
		return c.Step(0)
	}, child)
}

func (g *grower) leaf() tree.Node {
	kind, data, span := g.kinds[g.Intn(2)], errand{onStart: g.fork(), onEnd: g.fork()}, g.span()
	switch g.Intn(14) {
	case 0, 1, 2, 3:
		return tree.Task(kind, data)
	case 4, 5:
		return tree.Graceful(kind, data)
	case 6:
		return tree.Wait(span)
	case 7, 8:
		return tree.Act("act", func(id fact.ID) (bool, error) {
			rolls := data.onStart
			g.note(id, "act", int(span))
			g.meddle(&rolls, id)
			return g.own[0].Peek(id) != int(span), nil
		})
	case 9:
		return tree.Act("fail", func(fact.ID) (bool, error) { return true, errBroken })
	case 10, 11:
		return tree.Socket(g.sockets[g.Intn(2)])
	case 12:
		return tree.State([]tree.Setting{tree.Set(g.own[2], 2)})
	}
	changes := g.source()
	return g.custom(func(c tree.Context) tree.Status {
		if changes(c) {
			return tree.Success
		}
		return tree.Running
	})
}

func (g *grower) custom(step func(tree.Context) tree.Status, children ...tree.Node) tree.Node {
	start, end := g.hooks()
	return tree.CustomNode(tree.NodeSpec{Name: "custom node", Words: 3, Start: start, Step: step, End: end}, children...)
}

// hooks log a run. They keep its token, the tick of its last start or end, and how many there were.
func (g *grower) hooks() (start func(tree.Context), end func(tree.Context, tree.Outcome)) {
	onStart, onEnd := g.fork(), g.fork()
	mark := func(c tree.Context, rolls dice.Source) {
		c.Store(1, int32(c.Now()))
		c.Store(2, c.Load(2)+1)
		g.sometimesMeddle(rolls, c.Agent())
	}
	start = func(c tree.Context) {
		c.Store(0, g.started(c.Agent()))
		mark(c, onStart)
	}
	return start, func(c tree.Context, outcome tree.Outcome) {
		g.ended(c.Agent(), c.Load(0), outcome)
		mark(c, onEnd)
	}
}

// source returns a test for custom code that says what it waits on in one of the five ways.
func (g *grower) source() func(tree.Context) bool {
	span, value := g.span(), g.Intn(3)
	return []func(tree.Context) bool{
		func(c tree.Context) bool { return g.own[value].Get(c.Reader()) == value },
		func(c tree.Context) bool {
			until := fact.Tick(c.Load(1)) + span
			if c.NoSource(); c.Now() < until {
				c.WakeAt(until)
			}
			return c.Now() >= until
		},
		func(c tree.Context) bool { c.Poll(); return g.weather == value },
		func(c tree.Context) bool { c.NoSource(); return int(c.Load(2))%3 != value },
		func(c tree.Context) bool { return int(c.Now())%5 > value },
	}[g.Intn(5)]
}

func (g *grower) decorator(depth int) tree.Decorator {
	switch choice := g.Intn(20); {
	case choice < 2 && depth > 0:
		return tree.Not(g.decorator(depth - 1))
	case choice < 5 && depth > 0:
		return []func(...tree.Decorator) tree.Decorator{tree.And, tree.Or}[g.Intn(2)](g.decorator(depth-1), g.decorator(depth-1))
	case choice < 7:
		return tree.Cooldown(g.span())
	case choice < 8:
		return tree.KeyedCooldown(g.deadline, g.span())
	case choice < 9:
		return tree.Plugged(g.sockets[g.Intn(2)])
	case choice < 10:
		return tree.Poll("polled", func(fact.ID) (bool, error) { return g.weather != 1, nil })
	case choice < 13:
		start, end := g.hooks()
		return tree.CustomDecorator(tree.DecoratorSpec{Name: "custom guard", Words: 3, Evaluate: g.source(), Start: start, End: end})
	}
	return tree.Watch("watched", g.predicate())
}

func (g *grower) predicate() func(fact.Reader) bool {
	key, value := g.own[g.Intn(3)], g.Intn(3)
	switch g.Intn(10) {
	case 0:
		return key.Has
	case 1, 2:
		return func(r fact.Reader) bool { return g.shared.Get(r) != value }
	case 3, 7:
		other := g.agents[g.Intn(len(g.agents))]
		return func(r fact.Reader) bool {
			seen, _ := g.remote.Of(r, other)
			return seen != value
		}
	case 4:
		return func(r fact.Reader) bool { return len(g.list.Get(r)) != value }
	case 5:
		return func(r fact.Reader) bool { return key.Get(r) == 1 || g.shared.Get(r) == value }
	case 6:
		return func(fact.Reader) bool { return g.weather != value }
	}
	return func(r fact.Reader) bool { return key.Get(r) != value }
}
