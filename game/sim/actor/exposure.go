package actor

import (
	"tiptoe/ai/fact"
	"tiptoe/sense"
)

// grace is the time after a hit in which no other lands, so that one volley is one hit.
const grace = fact.Second * 3 / 4

// Exposed reports whether guards can sense the player's body.
func (p *Player) Exposed() bool { return !p.ID.IsZero() && p.Hiding.IsZero() && !p.Invisible && !p.Out }

// ShowPlayer makes the player visible or not, after a change to what Exposed reads.
func (s *Stage) ShowPlayer() {
	if s.Player.Exposed() {
		s.Senses.Show(s.Player.ID, sense.Target{Radius: PlayerRadius})
	} else {
		s.Senses.Hide(s.Player.ID)
	}
}

// SetHiding puts the player into a hiding place, or out of it when given nobody.
func (s *Stage) SetHiding(place fact.ID) {
	s.Player.Hiding = place
	s.ShowPlayer()
	kind := Hid
	if place.IsZero() {
		kind = Unhid
	}
	s.Announce(Cue{Kind: kind, Place: s.Place(s.Player.ID), Who: s.Player.ID})
}

// HurtPlayer lands a hit.
func (s *Stage) HurtPlayer() {
	p := &s.Player
	if p.HurtAt != 0 && s.Now < p.HurtAt+grace {
		return
	}
	p.HurtAt = s.Now
	if !p.Unharmed {
		p.Health--
	}
	s.Announce(Cue{Kind: Hurt, Place: s.Place(p.ID), Who: p.ID})
}
