package guard

import (
	"tiptoe/ai/column"
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/slot/slotwords"
	"tiptoe/game/sim/core"
	"tiptoe/game/sim/prop"
	"tiptoe/game/sim/view"
	"tiptoe/levels"
	"tiptoe/sense"
)

// onEdge is how long after its last sign of a target a guard who is sure expects it.
const onEdge = 2 * fact.Second

// Knockouts fells guards, keeps their bodies for others to find, and wakes them again.
type Knockouts struct {
	sys     *core.Systems
	facts   *facts
	roster  *Roster
	cameras *cameras
	hunts   *Hunts
	doors   *prop.Doors
	timed   *timedTasks
	// restart gives a woken guard its tree.
	restart func(fact.ID)
	// bodies holds the slot of each fallen guard that is not being dragged.
	bodies column.Column[fact.ID]
	// posts holds the slot of the empty post of each fallen guard who has no round.
	posts column.Column[fact.ID]
}

func (k *Knockouts) init(v *Vocabulary) {
	k.timed = &v.timed
	core.KeepColumn(k.sys, &k.bodies)
	core.KeepColumn(k.sys, &k.posts)
	slotwords.NeedsClaim(v.Timed(TimedTask{Name: "revive", About: "Wakes the claimed body.", Activity: view.Reviving, Span: 25 * tenth, Faces: v.HeldPlace, Touches: true, Done: k.revive}))
}

// CanBeTakenDown reports whether a guard could be taken down from a place: from
// behind or in its sleep, and not while it is sure of an intruder and has only just lost them.
func (k *Knockouts) CanBeTakenDown(id fact.ID, from geom.Vec) bool {
	behind := k.sys.Poses.Of(id).Facing.Dot(k.sys.Toward(id, from)) < 0.1
	fighting := k.sys.Senses.Bands().Peek(id) == sense.Alert && k.sys.Now < k.facts.lastKnownAt.Peek(id)+onEdge
	return (behind || k.timed.isAsleep(id)) && !fighting && !k.IsDown(id)
}

// KnockOut fells a guard until a colleague wakes it, or puts a camera out for good.
func (k *Knockouts) KnockOut(id fact.ID) {
	k.sys.Trees.Detach(id)
	k.sys.Senses.SetEnabled(id, false)
	k.sys.Senses.ForgetAll(id)
	k.sys.Senses.Hide(id)
	k.facts.dropLead(id)
	k.hunts.stop(id)
	k.facts.distance.Remove(id)
	if k.roster.edit(id).down = true; !k.roster.Type(id).Walks {
		k.cut(id)
		return
	}
	if spec := k.roster.record(id).spec; len(spec.Patrol) == 0 && k.roster.Type(id).Side == levels.Garrison {
		post := k.sys.Roles.AddAnomaly(core.EmptyPost, id, spec.At.Center())
		*k.posts.Ensure(id.Index()) = post
	}
	k.sys.Nav.Stop(id)
	k.sys.Nav.SetColliding(id, false)
	k.Drop(id)
}

// IsDown reports whether a guard lies on the floor, knocked out or only shoved over.
func (k *Knockouts) IsDown(id fact.ID) bool {
	return k.roster.IsDown(id) || k.timed.isDoing(id, view.Floored)
}

// cut leaves a dead camera to be found. Its operator, whose picture has gone, has a lead.
func (k *Knockouts) cut(camera fact.ID) {
	place := k.sys.Place(camera)
	if viewer := k.cameras.viewerOf(camera); viewer != camera && !viewer.IsZero() && !k.roster.IsDown(viewer) && !k.facts.hunting.Peek(viewer) {
		k.facts.giveLead(viewer, cameraLead, place)
	}
	k.cameras.connect()
	k.sys.Roles.AddAnomaly(core.DeadCamera, camera, place)
}

// Lift takes a fallen guard in tow, where nobody can tend to it.
func (k *Knockouts) Lift(id fact.ID) {
	k.sys.Facts.Remove(k.bodies.At(id.Index()))
	k.bodies.Zero(id.Index())
}

// Drop leaves a fallen guard where it lies, for others to find.
func (k *Knockouts) Drop(id fact.ID) {
	slot := k.sys.Roles.AddAnomaly(core.Body, id, k.sys.Place(id))
	*k.bodies.Ensure(id.Index()) = slot
}

// Tow puts a guard who walks on a walkable place at once, with its body if it has fallen.
func (k *Knockouts) Tow(id fact.ID, place geom.Vec) {
	k.sys.Nav.Place(id, place)
	if k.doors.Pass(id); !k.bodies.At(id.Index()).IsZero() {
		k.Lift(id)
		k.Drop(id)
	}
}

// revive wakes the guard whose body the helper has claimed. Both then know that an intruder has been here.
func (k *Knockouts) revive(helper fact.ID) bool {
	body, _ := k.sys.Slots.Info(k.sys.Slots.Held(helper))
	if k.sys.Roles.Peek(body.Slot) != core.Body {
		return false
	}
	id := body.Object
	k.Lift(id)
	k.sys.Facts.Remove(k.posts.At(id.Index()))
	k.roster.edit(id).down = false
	k.sys.Senses.SetEnabled(id, true)
	k.sys.Nav.SetColliding(id, true)
	k.restart(id)
	k.sys.Cues.Add(view.Cue{Kind: view.Revived, Place: k.sys.Place(id), Who: id})
	for _, guard := range [...]fact.ID{helper, id} {
		k.hunts.learn(guard, sense.Trace{Time: k.sys.Now, Place: k.sys.Place(id)})
	}
	return true
}
