package tree_test

import (
	"fmt"
	"slices"

	"tiptoe/ai/dice"
	"tiptoe/ai/fact"
	"tiptoe/ai/tree"
)

// plan determines a random world and everything that happens in it.
type plan struct {
	seed          uint64
	depth, agents int
	ticks         []uint64 // for each, the seed of what is done to the world
}

// event is something that sleeping must not change.
type event struct {
	tick  fact.Tick
	agent fact.ID
	what  string
	value int
}

// world is a few agents with random trees, and the record of what they did.
type world struct {
	facts    *fact.Store
	trees    *tree.Scheduler
	own      [3]*fact.Key[int]
	remote   *fact.Key[int] // read only on other agents
	shared   *fact.Shared[int]
	list     *fact.List[int]
	deadline *fact.Key[fact.Tick]
	kinds    [2]*tree.Kind[errand]
	sockets  [2]*tree.SocketKey
	stock    []*tree.Tree
	outside
}

// outside is the state that no snapshot covers.
type outside struct {
	agents  []fact.ID
	weather int
	now     fact.Tick
	rolls   dice.Source
	tickets []tree.Ticket[errand]
	log     []event
}

func (o outside) clone() outside {
	o.agents, o.tickets, o.log = slices.Clone(o.agents), slices.Clone(o.tickets), slices.Clone(o.log)
	return o
}

// errand is a task's data: what its hooks do to the world, and its place in the log.
type errand struct {
	onStart, onEnd dice.Source
	token          int32
}

func newWorld(p plan) *world {
	facts := fact.NewStore()
	w := &world{facts: facts, trees: tree.NewScheduler(facts)}
	w.rolls = dice.New(p.seed, 1)
	for i := range w.own {
		w.own[i] = fact.New[int](facts, "own")
	}
	w.remote, w.shared = fact.New[int](facts, "remote"), fact.NewShared[int](facts, "shared")
	w.list, w.deadline = fact.NewList[int](facts, "list"), fact.New[fact.Tick](facts, "deadline")
	for i := range w.kinds {
		w.kinds[i], w.sockets[i] = w.newKind(), tree.NewSocket(w.trees, "socket")
	}
	w.trees.OnFinish(func(id fact.ID, outcome tree.Outcome) { w.note(id, "finish", int(outcome)) })
	for range p.agents {
		w.agents = append(w.agents, facts.Spawn())
	}

	g := grower{w, dice.New(p.seed)}
	for i := range 4 {
		root := g.node(max(0, p.depth-i/2))
		if g.Intn(3) > 0 {
			root = tree.Forever(root)
		}
		built, err := tree.Build("random", root)
		if err != nil {
			panic(err)
		}
		w.stock = append(w.stock, built)
	}
	for i, id := range w.agents {
		w.trees.Attach(id, w.stock[i%2])
		w.sockets[0].Plug(id, w.stock[2])
	}
	return w
}

func (w *world) newKind() *tree.Kind[errand] {
	kind := tree.NewKind[errand](w.trees, "task")
	kind.OnStart(func(job *tree.Job[errand]) {
		job.Data.token = w.started(job.Agent)
		w.tickets = append(w.tickets, job.Ticket())
		w.sometimesMeddle(job.Data.onStart, job.Agent)
	})
	kind.OnEnd(func(job *tree.Job[errand], outcome tree.Outcome) {
		w.ended(job.Agent, job.Data.token, outcome)
		w.sometimesMeddle(job.Data.onEnd, job.Agent)
	})
	return kind
}

func (w *world) note(id fact.ID, what string, value int) {
	w.log = append(w.log, event{w.trees.Now(), id, what, value})
}

// started logs a start and returns the token that its end must bring back.
func (w *world) started(id fact.ID) int32 {
	w.note(id, "start", len(w.log))
	return int32(len(w.log) - 1)
}

func (w *world) ended(id fact.ID, token int32, outcome tree.Outcome) {
	w.note(id, "end", int(token))
	w.note(id, "outcome", int(outcome))
}

func (w *world) sometimesMeddle(rolls dice.Source, id fact.ID) {
	if rolls.Intn(5) == 0 {
		w.meddle(&rolls, id)
	}
}

// meddle does one random thing, often to the given agent. It runs between
// ticks, and in the middle of passes from acts and hooks.
func (w *world) meddle(rolls *dice.Source, id fact.ID) {
	seat := rolls.Intn(len(w.agents))
	if rolls.Intn(3) == 0 {
		id = w.agents[seat]
	}
	value := rolls.Intn(3)
	switch choice := rolls.Intn(40); {
	case choice < 12:
		w.own[rolls.Intn(len(w.own))].Set(id, value)
	case choice < 13:
		w.own[value].Remove(id)
	case choice < 14:
		w.own[value].Edit(id, func(v *int) { *v = (*v + 1) % 3 })
	case choice < 16:
		w.remote.Set(id, value)
	case choice < 18:
		w.shared.Set(value)
	case choice < 19:
		w.list.Set(id, make([]int, value))
	case choice < 20:
		w.deadline.Set(id, w.trees.Now()+fact.Tick(2*value))
	case choice < 22:
		w.weather = value
	case choice < 30:
		w.reportSome(rolls, id)
	case choice < 33:
		w.sockets[rolls.Intn(2)].Plug(id, []*tree.Tree{nil, w.stock[2], w.stock[3]}[value])
	default:
		w.manage(choice-33, id, value)
	}
}

func (w *world) reportSome(rolls *dice.Source, id fact.ID) {
	kind, late := w.kinds[rolls.Intn(2)], rolls.Intn(4)
	switch job := kind.Of(id); {
	case late == 0 && len(w.tickets) > 0:
		w.tickets[rolls.Intn(len(w.tickets))].Succeed()
	case late == 1:
		kind.Destroy(id)
	case job != nil:
		job.Succeed()
	}
}

func (w *world) manage(choice int, id fact.ID, value int) {
	switch choice {
	case 0:
		w.trees.Pause(id)
	case 1, 2, 3:
		w.trees.Resume(id)
	case 4:
		w.trees.Restart(id)
	case 5:
		w.trees.Attach(id, []*tree.Tree{nil, w.stock[0], w.stock[1]}[value])
	case 6:
		w.facts.Remove(id)
	}
}

// tick meddles, refills empty seats, runs the trees and works the tasks.
func (w *world) tick(seed uint64, beforeUpdate func()) {
	rolls := dice.New(seed, uint64(w.now))
	for range max(0, rolls.Intn(5)-1) {
		w.meddle(&rolls, w.agents[0])
	}
	for seat, id := range w.agents {
		if !w.facts.Alive(id) && rolls.Intn(3) == 0 {
			w.agents[seat] = w.facts.Spawn()
			w.trees.Attach(w.agents[seat], w.stock[rolls.Intn(2)])
		}
	}
	if w.now++; rolls.Intn(50) == 0 {
		w.now += []fact.Tick{2, 1020, 3000}[rolls.Intn(3)]
	}
	beforeUpdate()
	w.trees.Update(w.now)
	for _, kind := range w.kinds {
		for job := range kind.Jobs() {
			w.work(job, &rolls)
		}
	}
	for _, id := range w.agents {
		w.note(id, "facts", w.own[0].Peek(id)+3*w.own[1].Peek(id)+9*w.own[2].Peek(id)+27*int(w.deadline.Peek(id)))
	}
}

func (w *world) work(job *tree.Job[errand], rolls *dice.Source) {
	w.note(job.Agent, "work", int(job.Data.token))
	if job.Stopping() {
		w.note(job.Agent, "stopping", int(job.Elapsed()))
	}
	switch rolls.Intn(16) {
	case 0:
		job.Succeed()
	case 1:
		job.Fail()
	}
}

// close removes every agent, and checks that each start has ended exactly once.
func (w *world) close() error {
	for _, id := range w.agents {
		w.facts.Remove(id)
	}
	ends := make([]int, len(w.log))
	for _, e := range w.log {
		if e.what == "end" {
			ends[e.value]++
		}
	}
	for token, e := range w.log {
		if (e.what == "start") != (ends[token] == 1) || ends[token] > 1 {
			return fmt.Errorf("%v was ended %d times", e, ends[token])
		}
	}
	return nil
}
