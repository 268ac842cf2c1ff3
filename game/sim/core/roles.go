package core

import (
	"cmp"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/pose"
	"tiptoe/ai/slot"
	"tiptoe/sense"
)

// Role says what a thing is, as traces and tree files name it. A prop's slot has its kind's word, and a guard has none.
type Role string

// The roles of what is not a prop.
const (
	Player  Role = "player"
	Coin    Role = "coin"
	Noise   Role = "noise"
	Gunfire Role = "gunfire"

	// Signs of the heist, which guards notice on sight.
	Body        Role = "body"
	EmptyPlinth Role = "empty_plinth"
	OpenDoor    Role = "open_door"
	DeadCamera  Role = "dead_camera"
	EmptyPost   Role = "empty_post"
	BlownFuse   Role = "blown_fuse"
	PostedOrder Role = "posted_order"
)

// String returns the role's word, which for no role is "guard".
func (r Role) String() string { return cmp.Or(string(r), "guard") }

// Roles is the fact of each thing's role, and adds things that have one.
type Roles struct {
	*fact.Key[Role]
	// The sources are what guards hear when they cannot tell who has made the noise.
	CoinSource, NoiseSource, GunfireSource fact.ID

	sys    *Systems
	offers map[Role]*slot.Offer
}

func newRoles(sys *Systems) *Roles {
	r := &Roles{Key: fact.New[Role](sys.Facts, "role"), sys: sys, offers: map[Role]*slot.Offer{}}
	r.CoinSource, r.NoiseSource, r.GunfireSource = r.Spawn(Coin, geom.Vec{}), r.Spawn(Noise, geom.Vec{}), r.Spawn(Gunfire, geom.Vec{})
	return r
}

// Spawn adds a thing.
func (r *Roles) Spawn(role Role, place geom.Vec) fact.ID {
	id := r.sys.Facts.Spawn()
	r.Set(id, role)
	r.sys.Poses.Set(id, pose.Pose{Place: place, Facing: geom.V(1, 0)})
	return id
}

// Offer returns what the slots of a role offer.
func (r *Roles) Offer(role Role) *slot.Offer {
	if r.offers[role] == nil {
		r.offers[role] = r.sys.Slots.Offer(string(role), nil)
	}
	return r.offers[role]
}

// AddSlot adds a place that one guard at a time can use. It belongs to an owner, if any.
func (r *Roles) AddSlot(role Role, owner fact.ID, place geom.Vec) fact.ID {
	id := r.sys.Slots.Add(owner, r.Offer(role), pose.Pose{Place: place})
	r.Set(id, role)
	return id
}

// AddAnomaly is AddSlot for something that guards can see is wrong, such as a body.
func (r *Roles) AddAnomaly(role Role, owner fact.ID, place geom.Vec) fact.ID {
	id := r.AddSlot(role, owner, place)
	r.sys.Senses.Show(id, sense.Target{Radius: GuardRadius})
	return id
}

// Troubles are the roles of the signs that need no more than a look and a report.
var Troubles = []Role{EmptyPlinth, OpenDoor, DeadCamera, EmptyPost, BlownFuse, PostedOrder}
