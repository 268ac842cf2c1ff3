package guard

import (
	"tiptoe/ai/fact"
	"tiptoe/game/sim/actor"
	"tiptoe/sense"
)

// onEdge is how long after its last sign of the player a guard who is sure expects them.
const onEdge = 2 * fact.Second

// Unguarded reports whether the player, standing where they are, could take a
// guard down: from behind, and not while it is sure of them and has only just lost them.
func (g *Garrison) Unguarded(id fact.ID) bool {
	player := g.Player.ID
	behind := g.Poses.Of(id).Facing.Dot(g.toward(id, g.Place(player))) < 0.1
	fighting := g.Senses.Bands().Peek(id) == sense.Alert && g.Now < g.facts.lastKnownAt.Peek(id)+onEdge
	return behind && !fighting && !g.record(id).down
}

// KnockOut fells a guard until a colleague wakes it, or puts a camera out for good.
func (g *Garrison) KnockOut(id fact.ID) {
	g.Trees.Detach(id)
	g.Senses.SetEnabled(id, false)
	g.Senses.ForgetAll(id)
	g.dropLead(id)
	g.stopHunting(id)
	g.facts.distance.Remove(id)
	r := g.record(id)
	r.down = true
	if !g.traits(id).Walks {
		g.ConnectCameras()
		return
	}
	g.Nav.Stop(id)
	g.Nav.SetColliding(id, false)
	g.Drop(id)
}

// Lift takes a fallen guard in tow, where nobody can tend to it.
func (g *Garrison) Lift(id fact.ID) {
	r := g.record(id)
	g.Facts.Remove(r.body)
	r.body = fact.ID{}
}

// Drop leaves a fallen guard where it lies, for others to find.
func (g *Garrison) Drop(id fact.ID) {
	g.record(id).body = g.AddSlot(actor.BodyRole, id, g.Place(id))
}

// revive wakes the guard whose body the helper has claimed. Both then know
// that an intruder has been here.
func (g *Garrison) revive(helper fact.ID) bool {
	body, _ := g.Slots.Info(g.Slots.Held(helper))
	if g.Roles.Peek(body.Slot) != actor.BodyRole {
		return false
	}
	id := body.Object
	g.Lift(id)
	r := g.record(id)
	r.down = false
	g.Senses.SetEnabled(id, true)
	g.Nav.SetColliding(id, true)
	behaviour, _ := g.library.treeFor(r.spec) // It compiled when the guard or the files came.
	g.Trees.Attach(id, behaviour)
	g.Announce(actor.Cue{Kind: actor.Revived, Place: g.Place(id), Who: id})
	for _, guard := range [...]fact.ID{helper, id} {
		g.learn(guard, sense.Trace{Time: g.Now, Place: g.Place(id)})
	}
	return true
}
