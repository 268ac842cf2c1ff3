package guard

import (
	"tiptoe/ai/digest"
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
)

// facts are kept narrow: trees watch the coarse ones, while the places and
// times beside them change often and wake nobody.
type facts struct {
	rounds, magazines *fact.Key[int8]
	distance          *fact.Key[distance]
	wary              *fact.Key[bool]

	// walked is the tiles since the last rest, and tired its coarse form.
	walked *fact.Key[float32]
	tired  *fact.Key[bool]

	// Something to look into.
	lead        *fact.Key[lead]
	leadPlace   *fact.Key[geom.Vec]
	leadReached *fact.Key[bool]

	// dismissed lists the bodies and dark lamps that it has left to others.
	dismissed *fact.List[fact.ID]

	// An intruder at large.
	hunting                *fact.Key[bool]
	clue                   *fact.Key[clue]
	lastKnown              *fact.Key[geom.Vec]
	lastKnownAt, huntUntil *fact.Key[fact.Tick]

	// checkedAt is on a hiding place: when it was last looked into.
	checkedAt *fact.Key[fact.Tick]
}

func newFacts(s *fact.Store) facts {
	return facts{
		rounds:      fact.New[int8](s, "rounds"),
		magazines:   fact.New[int8](s, "magazines"),
		distance:    fact.New[distance](s, "distance"),
		wary:        fact.New[bool](s, "wary"),
		walked:      fact.New[float32](s, "walked"),
		tired:       fact.New[bool](s, "tired"),
		lead:        fact.New[lead](s, "lead"),
		leadPlace:   fact.New[geom.Vec](s, "lead_place"),
		leadReached: fact.New[bool](s, "lead_reached"),
		dismissed:   fact.NewList[fact.ID](s, "dismissed"),
		hunting:     fact.New[bool](s, "hunting"),
		clue:        fact.New[clue](s, "clue"),
		lastKnown:   fact.New[geom.Vec](s, "last_known"),
		lastKnownAt: fact.New[fact.Tick](s, "last_known_at"),
		huntUntil:   fact.New[fact.Tick](s, "hunt_until"),
		checkedAt:   fact.New[fact.Tick](s, "checked_at"),
	}
}

// distance is how near the intruder in sight is, with nothing in the way.
type distance uint8

const (
	outOfRange distance = iota
	inRange
	inReach
)

func (d distance) String() string { return [...]string{"out of range", "in range", "in reach"}[d] }

// lead is what made a guard curious.
type lead uint8

const (
	noLead lead = iota
	noiseLead
	glimpseLead
	bumpLead
	bodyLead
)

func (l lead) String() string { return [...]string{"none", "noise", "glimpse", "bump", "body"}[l] }

// clue is how a hunter stands to the intruder's last known place.
type clue uint8

const (
	distantClue clue = iota
	freshClue
	reachedClue
)

func (c clue) String() string { return [...]string{"distant", "fresh", "reached"}[c] }

// Digest mixes in what is not a fact of each guard: its pose, its awareness and whether it is down.
func (g *Garrison) Digest(d *digest.Digest) {
	for _, id := range g.numbered {
		if id.IsZero() {
			continue
		}
		pose := g.Poses.Of(id)
		d.Vec(pose.Place)
		d.Vec(pose.Facing)
		d.Float(g.Senses.Awareness(id))
		d.Bool(g.record(id).down)
	}
}
