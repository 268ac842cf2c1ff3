package actor

import (
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/pose"
	"tiptoe/ai/slot"
	"tiptoe/sense"
)

// Role says what a thing is. A guard has none.
type Role uint8

// The roles. The last five are slots: places that one guard at a time can use.
const (
	PlayerRole Role = iota + 1
	CoinRole
	NoiseRole
	BodyRole
	DarkLampRole
	HidingPlaceRole
	ArmoryRole
	PanelRole
)

// String returns the role as traces name it.
func (r Role) String() string {
	return [...]string{"guard", "player", "coin", "noise", "body", "lamp", "hiding_place", "armory", "alarm_panel"}[r]
}

// Offers holds what the slot of each role offers.
type Offers map[Role]*slot.Offer

func newOffers(slots *slot.System) Offers {
	offers := Offers{}
	for role := BodyRole; role <= PanelRole; role++ {
		offers[role] = slots.Offer(role.String(), nil)
	}
	return offers
}

// AddSlot adds a slot that belongs to an owner, if any. Guards know where the
// fixtures are, but a body or a dark lamp they have to see first.
func (s *Stage) AddSlot(role Role, owner fact.ID, place geom.Vec) fact.ID {
	id := s.Slots.Add(owner, s.Offers[role], pose.Pose{Place: place})
	s.Roles.Set(id, role)
	if role == BodyRole || role == DarkLampRole {
		s.Senses.Show(id, sense.Target{Radius: GuardRadius})
	}
	return id
}
