package sense

import (
	"strings"

	"tiptoe/ai/fact"
)

// Attitude is how an agent regards a thing. A percept has exactly one; to
// ask about several, join them with |.
type Attitude uint8

// The attitudes.
const (
	Neutral Attitude = 1 << iota
	Friendly
	Hostile

	Anyone = Neutral | Friendly | Hostile
)

// String returns the attitude's name in lower case, or several joined by "|".
func (a Attitude) String() string {
	var names []string
	for bit, name := range [...]string{"neutral", "friendly", "hostile"} {
		if a&(1<<bit) != 0 {
			names = append(names, name)
		}
	}
	return strings.Join(names, "|")
}

// Team is a side. Equal teams are friendly and unequal ones hostile. The zero
// Team is none: neutral to all, and all are neutral to it.
type Team uint16

// SetTeam puts a thing on a team. A percept takes the new attitude when the
// thing is next perceived.
func (p *System) SetTeam(thing fact.ID, team Team) {
	if p.facts.Alive(thing) {
		p.things.Ensure(thing.Index()).team = team
	}
}

// Team returns a thing's team.
func (p *System) Team(thing fact.ID) Team { return p.stateOf(thing).team }

func (t Team) toward(other Team) Attitude {
	switch {
	case t == 0 || other == 0:
		return Neutral
	case t == other:
		return Friendly
	}
	return Hostile
}
