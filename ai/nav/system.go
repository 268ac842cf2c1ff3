package nav

import (
	"cmp"

	"tiptoe/ai/bitset"
	"tiptoe/ai/column"
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/nav/crowd"
	"tiptoe/ai/nav/route"
	"tiptoe/ai/parallel"
	"tiptoe/ai/pose"
	"tiptoe/ai/tree"
)

// Config tunes a [System]. The zero value of every field is a good default.
type Config struct {
	// Budget is the work that one Update may spend, in the units of package
	// route. The default is 120,000, or 4 for each agent if that is more.
	Budget int
	// Speed is for destinations that give none, in tiles a second. The default is 2.
	Speed float32
	// TurnRate is in degrees a second. The default is 480.
	TurnRate float32
	// Sharers is how many agents must set out for one area within two seconds
	// before they share a field. The default is 24.
	Sharers int
	// InSight, if set, says whether one place can be seen from another. An agent
	// who cannot reach its goal then prefers to [Destination.Approach] in sight of it.
	InSight func(from, to geom.Vec) bool
}

// System finds routes for agents and walks them there. Methods that are given
// an agent which was never added, or is gone, do nothing.
type System struct {
	config Config
	facts  *fact.Store
	poses  *pose.Table
	grid   *route.Grid
	crowd  *crowd.Crowd
	fields []*route.Field
	claims claims
	pool   *parallel.Pool
	strays *parallel.Filter[int32]

	moves       moves
	destination *fact.Key[Destination]
	travel      *fact.Key[Travel]

	cells   []geom.Cell
	indices []int32

	// The rest is what a snapshot holds.
	now       fact.Tick
	agents    int
	gated     *route.Grid // The map of confined agents, once there is one.
	trips     column.Column[trip]
	tickets   column.Column[tree.Ticket[move]] // By agent: the MoveTo task that waits for its trip.
	corners   cornerPool
	following bitset.Set
	ended     bitset.Set
	finished  []Ending
	entered   []fact.ID
	planner   planner
	sharing   sharing
	edits     edits
	monitor   monitor
}

// New returns a system that walks agents over a grid and writes their poses.
// From now on, edit the grid through [System.SetWalkable].
func New(facts *fact.Store, poses *pose.Table, scheduler *tree.Scheduler, grid *route.Grid, config Config) *System {
	config.Speed = cmp.Or(config.Speed, 2)
	config.TurnRate = cmp.Or(config.TurnRate, 480)
	config.Sharers = cmp.Or(config.Sharers, 24)
	s := &System{
		config: config, facts: facts, poses: poses, grid: grid,
		moves:       moves{scheduler: scheduler, kinds: map[string]*tree.Kind[move]{}},
		crowd:       crowd.New(poses, grid, config.TurnRate/float32(fact.Second)),
		claims:      newClaims(grid.Size()),
		destination: fact.New[Destination](facts, "destination"),
		travel:      fact.New[Travel](facts, "travel"),
	}
	for range fieldsFor(grid.Size()) {
		s.fields = append(s.fields, route.NewField(grid))
	}
	s.strays = parallel.NewFilter(s.mayHaveStrayed)
	facts.OnRemove(s.remove)
	scheduler.OnPause(s.setPaused)
	return s
}

// SetPool lets the system use a pool's cores, which changes nothing but its speed.
func (s *System) SetPool(pool *parallel.Pool) {
	s.pool = pool
	s.crowd.SetPool(pool)
}

// Add gives an agent, which must have a pose, a round body of up to
// [crowd.MaxRadius] tiles. The body goes when the agent is removed from the store.
func (s *System) Add(id fact.ID, radius float32) {
	if !s.facts.Alive(id) {
		return
	}
	s.remove(id)
	i := id.Index()
	if i < len(s.poses.Rows) {
		s.poses.Set(id, s.poses.Of(id)) // The row may still hold the pose of a removed thing.
	}
	s.crowd.Add(i, radius)
	s.trips.Ensure(i).agent = id
	s.agents++
	s.monitor.add(i)
	s.afterPlacement(i)
}

func (s *System) remove(id fact.ID) {
	t := s.tripOf(id)
	if t == nil {
		return
	}
	s.Stop(id)
	s.claims.release(t)
	s.crowd.Remove(id.Index())
	s.monitor.monitored.Remove(id.Index())
	*t = trip{serial: t.serial, queued: t.queued, requestedAt: t.requestedAt}
	s.agents--
}

// tripOf returns an agent's record, or nil if it has no body.
func (s *System) tripOf(id fact.ID) *trip {
	if i := id.Index(); !id.IsZero() && i < s.trips.Len() && s.trips.Rows()[i].agent == id {
		return s.trips.Edit(i)
	}
	return nil
}

func (s *System) place(i int) geom.Vec { return s.poses.Rows[i].Place }

// Begin is optional, and comes first in a tick. It lets a large crowd steer on the pool's other cores
// until [System.Move]. Meanwhile, change an agent's pose only through this system.
func (s *System) Begin() { s.crowd.Begin() }

// Update is the navigation stage of a tick. It finds routes, first come first
// served, and gives what is left of its budget to the grid's speed tables.
func (s *System) Update(now fact.Tick) {
	s.now = now
	budget := cmp.Or(s.config.Budget, max(120_000, 4*s.agents))
	for i := range s.following.All() {
		s.updateFollower(i)
	}
	s.planRoutes(budget - s.reroute(budget/4))
	s.finished = s.finished[:0]
	for i := range s.ended.All() {
		s.finished = append(s.finished, Ending{s.trips.Rows()[i].agent, s.trips.Rows()[i].travel})
		s.ended.Remove(i)
	}
}

// Move is the movement stage of a tick. It writes the agents' poses.
func (s *System) Move(now fact.Tick) {
	s.now = now
	events := s.crowd.Step()
	s.entered = s.entered[:0]
	for _, i := range events.Reached {
		s.reached(int(i))
		s.checkGates(int(i))
	}
	for _, i := range events.Entered {
		s.entered = append(s.entered, s.facts.At(int(i)))
	}
	for _, i := range s.strays.Apply(s.pool, events.Entered) {
		s.countIfInWall(int(i))
		if s.isOffCourse(int(i)) {
			s.startLeg(int(i))
		}
		s.checkGates(int(i))
	}
	for _, i := range events.Hindered {
		s.hindered(int(i))
		s.checkGates(int(i))
	}
	s.checkStuck()
}

func (s *System) isOffCourse(i int) bool {
	return s.crowd.Walking(i) && !s.crowd.OnCourse(i) && !s.trips.Rows()[i].detouring
}

// mayHaveStrayed reports whether one who has entered a cell needs any care.
func (s *System) mayHaveStrayed(i int32) bool {
	return s.isOffCourse(int(i)) || s.crowd.Confined(int(i)) || !s.grid.Walkable(s.place(int(i)).Cell())
}
