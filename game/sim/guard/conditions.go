package guard

import (
	"tiptoe/ai/fact"
	"tiptoe/ai/tree"
	"tiptoe/ai/tree/treefile"
	"tiptoe/game/sim/actor"
	"tiptoe/sense"
)

func (g *Garrison) addConditions(words *treefile.Registry) {
	words.Condition("sees_intruder", "The intruder is in its sight, or in its camera's.", g.Senses.Sight.Senses("sees_intruder", sense.Hostile))
	words.Condition("smells_intruder", "A dog is on the scent.", g.scent.Remembers("smells_intruder", sense.Anyone))
	words.Condition("suspicious", "Its meter has reached suspicious or more.", g.Senses.AtLeast("suspicious", sense.Suspicious))
	words.Condition("alert", "Its meter is full.", g.Senses.AtLeast("alert", sense.Alert))
	f := &g.facts
	for _, c := range []struct {
		name, about string
		holds       func(fact.Reader) bool
	}{
		{"noticed_body", "It has lately seen a fallen guard, and not dismissed it.", func(r fact.Reader) bool { return g.noticed(r, actor.BodyRole) }},
		{"noticed_dark_lamp", "It has lately seen a lamp that is out, and not dismissed it.", func(r fact.Reader) bool { return g.noticed(r, actor.DarkLampRole) }},
		{"in_range", "It has a clear shot.", func(r fact.Reader) bool { return f.distance.Get(r) >= inRange }},
		{"in_reach", "It is near enough to strike.", func(r fact.Reader) bool { return f.distance.Get(r) == inReach }},
		{"has_lead", "It has a noise, a glimpse, a bump or a body to look into.", func(r fact.Reader) bool { return f.lead.Get(r) != noLead }},
		{"heard_noise", "Its lead is a noise.", func(r fact.Reader) bool { return f.lead.Get(r) == noiseLead }},
		{"was_bumped", "Its lead is a bump.", func(r fact.Reader) bool { return f.lead.Get(r) == bumpLead }},
		{"at_lead", "It has got to its lead.", f.leadReached.Get},
		{"hunting", "It has seen or been told of an intruder, and has not given up.", f.hunting.Get},
		{"fresh_clue", "The last known place is near, and it has not been there yet.", func(r fact.Reader) bool { return f.clue.Get(r) == freshClue }},
		{"at_last_known", "It has been to the last known place.", func(r fact.Reader) bool { return f.clue.Get(r) == reachedClue }},
		{"wary", "It has hunted, seen a body or relit a lamp.", f.wary.Get},
		{"alarm_ringing", "The alarm is on.", g.Ringing.Get},
		{"loaded", "Its gun holds a round.", func(r fact.Reader) bool { return f.rounds.Get(r) > 0 }},
		{"has_magazine", "It carries a spare magazine.", func(r fact.Reader) bool { return f.magazines.Get(r) > 0 }},
		{"tired", "count_steps has counted 12 tiles since its last rest.", f.tired.Get},
	} {
		words.Condition(c.name, c.about, tree.Watch(c.name, c.holds))
	}
	words.ConditionWith("walked", "count_steps has counted that far. It watches a fact that changes with every step.",
		func(a treefile.Args) (tree.Decorator, error) {
			tiles := a.Number("tiles")
			return tree.Watch(a.Label(), func(r fact.Reader) bool { return f.walked.Get(r) >= tiles }), nil
		}, treefile.Number("tiles"))
	words.ConditionWith("walked_polled", "The same as walked, but polled.",
		func(a treefile.Args) (tree.Decorator, error) {
			tiles := a.Number("tiles")
			return tree.Poll(a.Label(), func(id fact.ID) (bool, error) { return f.walked.Peek(id) >= tiles, nil }), nil
		}, treefile.Number("tiles"))
	words.Condition("in_the_dark", "It stands in the dark. Polled.", tree.Poll("in_the_dark", func(id fact.ID) (bool, error) {
		return g.World.Light(g.Place(id)) < actor.DarkBelow, nil
	}))
}
