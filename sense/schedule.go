package sense

import (
	"math"
	"slices"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
)

// maxEvery bounds the buckets of a lookSchedule.
const maxEvery = 60 * fact.Second

// lookSchedule holds the sensors of one interval, in a bucket for each tick of it.
// A sensor's row number decides its bucket and its place there, so schedules can
// be rebuilt from the rows alone.
type lookSchedule [][]scheduledLook

// scheduledLook holds just enough of a sensor to find out that nothing is in view.
type scheduledLook struct {
	sensor  int32
	carrier int32 // the row of the pose table that it follows, or -1
	cone    *Cone // from that pose, it holds all that the sensor could notice
}

// reschedule gives a sensor a new description and its place in the schedules. One
// that stops looking loses what it had.
func (s *Sense) reschedule(index int, spec Sensor) {
	row := s.sensors.Ensure(index)
	if row.scheduled {
		bucket, at := s.findInSchedule(index)
		*bucket = slices.Delete(*bucket, at, at+1)
	}
	row.Sensor = spec
	row.scheduled = !spec.Off && s.system.IsEnabled(row.agent)
	if row.scheduled {
		s.schedule(index)
	} else {
		s.replaceSightings(index, nil)
	}
}

func (s *Sense) schedule(index int) {
	row := &s.sensors.Rows()[index]
	entry := scheduledLook{int32(index), int32(row.carrier().Index()), s.system.boundingCone(row.Sensor)}
	if row.Fixed {
		entry.carrier = -1
	}
	bucket, at := s.findInSchedule(index)
	*bucket = slices.Insert(*bucket, at, entry)
}

// boundingCone returns a sensor's own cone if its eye is its carrier's pose, and
// otherwise one all round, whose chords clear everything the eye could notice.
func (p *System) boundingCone(spec Sensor) *Cone {
	if spec.Offset.IsZero() && spec.Facing.IsZero() {
		return p.Cone(spec.Range, spec.HalfAngle)
	}
	reach := geom.Mul(geom.Positive(spec.Range)+spec.Offset.Len(), 1.02) + rejectMargin
	return p.Cone(float32(math.Ceil(float64(reach))), 180)
}

// findInSchedule returns a sensor's bucket, and the place where it is or belongs.
func (s *Sense) findInSchedule(index int) (*[]scheduledLook, int) {
	every := int(min(max(s.sensors.Rows()[index].Every, 1), maxEvery))
	which, found := slices.BinarySearchFunc(s.schedules, every, func(r lookSchedule, every int) int { return len(r) - every })
	if !found {
		s.schedules = slices.Insert(s.schedules, which, make(lookSchedule, every))
	}
	bucket := &s.schedules[which][index%every]
	at, _ := slices.BinarySearchFunc(*bucket, index, func(t scheduledLook, index int) int { return int(t.sensor) - index })
	return bucket, at
}

func (s *Sense) rebuildSchedules() {
	s.schedules = nil
	for index, row := range s.sensors.Rows() {
		if row.scheduled {
			s.schedule(index)
		}
	}
}

// runLooks gives each sensor that is due its look.
func (s *Sense) runLooks() {
	p := s.system
	for _, r := range s.schedules {
		due := r[uint(p.now)%uint(len(r))]
		p.stats.Looks += int64(len(due))
		if s == p.Sight {
			p.runSight(due)
			continue
		}
		for _, t := range due {
			s.look(int(t.sensor))
		}
	}
}
