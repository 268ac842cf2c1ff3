package nav

import (
	"cmp"
	"fmt"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
)

// Destination says where an agent is bound.
type Destination struct {
	// Place is the goal, unless there is a Thing.
	Place geom.Vec
	// Thing is followed as it moves. If it is removed, the trip fails.
	Thing fact.ID
	// Tolerance is how near counts as there, in tiles. Zero means 0.5.
	Tolerance float32
	// Speed is in tiles a second, up to 10. Zero means [Config.Speed].
	Speed float32
	// Approach makes an agent who has no route go as near as it can: up to the gate that
	// stops it, or else to the nearest floor within 20 tiles of the goal. The trip still ends as [Unreachable].
	Approach bool
}

// String names the goal.
func (d Destination) String() string {
	if d.Thing.IsZero() {
		return d.Place.String()
	}
	return d.Thing.String()
}

// Travel says how a trip stands. The zero value means that there is none.
type Travel uint8

// The states of a trip.
const (
	// Moving includes waiting for a route.
	Moving Travel = iota + 1
	// Arrived is within tolerance of the goal, or at the edge of a crowd that stands on it.
	Arrived
	// Unreachable means no route, a followed thing that is gone, or no progress for a long time.
	Unreachable
)

// String names the state.
func (t Travel) String() string {
	if names := [...]string{"none", "moving", "arrived", "unreachable"}; int(t) < len(names) {
		return names[t]
	}
	return fmt.Sprintf("Travel(%d)", t)
}

// Ending is the end of one agent's trip.
type Ending struct {
	Agent  fact.ID
	Travel Travel
}

// trip is an agent's record.
type trip struct {
	agent  fact.ID
	thing  fact.ID
	wanted geom.Vec // The destination's place, or where the thing was when last routed to.
	goal   geom.Vec // The nearest place to wanted where the body fits.
	// The body has arrived within tolerance of wanted, or within slack of goal.
	tolerance, slack float32

	route       cornerList
	beyond      float32   // The tiles from the end of a partial route to the goal, where a search has told.
	claim       int32     // The cell it has taken, plus one.
	requestedAt fact.Tick // When it joined the planner's queue.
	serial      uint16    // Counts its trips.
	detours     uint8     // Taken so far, round a crowd that stands on its goal.
	detouring   bool      // It is on such a detour.
	travel      Travel
	confined    bool // Shut gates stop it.
	approach    bool // As in its Destination.
	short       bool // Its goal is only the best place that it can reach.
	hasTask     bool // A MoveTo task waits for its end.
	paused      bool // Its tree was paused on the way.
	partial     bool // The route stops short of the goal, and more is fetched at its end.
	guessed     bool // The route is from outdated tables, and may not be the shortest.
	waiting     bool // It wants a new route.
	queued      bool // It has a place in the planner's queue, wanted or not.
}

// Destination is the fact that holds where an agent is bound. Watch it or read
// it; [System.Go] and [System.Stop] write it.
func (s *System) Destination() *fact.Key[Destination] { return s.destination }

// Travel is the fact that holds how an agent's trip stands. Only the system writes it.
func (s *System) Travel() *fact.Key[Travel] { return s.travel }

// Go starts a trip in place of any other. The agent sets off once an Update
// has found its route. Pausing its tree holds the trip until the tree is resumed.
func (s *System) Go(id fact.ID, to Destination) {
	t, i := s.tripOf(id), id.Index()
	if t == nil {
		return
	}
	s.abandon(i)
	s.claims.release(t)
	t.thing, t.wanted, t.approach, t.short, t.travel = to.Thing, to.Place, to.Approach, false, Moving
	t.tolerance = cmp.Or(geom.Positive(to.Tolerance), 0.5)
	if to.Thing.IsZero() {
		s.claims.take(t, to.Place)
	}
	s.destination.Set(id, to)
	s.travel.Set(id, Moving)
	s.setPace(i, to.Speed)
	s.startTrip(i)
}

func (s *System) startTrip(i int) {
	if !s.trips.Rows()[i].thing.IsZero() {
		s.follow(i)
	}
	s.monitor.startTrip(i, s.place(i), s.now)
	s.request(i)
}

// setPaused holds an agent's trip for as long as its tree is paused.
func (s *System) setPaused(id fact.ID, paused bool) {
	t := s.tripOf(id)
	if t == nil || t.travel != Moving || t.paused == paused {
		return
	}
	if t.paused = paused; paused {
		s.halt(id.Index())
		s.monitor.monitored.Remove(id.Index())
	} else {
		s.startTrip(id.Index())
	}
}

// Stop ends an agent's trip and removes its destination and travel facts.
func (s *System) Stop(id fact.ID) {
	t := s.tripOf(id)
	if t == nil || t.travel == 0 {
		return
	}
	if t.travel == Moving {
		s.claims.release(t)
	}
	s.abandon(id.Index())
	t.travel = 0
	s.destination.Remove(id)
	s.travel.Remove(id)
}

func (s *System) setPace(i int, speed float32) {
	const slowest = 0.15 // Any less would pass for being stuck.
	s.crowd.SetPace(i, max(cmp.Or(geom.Positive(speed), s.config.Speed), slowest)/float32(fact.Second))
}

// Finished lists, in agent order, the trips that ended in the latest Update or
// the Move before it and had not been replaced by then. It lasts until the next Update.
func (s *System) Finished() []Ending { return s.finished }

// finish ends a trip under way. An agent that arrived keeps its claim on the goal.
func (s *System) finish(i int, how Travel) {
	t := s.trips.Edit(i)
	s.halt(i)
	if how == Arrived {
		s.monitor.monitored.Remove(i)
	}
	if t.short {
		how = Unreachable
	}
	if t.travel = how; how != Arrived {
		s.claims.release(t)
	}
	s.ended.Add(i)
	s.travel.Set(t.agent, how)
	s.report(t, how)
}

// abandon drops a trip that is being replaced or stopped.
func (s *System) abandon(i int) {
	t := s.trips.Edit(i)
	if t.travel == Moving {
		s.halt(i)
		s.report(t, Unreachable)
	}
	t.serial++
	t.detours, t.paused = 0, false
	s.ended.Remove(i)
}

// halt stops the walking and planning of a trip under way.
func (s *System) halt(i int) {
	s.cancelRequest(i)
	s.corners.release(&s.trips.Edit(i).route)
	s.following.Remove(i)
	s.crowd.Stand(i)
	s.monitor.progress.Edit(i).stoppedAt = s.now
}
