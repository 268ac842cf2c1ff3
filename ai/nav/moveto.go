package nav

import (
	"tiptoe/ai/fact"
	"tiptoe/ai/query"
	"tiptoe/ai/tree"
)

// Goal gives an agent's destination when a move starts, or false if it has none.
type Goal func(agent fact.ID) (Destination, bool)

// move is the data of a MoveTo task.
type move struct {
	goal   int32  // Index in moves.goals.
	serial uint16 // Of the trip that it started.
	began  bool
}

// moves holds what the MoveTo nodes have in common. It only grows, and no snapshot needs it.
type moves struct {
	scheduler *tree.Scheduler
	kinds     map[string]*tree.Kind[move]
	goals     []Goal
}

// MoveTo returns a task that walks to a goal, which it asks for once, at its
// start. It succeeds on arrival. It fails if there is no goal, the goal is
// unreachable, or something else gives the agent another trip. When it ends, in
// whatever way, it stops its own trip and leaves any other alone.
func (s *System) MoveTo(name string, goal Goal) tree.Node { return tree.Task(s.moveTask(name, goal)) }

// GracefulMoveTo is a [System.MoveTo] that finishes its trip when the tree wants to move on.
func (s *System) GracefulMoveTo(name string, goal Goal) tree.Node {
	return tree.Graceful(s.moveTask(name, goal))
}

// MoveToResult is a [System.MoveTo] to the first item of a query's result: to its
// thing if it is one, and else to its place. The place and thing of how do not count.
func (s *System) MoveToResult(name string, key *query.Key, how Destination) tree.Node {
	return s.MoveTo(name, resultOf(key, how))
}

// GracefulMoveToResult is a [System.MoveToResult] that finishes its trip when the tree wants to move on.
func (s *System) GracefulMoveToResult(name string, key *query.Key, how Destination) tree.Node {
	return s.GracefulMoveTo(name, resultOf(key, how))
}

func resultOf(key *query.Key, how Destination) Goal {
	return func(agent fact.ID) (Destination, bool) {
		item, ok := key.Best(agent)
		return Destination{Place: item.Place, Thing: item.Thing, Tolerance: how.Tolerance, Speed: how.Speed, Approach: how.Approach}, ok
	}
}

func (s *System) moveTask(name string, goal Goal) (*tree.Kind[move], move) {
	m := &s.moves
	kind := m.kinds[name]
	if kind == nil {
		kind = tree.NewKind[move](m.scheduler, name)
		kind.OnStart(s.startMove)
		kind.OnEnd(s.endMove)
		m.kinds[name] = kind
	}
	m.goals = append(m.goals, goal)
	return kind, move{goal: int32(len(m.goals) - 1)}
}

func (s *System) startMove(job *tree.Job[move]) {
	id := job.Agent
	to, ok := s.moves.goals[job.Data.goal](id)
	t := s.tripOf(id)
	if !ok || t == nil {
		job.Fail()
		return
	}
	s.Go(id, to)
	job.Data.serial, job.Data.began, t.hasTask = t.serial, true, true
	*s.tickets.Ensure(id.Index()) = job.Ticket()
}

func (s *System) endMove(job *tree.Job[move], _ tree.Outcome) {
	if t := s.tripOf(job.Agent); t != nil && job.Data.began && t.serial == job.Data.serial {
		s.Stop(job.Agent)
	}
}

// report tells the task that started a trip, if one did, how it ended.
func (s *System) report(t *trip, how Travel) {
	if !t.hasTask {
		return
	}
	t.hasTask = false
	if ticket := s.tickets.At(t.agent.Index()); how == Arrived {
		ticket.Succeed()
	} else {
		ticket.Fail()
	}
}
