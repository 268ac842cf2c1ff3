package sense

import (
	"cmp"
	"slices"

	"tiptoe/ai/fact"
	"tiptoe/ai/pose"
)

// View is a sensor as it stands now, for drawing and debugging.
type View struct {
	ID     SensorID
	Sense  *Sense
	Agent  fact.ID
	Sensor Sensor    // as it was set
	Eye    pose.Pose // where a look would be taken from
	// Cone finds things and LoseCone holds them. They are the same cone if
	// there is no lose range.
	Cone, LoseCone *Cone
	// Looking is false if the sensor is off or its agent disabled.
	Looking bool
}

// View describes a sensor, or returns false if it has been removed.
func (p *System) View(id SensorID) (View, bool) {
	if !id.isLive() {
		return View{}, false
	}
	return id.sense.view(int(id.index)), true
}

// Views appends an agent's sensors to dst: sense by sense, oldest first.
func (p *System) Views(agent fact.ID, dst []View) []View {
	if !p.facts.Alive(agent) {
		return dst
	}
	for _, s := range p.senses {
		start := len(dst)
		for index := range s.sensorsOf(agent) {
			dst = append(dst, s.view(index))
		}
		slices.Reverse(dst[start:])
	}
	return dst
}

func (s *Sense) view(index int) View {
	row := &s.sensors.Rows()[index]
	return View{s.handle(index), s, row.agent, row.Sensor, row.eye(s.system.poses), row.cone, row.loseCone, row.scheduled}
}

// carrier returns the thing that the sensor sits on.
func (r *sensor) carrier() fact.ID { return cmp.Or(r.Mount, r.agent) }

func (r *sensor) eye(poses *pose.Table) pose.Pose {
	eye := poses.Of(r.carrier())
	if r.Fixed {
		eye.Place = r.Place
	}
	if !r.Facing.IsZero() {
		eye.Facing = r.Facing.Unit()
	} else if eye.Facing.IsZero() {
		eye.Facing = poses.Of(r.agent).Facing
	}
	eye.Place = eye.Place.Add(r.Offset.Rotate(eye.Facing))
	return eye
}
