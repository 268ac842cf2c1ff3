package actor

import (
	"tiptoe/ai/digest"
	"tiptoe/levels"
)

// Digest mixes in the player, the alarm and the props.
func (s *Stage) Digest(d *digest.Digest) {
	p := &s.Player
	d.Int(int(s.Now), int(s.Alarm.Until), p.Health, p.Coins, len(p.Keys), int(p.Gait))
	d.Bool(p.Invisible, p.Hiding.IsZero(), p.Dragging.IsZero())
	if !p.ID.IsZero() {
		d.Vec(s.Place(p.ID))
	}
	for number, state := range s.Props.states {
		thing := &s.Props.things[number]
		d.Bool(state.taken, state.locked, state.slot.IsZero(), thing.Kind == levels.Door && s.World.IsOpen(thing.At))
	}
}
