package ai

import "tiptoe/ai/fact"

// Recorder remembers the changes to a game, so that it can simulate the past again.
type Recorder interface {
	// Record makes a change now, and again whenever this moment is simulated. A lasting
	// one is an edit: if the game goes on from an earlier moment, it is made there.
	Record(change func(), lasting bool)
}

// Change carries out, between ticks, what comes from outside the game, such as a click.
// With a Recorder it may be called again, so it must not read the input itself.
func (s *Systems) Change(change func()) { s.record(change, false) }

func (s *Systems) record(change func(), lasting bool) {
	flushed := func() {
		change()
		s.Events.Flush()
	}
	if s.Recorder == nil {
		flushed()
	} else {
		s.Recorder.Record(flushed, lasting)
	}
}

// SetFact is a [Systems.Change] that gives an agent's fact, or a shared one, a value written as in a tree file.
// The fact is one that the agent's tree file declares, or else a flag or a plain number of the game's.
func (s *Systems) SetFact(agent fact.ID, name, text string) error {
	loaded, _ := s.LoadedOf(agent)
	set, declared, err := loaded.Assignment(name, text)
	if !declared {
		set, err = s.Facts.Assignment(name, text)
	}
	if err == nil {
		s.Change(func() { set(agent) })
	}
	return err
}
