package guard

import (
	"iter"
	"slices"

	"tiptoe/ai/column"
	"tiptoe/ai/digest"
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/pose"
	"tiptoe/game/sim/core"
	"tiptoe/levels"
	"tiptoe/sense"
)

// Roster knows who the guards are. Numbers are those of the level and of traces; a removed guard leaves a gap.
type Roster struct {
	sys     *core.Systems
	records column.Column[record]
	// numbered is by number, with zero for a gap. fixed lists those who do not walk.
	numbered, fixed []fact.ID
}

// record is what a guard has besides its facts. It is zero for any other thing.
type record struct {
	spec   *levels.Guard // Never changed in place.
	kind   *levels.GuardType
	number int32
	eye    sense.SensorID
	down   bool
	// dropsLeads is set if its tree has a way to be done with a lead.
	dropsLeads bool
}

func newRoster(sys *core.Systems) *Roster {
	r := &Roster{sys: sys}
	core.KeepColumn(sys, &r.records)
	core.KeepSlice(sys, &r.numbered)
	core.KeepSlice(sys, &r.fixed)
	return r
}

func (r *Roster) record(id fact.ID) *record { return &r.records.Rows()[id.Index()] }
func (r *Roster) edit(id fact.ID) *record   { return r.records.Edit(id.Index()) }

func (r *Roster) add(number int, spec *levels.Guard) fact.ID {
	id, kind := r.sys.Facts.Spawn(), r.sys.Kinds.Guard(spec.Kind)
	r.sys.Poses.Set(id, pose.Pose{Place: spec.At.Center(), Facing: geom.Heading(spec.Facing)})
	*r.records.Ensure(id.Index()), *column.Ensure(&r.numbered, number) = record{spec: spec, kind: kind, number: int32(number)}, id
	if !kind.Walks {
		r.fixed = append(r.fixed, id)
	}
	return id
}

func (r *Roster) remove(id fact.ID) {
	r.numbered[r.Number(id)] = fact.ID{}
	r.fixed = slices.DeleteFunc(r.fixed, func(other fact.ID) bool { return other == id })
	r.sys.Facts.Remove(id)
}

// Count is one more than the highest number in use so far.
func (r *Roster) Count() int { return len(r.numbered) }

// All yields the guards by number.
func (r *Roster) All() iter.Seq[fact.ID] {
	return func(yield func(fact.ID) bool) {
		for _, id := range r.numbered {
			if !id.IsZero() && !yield(id) {
				return
			}
		}
	}
}

// ByNumber returns the guard with a number, if there is one.
func (r *Roster) ByNumber(number int) (fact.ID, bool) {
	if number < 0 || number >= len(r.numbered) {
		return fact.ID{}, false
	}
	return r.numbered[number], !r.numbered[number].IsZero()
}

// Number returns a guard's number, or -1 for any other thing.
func (r *Roster) Number(id fact.ID) int {
	if known := r.records.At(id.Index()); known.spec != nil && !id.IsZero() {
		return int(known.number)
	}
	return -1
}

// Spec returns the guard with a number as the level places it, if there is one.
func (r *Roster) Spec(number int) (levels.Guard, bool) {
	if id, found := r.ByNumber(number); found {
		return *r.record(id).spec, true
	}
	return levels.Guard{}, false
}

// Specs returns every guard as a level lists them, with the gaps closed.
func (r *Roster) Specs() (specs []levels.Guard) {
	renumbered := map[fact.ID]int{}
	for id := range r.All() {
		renumbered[id], specs = len(specs), append(specs, *r.record(id).spec)
	}
	for _, camera := range r.fixed {
		spec := &specs[renumbered[camera]]
		operator, present := r.operator(camera)
		if spec.Operator = renumbered[operator]; !present {
			spec.Operator = -1
		}
	}
	return specs
}

// operator returns who watches a camera's picture, if the guard that it names is there and able to.
func (r *Roster) operator(camera fact.ID) (fact.ID, bool) {
	id, found := r.ByNumber(r.record(camera).spec.Operator)
	return id, found && r.Type(id).CanOperate()
}

// Type returns a guard's kind.
func (r *Roster) Type(id fact.ID) *levels.GuardType { return r.record(id).kind }

// IsDown reports whether a guard is knocked out, or a camera cut.
func (r *Roster) IsDown(id fact.ID) bool { return r.record(id).down }

// Near appends the guards within a radius of a place.
func (r *Roster) Near(place geom.Vec, radius float32, dst []fact.ID) []fact.ID {
	dst = r.sys.Nav.Near(place, radius, dst)
	for _, id := range r.fixed {
		if r.sys.Place(id).DistSq(place) <= radius*radius {
			dst = append(dst, id)
		}
	}
	return dst
}

// Face turns a standing guard, or a camera, a step toward a direction.
func (r *Roster) Face(id fact.ID, direction geom.Vec) {
	const cameraTurn = 1.5 // Degrees a tick.
	switch pose := &r.sys.Poses.Rows[id.Index()]; {
	case direction.IsZero():
	case r.Type(id).Walks:
		r.sys.Nav.Face(id, direction)
	default:
		pose.Facing = pose.Facing.TurnToward(direction, geom.Heading(cameraTurn))
	}
}

// Digest mixes in what is not a fact of each guard: its pose, its awareness and whether it is down.
func (r *Roster) Digest(d *digest.Digest) {
	for id := range r.All() {
		pose := r.sys.Poses.Of(id)
		d.Vec(pose.Place)
		d.Vec(pose.Facing)
		d.Float(r.sys.Senses.Awareness(id))
		d.Bool(r.IsDown(id))
	}
}
