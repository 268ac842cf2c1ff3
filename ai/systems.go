package ai

import (
	"tiptoe/ai/dice"
	"tiptoe/ai/event"
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/nav"
	"tiptoe/ai/nav/route"
	"tiptoe/ai/parallel"
	"tiptoe/ai/pose"
	"tiptoe/ai/query"
	"tiptoe/ai/slot"
	"tiptoe/ai/snapshot"
	"tiptoe/ai/tree"
	"tiptoe/sense"
)

// Config describes a game's place. Any field may be zero.
type Config struct {
	// Map is what agents walk on. Without one there is no Grid and no Nav.
	Map route.Map
	// Walls block sight.
	Walls sense.Occluder
	// Sound says how far noises get. Without it they travel straight.
	Sound sense.Acoustics
	Nav   nav.Config
	Seed  uint64
}

// Systems is the state of one game's AI. Facts, Poses, Trees and Events are never nil.
type Systems struct {
	Facts   *fact.Store
	Poses   *pose.Table
	Trees   *tree.Scheduler
	Events  *event.Log
	Grid    *route.Grid
	Nav     *nav.System
	Senses  *sense.System
	Queries *query.System
	Slots   *slot.System

	// Agents numbers the agents, for events and the overlay. At first every thing with a tree goes by its index.
	Agents Agents
	// Subject says what a thing is, in an event that it was perceived. At first that is its handle.
	Subject func(thing fact.ID) string
	// Recorder, if set, is given each change from outside the game. See [Systems.Change].
	Recorder Recorder

	// Pool runs the stages that can be shared out. It has one core until its SetWorkers is called, and any number gives the same outcome.
	Pool *parallel.Pool

	Seed uint64
	// Now is the tick being run or, between ticks, the next one.
	Now       fact.Tick
	Stopwatch Stopwatch

	walls           sense.Occluder
	onFacts, onWork []func()
	savers          []func() snapshot.Part
	files           treeFiles
}

// New returns every system, wired to the others, with nobody in them yet.
func New(c Config) *Systems {
	facts := fact.NewStore()
	s := Join(facts, new(pose.Table), tree.NewScheduler(facts))
	s.Seed, s.walls = c.Seed, c.Walls
	senses := sense.Config{Walls: c.Walls, Sound: c.Sound}
	if c.Walls != nil && c.Nav.InSight == nil {
		c.Nav.InSight = c.Walls.Clear
	}
	if c.Map != nil {
		s.Grid = route.NewGrid(c.Map)
		s.Nav = nav.New(facts, s.Poses, s.Trees, s.Grid, c.Nav)
		s.Nav.SetPool(s.Pool)
		senses.Crowd = s.Nav
		KeepSystem(s, s.Grid)
		KeepSystem(s, s.Nav)
	}
	s.Senses = sense.New(facts, s.Poses, senses)
	s.Queries = query.New(facts, s.Poses, s.Trees, query.Config{Seed: c.Seed})
	s.Slots = slot.New(facts, s.Poses, s.Trees)
	KeepSystem(s, s.Senses)
	KeepSystem(s, s.Queries)
	KeepSystem(s, s.Slots)
	return s
}

// Join returns the systems of a game that has made its own. Put any others in
// their fields, and pass them to [KeepSystem] if snapshots are wanted.
func Join(facts *fact.Store, poses *pose.Table, trees *tree.Scheduler) *Systems {
	s := &Systems{Facts: facts, Poses: poses, Trees: trees, Agents: byIndex{facts, trees}, Subject: fact.ID.String, Pool: new(parallel.Pool)}
	s.Events = event.NewLog(facts, trees, eventSource{s})
	KeepSystem(s, facts)
	KeepSystem(s, poses)
	KeepSystem(s, trees)
	Keep(s, &s.Now)
	Keep(s, &s.files.replaced)
	return s
}

// Place returns where a thing is. It must have a pose.
func (s *Systems) Place(id fact.ID) geom.Vec { return s.Poses.Rows[id.Index()].Place }

// Dice returns the random stream of one thing in this tick.
func (s *Systems) Dice(id fact.ID) dice.Source {
	return dice.New(s.Seed, uint64(id.Index()), uint64(s.Now))
}

// eventSource implements [event.Game].
type eventSource struct{ systems *Systems }

func (e eventSource) Locate(agent fact.ID) event.Event {
	s := e.systems
	return event.Event{Tick: s.Now, Agent: s.Agents.Number(agent), Place: s.Poses.Of(agent).Place}
}

func (e eventSource) Subject(thing fact.ID) string { return e.systems.Subject(thing) }
