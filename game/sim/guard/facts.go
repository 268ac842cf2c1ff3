package guard

import (
	"tiptoe/ai/column"
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/sim/core"
	"tiptoe/game/sim/view"
	"tiptoe/levels"
)

// facts are those that several parts share. They are kept narrow: trees watch the
// coarse ones, while the places and times beside them change often and wake nobody.
type facts struct {
	distance *fact.Key[distance]
	wary     *fact.Key[bool]

	// Something to look into.
	lead        *fact.Key[lead]
	leadPlace   *fact.Key[geom.Vec]
	leadReached *fact.Key[bool]
	// dismissed lists the bodies and dark lamps that it has left to others.
	dismissed *fact.List[fact.ID]
	// leadAges has a row for each of leadHolders, who have or lately had a lead.
	leadAges    column.Column[leadAge]
	leadHolders []fact.ID

	// An intruder at large.
	hunting     *fact.Key[bool]
	clue        *fact.Key[clue]
	lastKnown   *fact.Key[geom.Vec]
	lastKnownAt *fact.Key[fact.Tick]
	// heading is the way that it last saw the intruder face.
	heading *fact.Key[geom.Vec]
	// knownUniform is what the intruder wore when it was last sure of one in uniform.
	knownUniform *fact.Key[levels.GuardKind]
}

func newFacts(s *fact.Store) *facts {
	return &facts{
		distance:     fact.New[distance](s, "distance"),
		wary:         fact.New[bool](s, "wary"),
		lead:         fact.New[lead](s, "lead"),
		leadPlace:    fact.New[geom.Vec](s, "lead_place"),
		leadReached:  fact.New[bool](s, "lead_reached"),
		dismissed:    fact.NewList[fact.ID](s, "dismissed"),
		hunting:      fact.New[bool](s, "hunting"),
		clue:         fact.New[clue](s, "clue"),
		lastKnown:    fact.New[geom.Vec](s, "last_known"),
		lastKnownAt:  fact.New[fact.Tick](s, "last_known_at"),
		heading:      fact.New[geom.Vec](s, "intruder_heading"),
		knownUniform: fact.New[levels.GuardKind](s, "known_uniform"),
	}
}

// giveLead gives a guard a place to look into.
func (f *facts) giveLead(id fact.ID, why lead, place geom.Vec) {
	f.lead.Set(id, why)
	f.leadPlace.Set(id, place)
	f.leadReached.Remove(id)
	age := f.leadAges.Ensure(id.Index())
	if !age.listed {
		f.leadHolders = append(f.leadHolders, id)
	}
	*age = leadAge{listed: true}
}

func (f *facts) dropLead(id fact.ID) {
	f.lead.Remove(id)
	f.leadPlace.Remove(id)
	f.leadReached.Remove(id)
}

// distance is how near the intruder in sight is, with nothing in the way.
type distance uint8

const (
	outOfRange distance = iota
	// screened is in range, but behind another guard.
	screened
	inRange
	inReach
)

func (d distance) String() string {
	return [...]string{"out of range", "behind another guard", "in range", "in reach"}[d]
}

// lead is what made a guard curious.
type lead uint8

const (
	noLead lead = iota
	noiseLead
	glimpseLead
	bumpLead
	bodyLead
	toldLead
	cameraLead
	powerLead
)

func (l lead) String() string {
	return [...]string{"none", "noise", "glimpse", "bump", "body", "set by its tree", "dead camera", "power cut"}[l]
}

// clue is how a hunter stands to the intruder's last known place.
type clue uint8

const (
	distantClue clue = iota
	freshClue
	reachedClue
)

func (c clue) String() string { return [...]string{"distant", "fresh", "reached"}[c] }

// isWary reports whether a guard notices faster, for a reason of its own or because the alert is up.
func (f *facts) isWary(sys *core.Systems, id fact.ID) bool {
	return f.wary.Peek(id) || sys.Alert.Level.Peek() > view.Quiet && sys.Senses.Team(id) != core.Intruders
}
