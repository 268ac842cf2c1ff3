package query

import (
	"fmt"
	"hash/fnv"
	"slices"

	"tiptoe/ai/column"
	"tiptoe/ai/fact"
	"tiptoe/ai/internal/fifo"
	"tiptoe/ai/tree"
)

// Key is a named query and the fact that holds each agent's result.
type Key struct {
	system *System
	name   string
	salt   uint64 // Gives each query dice of its own, whatever others are defined.
	query  Query
	result *fact.List[Item]
	task   *tree.Kind[struct{}]

	written fifo.Queue[resultTime]      // Oldest first; kept only if results have a lifetime.
	numbers column.Column[queueNumbers] // By agent.
}

// resultTime is when an agent got a result.
type resultTime struct {
	agent fact.ID
	tick  fact.Tick
}

// queueNumbers locates an agent's latest entries in the system's queue and in [Key.written].
type queueNumbers struct{ request, written int }

// Define adds a query. Its result is a fact of the same name, which no other query may have.
func (s *System) Define(name string, q Query) *Key {
	if _, taken := s.Key(name); taken {
		panic(fmt.Sprintf("query: %q is defined twice; give each query a name of its own", name))
	}
	hash := fnv.New64()
	_, _ = hash.Write([]byte(name)) // It never fails.
	k := &Key{
		system: s, name: name, salt: hash.Sum64(), query: q,
		result: fact.NewList[Item](s.runner.Facts, name),
		task:   tree.NewKind[struct{}](s.scheduler, "query "+name),
	}
	k.task.OnStart(func(job *tree.Job[struct{}]) { s.enqueue(job.Agent, k).tasks++ })
	k.task.OnEnd(k.taskEnded)
	s.keys = append(s.keys, k)
	return k
}

// Key finds a query by name.
func (s *System) Key(name string) (*Key, bool) {
	if i := slices.IndexFunc(s.keys, func(k *Key) bool { return k.name == name }); i >= 0 {
		return s.keys[i], true
	}
	return nil, false
}

// Task is [Key.Task] by name. If there is no such query, it is a node that
// fails and says why to [tree.Scheduler.OnError].
func (s *System) Task(name string) tree.Node {
	if key, ok := s.Key(name); ok {
		return key.Task()
	}
	err := fmt.Errorf("no query is named %q; define it before building the tree", name)
	return tree.Act("query "+name, func(fact.ID) (bool, error) { return false, err })
}

// Name is the name given to [System.Define].
func (k *Key) Name() string { return k.name }

// Result is the fact that holds what the agent's latest run picked. A run that
// picks nothing removes it, and one that picks the same again wakes nobody.
func (k *Key) Result() *fact.List[Item] { return k.result }

// Best returns the first item of an agent's result, without watching it.
func (k *Key) Best(agent fact.ID) (Item, bool) {
	if items := k.result.Peek(agent); len(items) > 0 {
		return items[0], true
	}
	return Item{}, false
}

// Found is open while the agent has a result.
func (k *Key) Found() tree.Decorator {
	return tree.Watch("found "+k.name, func(r fact.Reader) bool { return len(k.result.Get(r)) > 0 })
}

// Task asks for a run, and succeeds if it picks anything. Budget allowing, the
// query runs in the tick that the task starts, and the tree goes on in the next.
func (k *Key) Task() tree.Node { return tree.Task(k.task, struct{}{}) }

func (k *Key) taskEnded(job *tree.Job[struct{}], outcome tree.Outcome) {
	if r := k.queued(job.Agent); r != nil && outcome == tree.Cancelled {
		if r.tasks--; r.cancelled() {
			k.system.stats.Waiting--
		}
	}
}

func (k *Key) numbersOf(agent fact.ID) *queueNumbers {
	k.numbers.Grow(k.system.runner.Facts.Len())
	return k.numbers.Ensure(agent.Index())
}

// queued returns the agent's request for this query, or nil if it has none.
func (k *Key) queued(agent fact.ID) *request {
	if r := k.system.queue.Find(k.numbers.At(agent.Index()).request); r != nil && r.agent == agent && !r.cancelled() {
		return r
	}
	return nil
}

func (k *Key) publish(agent fact.ID, picked []Item, now fact.Tick) {
	k.result.Set(agent, picked)
	if len(picked) > 0 && k.query.lifetime > 0 && k.query.lifetime != fact.Never {
		k.numbersOf(agent).written = k.written.Push(resultTime{agent, now})
	}
	for job := k.task.Of(agent); job != nil; job = k.task.Of(agent) {
		if len(picked) > 0 {
			job.Succeed()
		} else {
			job.Fail()
		}
	}
}

func (k *Key) expire(now fact.Tick) {
	for old := k.written.Waiting(); len(old) > 0 && now-old[0].tick >= k.query.lifetime; old = old[1:] {
		agent := k.written.Pop().agent
		if renewed := k.written.Find(k.numbersOf(agent).written) != nil; !renewed {
			k.result.Remove(agent)
		}
	}
}
