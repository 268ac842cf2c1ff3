package guard

import (
	"slices"

	"tiptoe/ai/column"
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/pose"
	"tiptoe/game/sim/actor"
	"tiptoe/levels"
	"tiptoe/sense"
)

const (
	fullMagazine, spareMagazines = 3, 1
	// loseRange is how much further a guard keeps sight of what it has seen.
	loseRange = 1.25
)

// Add puts a guard on the map under a number that is not in use.
// spec must not change afterwards. Call ConnectCameras when done adding.
func (g *Garrison) Add(number int, spec *levels.Guard) error {
	behaviour, err := g.library.treeFor(spec)
	if err != nil {
		return err
	}
	id := g.Facts.Spawn()
	g.Poses.Set(id, pose.Pose{Place: spec.At.Center(), Facing: geom.Heading(spec.Facing)})
	*column.Ensure(&g.records, id.Index()) = record{spec: spec, number: int32(number)}
	*column.Ensure(&g.numbered, number) = id
	g.Senses.SetTeam(id, actor.Garrison)
	if !g.traits(id).Walks {
		g.cameras = append(g.cameras, id)
	} else {
		g.equip(id, spec)
	}
	g.Trees.Attach(id, behaviour)
	return nil
}

func (g *Garrison) equip(id fact.ID, spec *levels.Guard) {
	g.Nav.Add(id, actor.GuardRadius)
	g.PassDoor(id)
	g.record(id).sensor = g.Senses.Sight.AddSensor(id, eye(spec.Sight))
	g.Senses.SetHearing(id, actor.Earshot)
	g.Senses.Touch.Give(id)
	g.Senses.Shared.Give(id)
	if g.traits(id).Nose {
		g.scent.AddSensor(id, sense.NewSensor(noseReach))
	}
	if g.traits(id).Armed {
		g.refill(id)
	}
}

func (g *Garrison) traits(id fact.ID) *levels.GuardType { return g.Kinds.Guard(g.record(id).spec.Kind) }

func eye(sight levels.Sight) sense.Sensor {
	sensor := sense.NewSensor(sight.Range)
	sensor.LoseRange, sensor.HalfAngle = sight.Range*loseRange, sight.Angle/2
	return sensor
}

// Remove takes a guard off the map. The others keep their numbers.
func (g *Garrison) Remove(id fact.ID) {
	number := g.record(id).number
	g.Facts.Remove(id)
	*g.record(id) = record{}
	g.numbered[number] = fact.ID{}
	g.cameras = slices.DeleteFunc(g.cameras, func(camera fact.ID) bool { return camera == id })
	g.ConnectCameras()
}

// ConnectCameras makes each working camera feed its operator or, without one, itself.
func (g *Garrison) ConnectCameras() {
	for _, camera := range g.cameras {
		r := g.record(camera)
		viewer, found := g.Operator(r.spec)
		if !found {
			viewer = camera
		}
		if r.down {
			viewer = fact.ID{}
		}
		if viewer == r.viewer {
			continue
		}
		g.Senses.RemoveSensor(r.sensor)
		if r.viewer = viewer; !viewer.IsZero() {
			lens := eye(r.spec.Sight)
			lens.Mount = camera
			r.sensor = g.Senses.Sight.AddSensor(viewer, lens)
		}
	}
}

// Operator returns who watches a camera's picture, if the guard that it names is there and able to.
func (g *Garrison) Operator(camera *levels.Guard) (fact.ID, bool) {
	id, found := g.ByNumber(camera.Operator)
	return id, found && g.traits(id).Operates
}

// Count is one more than the highest guard number in use so far.
func (g *Garrison) Count() int { return len(g.numbered) }

// ByNumber returns the guard with a number, unless there is none or it was removed.
func (g *Garrison) ByNumber(number int) (fact.ID, bool) {
	if number < 0 || number >= len(g.numbered) {
		return fact.ID{}, false
	}
	return g.numbered[number], !g.numbered[number].IsZero()
}

// Number returns a guard's number, or -1 for any other thing.
func (g *Garrison) Number(id fact.ID) int {
	if id.IsZero() || id.Index() >= len(g.records) || g.record(id).spec == nil {
		return -1
	}
	return int(g.record(id).number)
}

// Spec returns a guard as the level places it.
func (g *Garrison) Spec(id fact.ID) levels.Guard { return *g.record(id).spec }

// Reassign gives a guard another post or patrol, and starts its tree afresh.
func (g *Garrison) Reassign(id fact.ID, at geom.Cell, patrol []levels.Stop) {
	spec := g.Spec(id)
	spec.At, spec.Patrol = at, patrol
	r := g.record(id)
	r.spec, r.stop = &spec, 0
	g.Trees.Attach(id, g.Trees.TreeOf(id))
}

// Teleport puts a guard on a walkable place at once.
func (g *Garrison) Teleport(id fact.ID, place geom.Vec) {
	r := g.record(id)
	if !g.traits(id).Walks {
		g.Poses.Rows[id.Index()].Place = place
		return
	}
	g.Nav.Place(id, place)
	g.PassDoor(id)
	if !r.body.IsZero() {
		g.Lift(id)
		g.Drop(id)
	}
}
