package prop

import (
	"tiptoe/ai/fact"
	"tiptoe/game/sim/core"
	"tiptoe/levels"
)

func init() {
	builtIn[levels.Armory] = &Kind{Fixture: true}
	builtIn[levels.HidingPlace] = &Kind{Fixture: true, Prompt: hidingPrompt, Use: func(_ *Set, p *Prop, by User) {
		if by.HidingPlace().IsZero() {
			by.Hide(p.Slot)
		} else {
			by.Hide(fact.ID{})
		}
	}}
}

// OfferFixtures makes every kind of fixture known as an offer, so that a query can name one that the level lacks.
func (s *Set) OfferFixtures() {
	for _, t := range s.Sys.Kinds.Things {
		if s.kindOf(t.Kind).Fixture {
			s.Sys.Roles.Offer(core.Role(t.Kind))
		}
	}
}

func hidingPrompt(_ *Set, p *Prop, by User) string {
	switch {
	case by.HidingPlace() == p.Slot:
		return "Come out"
	case by.CanHide():
		return "Hide"
	}
	return ""
}
