package query

import (
	"cmp"

	"tiptoe/ai/dice"
	"tiptoe/ai/fact"
	"tiptoe/ai/internal/fifo"
	"tiptoe/ai/pose"
	"tiptoe/ai/tree"
)

// DefaultBudget is the work for a tick: some hundreds of ordinary runs.
const DefaultBudget = 50_000

// Config sets up a [System]. The zero value is usable.
type Config struct {
	Seed uint64
	// Budget is the work after which a tick starts no more runs. A run's work is
	// its items, each test's [Cost] for every item that it is asked about, and
	// whatever its parts [Context.Spend]. 0 means [DefaultBudget].
	Budget int
}

// Stats counts what a system has done.
type Stats struct {
	Runs, Items, Work int64
	// Waiting is how many requests are queued now.
	Waiting int
	// LongestWait is the most updates that a request has had to sit out.
	LongestWait fact.Tick
}

// System runs queries for agents, first come first served.
type System struct {
	counters
	config    Config
	scheduler *tree.Scheduler
	keys      []*Key
	expiring  []*Key // Those whose results have a lifetime.
	queue     fifo.Queue[request]
	runner    runner
	traces    map[fact.ID][]Trace // Has an entry for each traced agent.
}

type counters struct {
	stats   Stats
	now     fact.Tick
	updates fact.Tick
}

// request is a queued run of a query for an agent. Its tasks and game code share one.
type request struct {
	agent fact.ID
	key   *Key
	since fact.Tick // In updates.
	tasks int16     // Query tasks that wait for it.
	asked bool      // Game code waits for it.
}

func (r *request) cancelled() bool { return r.tasks == 0 && !r.asked }

// New returns a system with no queries.
func New(facts *fact.Store, poses *pose.Table, scheduler *tree.Scheduler, config Config) *System {
	config.Budget = max(1, cmp.Or(config.Budget, DefaultBudget))
	s := &System{config: config, scheduler: scheduler, traces: map[fact.ID][]Trace{}}
	s.runner.Facts, s.runner.Poses = facts, poses
	facts.OnRemove(s.forget)
	return s
}

func (s *System) forget(agent fact.ID) {
	if len(s.traces[agent]) > 0 {
		s.traces[agent] = nil // The entry stays, as a Restore may bring the agent back.
	}
}

// Request asks for a run on behalf of game code. If the agent is already
// waiting for that query, it keeps its turn and gets one run.
func (s *System) Request(agent fact.ID, key *Key) {
	if s.runner.Facts.Alive(agent) {
		s.enqueue(agent, key).asked = true
	}
}

// enqueue returns the agent's request, to which the caller must add its reason.
func (s *System) enqueue(agent fact.ID, key *Key) *request {
	if r := key.queued(agent); r != nil {
		return r
	}
	s.stats.Waiting++
	return s.push(request{agent: agent, key: key, since: s.updates})
}

func (s *System) push(r request) *request {
	number := s.queue.Push(r)
	r.key.numbersOf(r.agent).request = number
	return s.queue.Find(number)
}

// Update is the query stage of a tick. It removes results that have outlived
// their lifetime, then serves requests until the budget is spent: at least one.
// The task of a paused agent waits until the agent resumes.
func (s *System) Update(now fact.Tick) {
	s.now = now
	for _, key := range s.expiring {
		key.expire(now)
	}
	for left, spent := s.queue.Len(), 0; left > 0 && spent < s.config.Budget; left-- {
		switch r := s.queue.Pop(); {
		case r.cancelled():
		case !s.runner.Facts.Alive(r.agent):
			s.stats.Waiting--
		case !r.asked && s.scheduler.Paused(r.agent):
			s.push(r).since = s.updates + 1
		default:
			spent += s.serve(r)
		}
	}
	s.updates++
}

func (s *System) serve(r request) (work int) {
	run, key := &s.runner, r.key
	run.Agent, run.Pose, run.Now = r.agent, run.Poses.Of(r.agent), s.now
	run.Dice = dice.New(s.config.Seed, key.salt, uint64(r.agent.Index())<<32|uint64(uint32(s.now)))
	if _, traced := s.traces[r.agent]; traced {
		run.tracer = &tracer{}
	}
	picked, items := run.run(&key.query)
	if run.tracer != nil {
		s.keepTrace(r.agent, Trace{Query: key.name, Since: s.now, Tick: s.now, Items: run.tracer.items})
		run.tracer = nil
	}
	key.publish(r.agent, picked, s.now)
	s.stats.Runs++
	s.stats.Items += int64(items)
	s.stats.Work += int64(run.work)
	s.stats.Waiting--
	s.stats.LongestWait = max(s.stats.LongestWait, s.updates-r.since)
	return run.work
}

// Stats returns the counts so far.
func (s *System) Stats() Stats { return s.stats }
