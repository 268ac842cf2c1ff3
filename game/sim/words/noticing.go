package words

import (
	"slices"

	"tiptoe/ai/fact"
	"tiptoe/ai/query"
	"tiptoe/ai/tree"
	"tiptoe/ai/tree/treefile"
	"tiptoe/ai/tree/value"
	"tiptoe/game/sim/core"
	"tiptoe/game/sim/guard"
	"tiptoe/game/sim/prop"
	"tiptoe/sense"
)

// companyMemory is how long a guard remembers where it saw a colleague.
const companyMemory = 10 * fact.Second

// sightRoles and noiseRoles give the words for what is seen and heard, other than guards.
var (
	sightRoles = map[string]core.Role{"body": core.Body, "dark_lamp": prop.DarkLamp}
	noiseRoles = map[string]core.Role{"coin": core.Coin, "footsteps": core.Player, "gunfire": core.Gunfire, "noise": core.Noise}
)

// noticing lets trees ask what was seen and heard. Colleagues are noticed by a
// sense of their own, which only guards whose tree asks are given, so nobody
// else pays for them or is woken by them.
type noticing struct {
	*guard.Vocabulary
	company *sense.Sense
	nearby  []fact.ID
}

// matcher says whether a percept is what a tree asked about.
type matcher func(r fact.Reader, p sense.Percept) bool

func addNoticing(v *guard.Vocabulary) {
	n := &noticing{Vocabulary: v}
	n.company = v.Sys.Senses.NewSense(sense.Custom{Name: "company", Memory: companyMemory, Sustained: true, Occluded: true, Gather: n.gather})
	what := treefile.Agent("what").OrOneOf(slices.Concat([]string{"intruder", "body", "dark_lamp"}, v.KindWords())...)
	v.ConditionWith("sees", "It sees that guard now, or one of that kind or side, or an intruder, a body or a dark_lamp.", func(a treefile.Args) (tree.Decorator, error) {
		senses, matches := n.subject(a)
		return tree.Watch(a.Label(), func(r fact.Reader) bool {
			_, found := firstActive(r, senses, matches)
			return found
		}), nil
	}, what)
	v.ConditionWith("sees_fallen", "It sees the body of that guard now, or of one of that kind or side, unless an enemy's.", n.seesFallen, treefile.Agent("whom").OrOneOf(v.KindWords()...))
	v.ValueWith("seen", "Where it sees the same, or saw it last within ten seconds.", func(a treefile.Args) (value.Any, error) {
		senses, matches := n.subject(a)
		return value.Polled(a.Label(), func(id fact.ID) (value.Place, bool) { return newest(id, senses, matches) }), nil
	}, what)
	v.ValueWith("colleague", "A guard of that kind or side whom it sees now.", func(a treefile.Args) (value.Any, error) {
		senses, matches := n.guards(a.Word("kind"))
		return value.Agent(value.Watched(func(r fact.Reader) (fact.ID, bool) { return firstActive(r, senses[:1], matches) })), nil
	}, treefile.Word("kind", v.KindWords()...).Or("anyone"))
	v.Generator("colleagues", "The colleagues whom it sees now.", func(treefile.Args) (query.Generator, error) {
		v.Needs(n.giveSense)
		return n.company.Generator(sense.Filter{Active: true}), nil
	})
	v.TestWith("is_a", "The item is a guard of that kind or side.", func(a treefile.Args) (query.Test, error) {
		is := v.IsKind(a.Word("kind"))
		return query.NewTest(a.Label(), query.Low, func(_ *query.Context, item query.Item) float32 { return query.YesNo(is(item.Thing)) }), nil
	}, treefile.Word("kind", v.KindWords()...))
	v.Test("is_down", "The item is a guard who is knocked out.", query.NewTest("is_down", query.Low, func(_ *query.Context, item query.Item) float32 {
		return query.YesNo(v.Roster.Number(item.Thing) >= 0 && v.Roster.IsDown(item.Thing))
	}))
	v.ConditionWith("heard", "It has heard that within five seconds: a coin, footsteps (or a door), gunfire, or another noise.", func(a treefile.Args) (tree.Decorator, error) {
		role, hearing := noiseRoles[a.Word("what")], v.Sys.Senses.Hearing
		return tree.Watch(a.Label(), func(r fact.Reader) bool {
			return slices.ContainsFunc(hearing.Percepts().Get(r), func(p sense.Percept) bool { return role == "" || v.Sys.Roles.Peek(p.Thing) == role })
		}), nil
	}, treefile.Word("what", "anything", "coin", "footsteps", "gunfire", "noise").Or("anything"))
}

func (n *noticing) seesFallen(a treefile.Args) (tree.Decorator, error) {
	var isMeant func(r fact.Reader, fallen fact.ID) bool
	if kind, isKind := a.OneOf("whom"); isKind {
		is := n.IsKind(kind)
		isMeant = func(_ fact.Reader, fallen fact.ID) bool { return is(fallen) }
	} else {
		whom := a.Thing("whom")
		isMeant = func(r fact.Reader, fallen fact.ID) bool {
			id, known := whom.Get(r)
			return known && id == fallen
		}
	}
	sight := []*sense.Sense{n.Sys.Senses.Sight}
	matches := func(r fact.Reader, p sense.Percept) bool {
		role, _ := n.Sys.Roles.Of(r, p.Thing)
		body, _ := n.Sys.Slots.Info(p.Thing) // A body never changes its owner.
		return role == core.Body && isMeant(r, body.Object)
	}
	return tree.Watch(a.Label(), func(r fact.Reader) bool {
		_, found := firstActive(r, sight, matches)
		return found
	}), nil
}

// subject returns the senses that could know of a word's argument, and how to tell it.
func (n *noticing) subject(a treefile.Args) ([]*sense.Sense, matcher) {
	sight := []*sense.Sense{n.Sys.Senses.Sight}
	word, isWord := a.OneOf("what")
	switch role := sightRoles[word]; {
	case word == "intruder":
		return sight, func(_ fact.Reader, p sense.Percept) bool { return p.Attitude == sense.Hostile }
	case role != "":
		return sight, func(r fact.Reader, p sense.Percept) bool {
			is, _ := n.Sys.Roles.Of(r, p.Thing)
			return is == role
		}
	case isWord:
		return n.guards(word)
	}
	senses, _ := n.guards("anyone")
	whom := a.Thing("what")
	return senses, func(r fact.Reader, p sense.Percept) bool {
		id, known := whom.Get(r)
		return known && id == p.Thing
	}
}

// guards is subject for a kind or a side. Sight has those of the other side.
func (n *noticing) guards(kind string) ([]*sense.Sense, matcher) {
	n.Needs(n.giveSense)
	is := n.IsKind(kind)
	return []*sense.Sense{n.company, n.Sys.Senses.Sight}, func(_ fact.Reader, p sense.Percept) bool { return is(p.Thing) }
}

func firstActive(r fact.Reader, senses []*sense.Sense, matches matcher) (fact.ID, bool) {
	for _, s := range senses {
		for _, p := range s.Percepts().Get(r) {
			if p.Active && matches(r, p) {
				return p.Thing, true
			}
		}
	}
	return fact.ID{}, false
}

func newest(id fact.ID, senses []*sense.Sense, matches matcher) (place value.Place, found bool) {
	var when fact.Tick
	for _, s := range senses {
		for _, p := range s.Percepts().Peek(id) {
			if trace, _ := s.Recall(id, p.Thing); matches(fact.Peeking(id), p) && (!found || trace.Time > when) {
				place.At, when, found = trace.Place, trace.Time, true
			}
		}
	}
	return place, found
}

// giveSense has a guard look for colleagues twice a second, all round and as far as it sees.
func (n *noticing) giveSense(id fact.ID) {
	if spec, _ := n.Roster.Spec(n.Roster.Number(id)); !n.company.Has(id) {
		sensor := sense.NewSensor(spec.Sight.Range)
		sensor.HalfAngle, sensor.Every = 180, fact.Second/2
		n.company.AddSensor(id, sensor)
	}
}

func (n *noticing) gather(look *sense.Look) {
	sys := n.Sys
	n.nearby = sys.Nav.Near(look.Eye.Place, look.Cone.Range(), n.nearby[:0])
	for _, other := range n.nearby {
		if other != look.Agent && !n.Roster.IsDown(other) && sys.Senses.Team(other) == sys.Senses.Team(look.Agent) {
			look.Add(other, sys.Place(other))
		}
	}
}
