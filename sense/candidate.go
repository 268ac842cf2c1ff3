package sense

import (
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/pose"
)

// Candidate is a thing that was gathered and not occluded, on its way into an
// agent's memory. It is valid only during the call that is handed it.
type Candidate struct {
	Sense *Sense
	Agent fact.ID
	Trace // the thing, and when and where it was perceived

	Sensor SensorID  // zero if it did not come by a look
	Eye    pose.Pose // the sensor's, or else the agent's own pose
	Cone   *Cone     // the sensor's, without its lose range; nil if there is no sensor

	Attitude Attitude // by team at first; a classifier may change it
	Vetoed   bool     // a classifier sets it to keep the thing unperceived
}

// Distance returns the straight distance from the eye.
func (c *Candidate) Distance() float32 { return c.Eye.Place.Dist(c.Place) }

// Centrality is the place in the cone: 1 dead ahead, falling with the cosine
// to 0 at the sides. Without a cone it is 1.
func (c *Candidate) Centrality() float32 {
	toward := c.Place.Sub(c.Eye.Place).Unit()
	if c.Cone == nil || toward.IsZero() || c.Cone.sideCosine >= 1 {
		return 1
	}
	side := c.Cone.sideCosine
	return min(max((c.Eye.Facing.Dot(toward)-side)/(1-side), 0), 1)
}

// AddClassifier adds a hook that may veto a candidate of this sense or change
// its attitude. All hooks run, in the order added, so a later one overrides an earlier.
// They must not change the system.
func (s *Sense) AddClassifier(classify func(*Candidate)) {
	s.classifiers = append(s.classifiers, classify)
}

// classify runs the classifiers on a trace. The result is valid until the next call.
func (s *Sense) classify(look *Look, trace Trace) *Candidate {
	p := s.system
	c := &p.scratch.candidate
	*c = Candidate{
		Sense: s, Agent: look.Agent, Trace: trace,
		Sensor: look.Sensor, Eye: look.Eye, Cone: look.Cone,
		Attitude: p.Team(look.Agent).toward(p.Team(trace.Thing)),
	}
	for _, classify := range s.classifiers {
		classify(c)
	}
	return c
}

// isClear reports whether no occluder blocks a ray.
func (p *System) isClear(from, to geom.Vec) bool {
	p.stats.Rays++
	for _, o := range p.occluders {
		if !o.Clear(from, to) {
			return false
		}
	}
	return true
}
