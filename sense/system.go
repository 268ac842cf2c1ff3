package sense

import (
	"slices"

	"tiptoe/ai/column"
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/pose"
)

// Occluder is something that blocks sight.
type Occluder interface {
	// Clear reports whether nothing blocks the straight line between two points.
	Clear(from, to geom.Vec) bool
}

// Acoustics measures the way sound travels.
type Acoustics interface {
	// Spread works out how a sound travels from a place, up to reach.
	Spread(from geom.Vec, reach float32)
	// SoundDistance returns how far the latest Spread travelled to get to p,
	// or false if it did not get there.
	SoundDistance(p geom.Vec) (float32, bool)
}

// Crowd finds the agents that a noise or a share might reach. It need not hold them
// all: those that it lacks are checked one by one. An agent that it has held must stay in it.
type Crowd interface {
	// Near appends every agent within radius of place to dst, in any order. It
	// may append others too.
	Near(place geom.Vec, radius float32, dst []fact.ID) []fact.ID
}

// Config is what a [System] asks of the game. Any field may be nil.
type Config struct {
	Walls Occluder  // nil: nothing blocks sight
	Sound Acoustics // nil: sound travels straight
	Crowd Crowd     // nil: each noise and share checks every listener
}

// Stats counts the work done since the system was made.
type Stats struct {
	Looks  int64 // looks taken by sensors
	Rays   int64 // lines tested against the occluders
	Floods int64 // calls of [Acoustics.Spread]
}

// System is the perception of all agents. It is not safe for concurrent use.
type System struct {
	// The built-in senses, named sight, hearing, touch and shared.
	Sight, Hearing, Touch, Shared *Sense

	facts     *fact.Store
	poses     *pose.Table
	occluders []Occluder
	sound     Acoustics
	crowd     Crowd
	senses    []*Sense
	cones     Cones

	now        fact.Tick
	stats      Stats
	things     column.Column[thingState]
	maxHearing float32   // the longest hearing range ever set
	unindexed  []fact.ID // listeners that the crowd has not yet been seen to hold
	targets    targetGrid
	awareness  awareness
	events     eventLog[Event]
	removals   bool // pending events and unindexed may name agents that are gone
	noises     []Noise
	touches    []touch
	shares     []Share

	scratch scratch
}

// thingState is what the system knows of any thing, agent or not.
type thingState struct {
	hearing       float32
	team          Team
	layers, feels Layers
	disabled      bool
	isMount       bool
}

// scratch holds buffers whose contents mean nothing between calls.
type scratch struct {
	candidate Candidate
	look      Look
	news      []Trace
	before    []sighting
	possible  []scheduledLook
	slots     []int32
	listeners []fact.ID
	fetched   int // Makes the compiler keep the reads of prefetch.
}

// New returns a system in which nobody senses anything yet. It adds its facts
// to the store, and reads every place and facing from poses.
func New(facts *fact.Store, poses *pose.Table, config Config) *System {
	p := &System{facts: facts, poses: poses, sound: config.Sound, crowd: config.Crowd}
	if config.Walls != nil {
		p.AddOccluder(config.Walls)
	}
	p.Sight = p.NewSense(Custom{Name: "sight", Memory: 10 * fact.Second, Sustained: true, Occluded: true, Gather: p.gatherTargets})
	p.Sight.addAspects()
	p.Hearing = p.NewSense(Custom{Name: "hearing", Memory: 5 * fact.Second})
	p.Touch = p.NewSense(Custom{Name: "touch", Memory: 5 * fact.Second})
	p.Shared = p.NewSense(Custom{Name: "shared", Memory: 10 * fact.Second})
	p.awareness = awareness{Meter: DefaultMeter(), bands: fact.New[Band](facts, "awareness")}
	facts.OnRemove(p.remove)
	return p
}

// AddOccluder adds a blocker of sight, such as smoke. Any one occluder is
// enough to block a ray.
func (p *System) AddOccluder(o Occluder) { p.occluders = append(p.occluders, o) }

// Update runs one tick: the looks that are due, then the waiting noises,
// touches and shares, then forgetting and awareness. Call it on every tick,
// before the trees.
func (p *System) Update(now fact.Tick) {
	p.now = now
	if p.removals {
		p.events.drop(func(e Event) bool { return !p.facts.Alive(e.Agent) })
		p.awareness.changes.drop(func(c BandChange) bool { return !p.facts.Alive(c.Agent) })
		p.unindexed = slices.DeleteFunc(p.unindexed, func(agent fact.ID) bool { return !p.facts.Alive(agent) })
		p.removals = false
	}
	p.targets.updatePlaces(p.poses)
	for _, s := range p.senses {
		s.runLooks()
	}
	p.dropIndexed()
	p.deliverNoises()
	p.deliverTouches()
	p.deliverShares()
	for _, s := range p.senses {
		s.runTimers()
	}
	p.awareness.advance()
	p.events.publish()
	p.awareness.changes.publish()
}

// Stats returns the running totals.
func (p *System) Stats() Stats { return p.stats }

// SetEnabled switches all of an agent's senses off or on again. A disabled
// agent loses what is active at once and takes in nothing, while its memories
// and awareness fade as usual.
func (p *System) SetEnabled(agent fact.ID, enabled bool) {
	if !p.facts.Alive(agent) || p.IsEnabled(agent) == enabled {
		return
	}
	p.things.Ensure(agent.Index()).disabled = !enabled
	for _, s := range p.senses {
		for index := range s.sensorsOf(agent) {
			s.reschedule(index, s.sensors.Rows()[index].Sensor)
		}
	}
}

// IsEnabled reports whether an agent's senses are switched on.
func (p *System) IsEnabled(agent fact.ID) bool { return !p.stateOf(agent).disabled }

// stateOf returns a thing's state, which is zero for the zero ID and for a removed thing.
func (p *System) stateOf(thing fact.ID) thingState {
	if !p.facts.Alive(thing) {
		return thingState{}
	}
	return p.things.At(thing.Index())
}

// remove drops a thing's own state. What others remember of it stays: they
// have not seen it go.
func (p *System) remove(thing fact.ID) {
	p.removals = true
	p.Hide(thing)
	for _, s := range p.senses {
		if p.stateOf(thing).isMount {
			s.removeSensorsOn(thing)
		}
		s.removeMember(thing)
	}
	p.awareness.remove(thing)
	p.things.Zero(thing.Index())
}
