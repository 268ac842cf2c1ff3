package sense

import (
	"tiptoe/ai/column"
	"tiptoe/ai/fact"
	"tiptoe/ai/timer"
)

// Custom describes a sense of the game's own.
type Custom struct {
	// Name names the percepts fact. The traces fact adds "_traces" to it.
	Name string
	// Memory is how long a trace lasts, unless [Sense.SetMemory] says otherwise.
	Memory fact.Tick
	// Sustained keeps a thing active for as long as looks go on finding it.
	// Otherwise each find is momentary, like a noise.
	Sustained bool
	// Occluded drops what is gathered unless a clear ray reaches it from the eye.
	Occluded bool
	// Gather is called for each sensor whose look is due, and calls [Look.Add]
	// for what it finds. It must not change the system. A sense with no Gather
	// has no sensors and is fed by [Sense.Tell].
	Gather func(*Look)
}

// Sense is one way of perceiving, with each agent's memory of what it brought.
type Sense struct {
	system      *System
	kind        Custom
	classifiers []func(*Candidate)

	// An agent's two lists have the same things in the same order.
	percepts *fact.List[Percept]
	traces   *fact.List[Trace]
	// aspects is empty but for sight, whose percepts change with nearly every look in a crowd.
	aspects []aspect

	members   column.Column[member]
	timers    timer.Wheel[struct{}] // by agent: when its oldest memory expires
	sensors   column.Column[sensor]
	free      []int32           // unused rows of sensors
	byAgent   column.Lists[int] // the rows of each agent's sensors
	schedules []lookSchedule
	sightings column.Slices[sighting]   // by sensor: what its latest look found
	watchers  column.Slices[activePair] // by thing: whom it is active for
}

// member is what a sense keeps for each agent.
type member struct {
	memory fact.Tick
	has    bool
}

// NewSense adds a sense. Call it at set-up, before any snapshot is taken.
func (p *System) NewSense(kind Custom) *Sense {
	s := &Sense{
		system:   p,
		kind:     kind,
		percepts: fact.NewList[Percept](p.facts, kind.Name),
		traces:   fact.NewList[Trace](p.facts, kind.Name+"_traces"),
	}
	p.senses = append(p.senses, s)
	return s
}

// Senses returns every sense, the built-in ones first. The slice is read-only.
func (p *System) Senses() []*Sense { return p.senses }

// Name returns the name of the sense and of its percepts fact.
func (s *Sense) Name() string { return s.kind.Name }

// Percepts returns the fact that lists what an agent knows of by this sense,
// in the order first noticed. It changes only when a thing is noticed, lost,
// forgotten or judged anew, so it is the one for trees to watch. Do not write it.
func (s *Sense) Percepts() *fact.List[Percept] { return s.percepts }

// Traces returns the fact that says when and where, in the order of
// [Sense.Percepts]. A sustained sense writes a trace on gain and on loss, and a
// momentary one every time. Do not write it.
func (s *Sense) Traces() *fact.List[Trace] { return s.traces }

// Give lets an agent perceive by this sense. [Sense.AddSensor] and
// [System.SetHearing] do it too.
func (s *Sense) Give(agent fact.ID) {
	if s.system.facts.Alive(agent) && !s.Has(agent) {
		*s.members.Ensure(agent.Index()) = member{memory: s.kind.Memory, has: true}
		if p := s.system; s == p.Hearing || s == p.Shared {
			p.unindexed = append(p.unindexed, agent)
		}
	}
}

// Has reports whether an agent was given this sense.
func (s *Sense) Has(agent fact.ID) bool {
	return s.system.facts.Alive(agent) && s.members.At(agent.Index()).has
}

// SetMemory gives an agent this sense, and sets how long after its time a
// trace is forgotten: [fact.Never] for never. It applies to present traces too.
func (s *Sense) SetMemory(agent fact.ID, span fact.Tick) {
	if s.Give(agent); s.Has(agent) {
		s.members.Ensure(agent.Index()).memory = max(span, 0)
		s.setNextTimer(agent)
	}
}

// canPerceive reports whether an agent takes anything in by this sense.
func (s *Sense) canPerceive(agent fact.ID) bool {
	return s.Has(agent) && !s.system.things.At(agent.Index()).disabled
}

func (s *Sense) removeMember(agent fact.ID) {
	if !s.Has(agent) {
		return
	}
	for index := range s.sensorsOf(agent) {
		s.removeSensor(index)
	}
	s.members.Zero(agent.Index())
	s.timers.Cancel(agent.Index())
}
