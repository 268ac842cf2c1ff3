package words

import (
	"fmt"
	"slices"

	"tiptoe/ai/column"
	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/game/sim/core"
)

// MessagePrefix starts the name of the fact that holds a message.
const MessagePrefix = "told "

// keptTellings is how many tellings are kept for each listener.
const keptTellings = 3

// message is what a guard was told. Each name of a message is a fact of its own, so it wakes only trees that ask for it.
type message struct {
	teller fact.ID
	place  geom.Vec
}

func (m message) String() string { return fmt.Sprintf("from %v, of %v", m.teller, m.place) }

// topic is a name of a message, and its fact.
type topic struct {
	name string
	key  *fact.Key[message]
}

// Message is one that a guard has not forgotten.
type Message struct {
	Name  string
	Place geom.Vec
}

// Telling is an occasion on which a guard was given a message.
type Telling struct {
	Name   string
	Teller fact.ID
	Tick   fact.Tick
}

// Inboxes holds what every guard was told.
type Inboxes struct {
	sys    *core.Systems
	topics []topic
	// tellings are newest first. They are no facts, since to be told the same again must not wake a tree.
	tellings column.Sparse[[keptTellings]Telling]
}

// NewInboxes returns empty inboxes that are part of every snapshot.
func NewInboxes(sys *core.Systems) *Inboxes {
	in := &Inboxes{sys: sys}
	core.KeepColumn(sys, &in.tellings)
	return in
}

// Held appends the messages that a guard has not forgotten.
func (in *Inboxes) Held(id fact.ID, dst []Message) []Message {
	for _, t := range in.topics {
		if told, held := t.key.Value(id); held {
			dst = append(dst, Message{t.name, told.place})
		}
	}
	return dst
}

// Tellings appends the last few times that a guard was told something, forgotten or not:
// newest first, and only the latest for each name.
func (in *Inboxes) Tellings(id fact.ID, dst []Telling) []Telling {
	for _, t := range in.tellings.At(id.Index()) {
		if !t.Teller.IsZero() {
			dst = append(dst, t)
		}
	}
	return dst
}

// Declare makes a message known while the match is set up, so that Tell can give it later.
func (in *Inboxes) Declare(name string) { in.topic(name) }

// Tell gives a guard a message from outside any tree. Its place is the teller's.
func (in *Inboxes) Tell(listener fact.ID, name string, teller fact.ID) {
	in.deliver(listener, in.topic(name), message{teller, in.sys.Place(teller)})
}

func (in *Inboxes) topic(name string) topic {
	if at := slices.IndexFunc(in.topics, func(t topic) bool { return t.name == name }); at >= 0 {
		return in.topics[at]
	}
	t := topic{name, fact.New[message](in.sys.Facts, MessagePrefix+name)}
	in.topics = append(in.topics, t)
	return t
}

func (in *Inboxes) deliver(listener fact.ID, about topic, told message) {
	about.key.Set(listener, told)
	in.sys.Events.AddMessage(listener, about.name)
	recent := in.tellings.Ensure(listener.Index())
	replaced := slices.IndexFunc(recent[:], func(t Telling) bool { return t.Name == about.name })
	if replaced < 0 {
		replaced = keptTellings - 1
	}
	copy(recent[1:], recent[:replaced])
	recent[0] = Telling{about.name, told.teller, in.sys.Now}
}
