package words

import (
	"tiptoe/ai/fact"
	"tiptoe/ai/tree"
	"tiptoe/ai/tree/treefile"
	"tiptoe/ai/tree/value"
	"tiptoe/game/sim/guard"
	"tiptoe/world"
)

// voiceReach is how far a guard's voice carries, in tiles along the way that sound travels.
const voiceReach = 10

type messages struct {
	*guard.Vocabulary
	inboxes   *Inboxes
	voice     *world.SoundField
	listeners []fact.ID
}

func addMessages(v *guard.Vocabulary, inboxes *Inboxes) {
	m := &messages{Vocabulary: v, inboxes: inboxes, voice: v.Sys.World.NewSoundField()}
	name := treefile.Word("message")
	v.NodeWith("tell", "Gives a message and a place (by default its own) to a guard, its squad or everyone, within 10 tiles' earshot. It fails if nobody hears.", m.tell,
		treefile.Agent("whom").OrOneOf("squad", "everyone"), name.Sent(), treefile.Place("place").Or("self"))
	v.ConditionWith("told", "It was given that message, and has not forgotten it.", func(a treefile.Args) (tree.Decorator, error) {
		key := m.key(a)
		return tree.Watch(a.Label(), func(r fact.Reader) bool {
			_, told := key.Lookup(r)
			return told
		}), nil
	}, name.Heard())
	v.NodeWith("forget", "Forgets a message.", func(a treefile.Args) (tree.Node, error) { return guard.Act("forget", m.key(a).Remove), nil }, name).NeverFails()
	v.ValueWith("told_place", "The place that came with a message.", func(a treefile.Args) (value.Any, error) {
		return part(m.key(a), func(told message) value.Place { return value.Place{At: told.place} }), nil
	}, name.Heard())
	v.ValueWith("teller", "Who gave it a message.", func(a treefile.Args) (value.Any, error) {
		key := m.key(a)
		return value.Agent(value.Watched(func(r fact.Reader) (fact.ID, bool) {
			v.Sys.Edits.Get(r) // Only an edit removes a guard.
			told, _ := key.Lookup(r)
			return told.teller, v.Sys.Facts.Alive(told.teller)
		})), nil
	}, name.Heard())
}

func part[T value.Data](key *fact.Key[message], of func(message) T) value.Value[T] {
	return value.Watched(func(r fact.Reader) (T, bool) {
		told, found := key.Lookup(r)
		return of(told), found
	})
}

func (m *messages) key(a treefile.Args) *fact.Key[message] {
	return m.inboxes.topic(a.Word("message")).key
}

func (m *messages) tell(a treefile.Args) (tree.Node, error) {
	subject, about, audience := m.inboxes.topic(a.Word("message")), a.Place("place"), m.audience(a)
	return tree.Act("tell", func(id fact.ID) (heard bool, _ error) {
		place, known := about.Peek(id)
		if !known {
			return false, nil
		}
		here := m.Sys.Place(id)
		m.voice.Spread(here, voiceReach)
		m.listeners = m.Sys.Nav.Near(here, voiceReach, m.listeners[:0])
		for _, other := range m.listeners {
			if other == id || !audience(id, other) || m.Roster.IsDown(other) || m.Roster.Type(other).Hearing == 0 {
				continue
			}
			if _, reaches := m.voice.SoundDistance(m.Sys.Place(other)); reaches {
				m.inboxes.deliver(other, subject, message{id, place.At})
				heard = true
			}
		}
		return heard, nil
	}), nil
}

// audience returns whether a teller's words are meant for a listener.
func (m *messages) audience(a treefile.Args) func(teller, listener fact.ID) bool {
	switch group, _ := a.OneOf("whom"); group {
	case "everyone":
		return func(teller, listener fact.ID) bool { return m.Sys.Senses.Team(teller) == m.Sys.Senses.Team(listener) }
	case "squad":
		return func(teller, listener fact.ID) bool {
			mine, theirs := m.LeaderOf(teller), m.LeaderOf(listener)
			return theirs == teller || mine == listener || mine == theirs && !mine.IsZero()
		}
	}
	whom := a.Thing("whom")
	return func(teller, listener fact.ID) bool {
		id, _ := whom.Peek(teller)
		return id == listener
	}
}
