package sense

import (
	"iter"

	"tiptoe/ai/column"
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
)

// Sensor describes an eye, a camera or a nose. Start from [NewSensor].
type Sensor struct {
	Range     float32
	LoseRange float32   // holds what this sensor already sees, if longer than Range
	HalfAngle float32   // degrees to each side; 180 is all round
	Every     fact.Tick // ticks from look to look; 0 is every tick

	// Mount is the thing whose pose the sensor follows, such as a camera on a
	// wall. Zero means the agent. The sensor is removed with its mount.
	Mount fact.ID
	// Fixed keeps the sensor at Place instead.
	Fixed bool
	Place geom.Vec
	// Facing is a direction of the sensor's own. Zero means the mount's, or
	// else the agent's. With none of them the cone is empty.
	Facing geom.Vec
	// Offset moves the eye: x ahead and y to the right.
	Offset geom.Vec

	// Off stops the looks.
	Off bool
}

// NewSensor returns a sensor of the given range that follows its agent, covers
// 90 degrees to each side and looks five times a second.
func NewSensor(reach float32) Sensor {
	return Sensor{Range: reach, HalfAngle: 90, Every: fact.Second / 5}
}

// SensorID is a handle to a sensor. The zero value is none, and the handle of
// a removed sensor is ignored.
type SensorID struct {
	sense      *Sense
	index      int32
	generation uint32
}

// sensor is a row of a sense's table. A free row has no agent.
type sensor struct {
	Sensor
	agent          fact.ID
	cone, loseCone *Cone
	generation     uint32
	scheduled      bool
}

// AddSensor gives an agent this sense and a sensor that feeds it. Its first
// look falls within its interval, staggered against the others. It returns the
// zero handle if the agent or the mount is gone, and panics if the sense has
// no gather step.
func (s *Sense) AddSensor(agent fact.ID, spec Sensor) SensorID {
	if s.kind.Gather == nil {
		panic("sense: " + s.Name() + " has no gather step, so it takes no sensors; use Give")
	}
	if s.Give(agent); !s.Has(agent) {
		return SensorID{}
	}
	index := s.sensors.Len()
	if free, ok := column.Pop(&s.free); ok {
		index = int(free)
	}
	s.sensors.Ensure(index).agent = agent
	s.byAgent.Push(agent.Index(), index)
	id := s.handle(index)
	if s.system.SetSensor(id, spec); !id.isLive() {
		return SensorID{}
	}
	return id
}

// SetSensor changes a sensor. What it has found stands until its next look,
// unless it is switched off. Each new range and angle builds a cone that is
// kept, so do not vary them smoothly.
func (p *System) SetSensor(id SensorID, spec Sensor) {
	if !id.isLive() {
		return
	}
	s, index := id.sense, int(id.index)
	if !spec.Mount.IsZero() {
		if !p.facts.Alive(spec.Mount) {
			s.removeSensor(index)
			return
		}
		if !p.stateOf(spec.Mount).isMount {
			p.things.Ensure(spec.Mount.Index()).isMount = true
		}
	}
	row := s.sensors.Ensure(index)
	row.cone = p.Cone(spec.Range, spec.HalfAngle)
	row.loseCone = p.Cone(max(row.cone.reach, geom.Positive(spec.LoseRange)), spec.HalfAngle)
	if s == p.Sight {
		p.targets.fitSquares(max(row.loseCone.reach, p.boundingCone(spec).reach), 0)
	}
	s.reschedule(index, spec)
}

// RemoveSensor removes a sensor. What only it had is lost at once.
func (p *System) RemoveSensor(id SensorID) {
	if id.isLive() {
		id.sense.removeSensor(int(id.index))
	}
}

func (id SensorID) isLive() bool {
	if id.sense == nil {
		return false
	}
	row := id.sense.sensors.At(int(id.index))
	return !row.agent.IsZero() && row.generation == id.generation
}

func (s *Sense) handle(index int) SensorID {
	return SensorID{s, int32(index), s.sensors.Rows()[index].generation}
}

// sensorsOf yields the rows of an agent's sensors, newest first.
func (s *Sense) sensorsOf(agent fact.ID) iter.Seq[int] { return s.byAgent.All(agent.Index()) }

func (s *Sense) removeSensor(index int) {
	s.reschedule(index, Sensor{Off: true})
	row := s.sensors.Ensure(index)
	s.byAgent.Remove(row.agent.Index(), func(listed int) bool { return listed == index })
	*row = sensor{generation: row.generation + 1}
	s.free = append(s.free, int32(index))
}

func (s *Sense) removeSensorsOn(mount fact.ID) {
	for index := range s.sensors.Rows() {
		if s.sensors.Rows()[index].Mount == mount {
			s.removeSensor(index)
		}
	}
}
