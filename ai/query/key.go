package query

import (
	"cmp"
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
	system  *System
	name    string
	salt    uint64 // Gives each query dice of its own, whatever others are defined.
	query   Query
	result  *fact.List[Item]
	task    *tree.Kind[keyIndex]
	index   keyIndex
	variant bool

	written fifo.Queue[resultTime]      // Oldest first; kept only if results have a lifetime.
	numbers column.Sparse[queueNumbers] // By agent.
}

// keyIndex is a key's place among its system's.
type keyIndex int32

// resultTime is when an agent got a result.
type resultTime struct {
	agent fact.ID
	tick  fact.Tick
}

// queueNumbers locates an agent's latest entries in the system's queue and in [Key.written].
type queueNumbers struct{ request, written int }

// Define adds a query. Its result is a fact of the same name, which no other query may have.
func (s *System) Define(name string, q Query) *Key {
	if s.find(name, false) != nil {
		panic(fmt.Sprintf("query: %q is defined twice; give each query a name of its own", name))
	}
	return s.add(&Key{name: name, query: q})
}

// Variant adds a query under a name that other variants may have, as when a file
// is loaded again. The variants of a name share their result and their kind of
// task, so an agent should use one at a time.
func (s *System) Variant(name string, q Query) *Key {
	k := &Key{name: name, query: q, variant: true}
	if earlier := s.find(name, true); earlier != nil {
		k.result, k.task = earlier.result, earlier.task
	}
	return s.add(k)
}

func (s *System) add(k *Key) *Key {
	hash := fnv.New64()
	_, _ = hash.Write([]byte(k.name)) // It never fails.
	k.system, k.salt, k.index = s, hash.Sum64(), keyIndex(len(s.keys))
	if k.result == nil {
		k.result = fact.NewList[Item](s.runner.Facts, k.name)
		k.task = tree.NewKind[keyIndex](s.scheduler, "query "+k.name)
		k.task.OnStart(func(job *tree.Job[keyIndex]) { s.enqueue(job.Agent, s.keys[job.Data]).tasks++ })
		k.task.OnEnd(func(job *tree.Job[keyIndex], outcome tree.Outcome) { s.keys[job.Data].taskEnded(job.Agent, outcome) })
	}
	s.keys = append(s.keys, k)
	if k.expires() {
		s.expiring = append(s.expiring, k)
	}
	return k
}

// Key finds a query by name: the defined one, or else the latest variant.
func (s *System) Key(name string) (*Key, bool) {
	k := cmp.Or(s.find(name, false), s.find(name, true))
	return k, k != nil
}

func (s *System) find(name string, variant bool) *Key {
	for _, k := range slices.Backward(s.keys) {
		if k.name == name && k.variant == variant {
			return k
		}
	}
	return nil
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

// Name is the name given to [System.Define] or [System.Variant].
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
func (k *Key) Task() tree.Node { return tree.Task(k.task, k.index) }

func (k *Key) taskEnded(agent fact.ID, outcome tree.Outcome) {
	if r := k.queued(agent); r != nil && outcome == tree.Cancelled {
		if r.tasks--; r.cancelled() {
			k.system.stats.Waiting--
		}
	}
}

func (k *Key) numbersOf(agent fact.ID) *queueNumbers { return k.numbers.Ensure(agent.Index()) }

// queued returns the agent's request for this query, or nil if it has none.
func (k *Key) queued(agent fact.ID) *request {
	if r := k.system.queue.Find(k.numbers.At(agent.Index()).request); r != nil && r.agent == agent && !r.cancelled() {
		return r
	}
	return nil
}

func (k *Key) publish(agent fact.ID, picked []Item, now fact.Tick) {
	k.result.Set(agent, picked)
	if len(picked) > 0 && k.expires() {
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

func (k *Key) expires() bool { return k.query.lifetime > 0 && k.query.lifetime != fact.Never }

func (k *Key) expire(now fact.Tick) {
	for old := k.written.Waiting(); len(old) > 0 && now-old[0].tick >= k.query.lifetime; old = old[1:] {
		agent := k.written.Pop().agent
		if renewed := k.written.Find(k.numbersOf(agent).written) != nil; !renewed {
			k.result.Remove(agent)
		}
	}
}
