package ai

import (
	"iter"

	"tiptoe/ai/fact"
	"tiptoe/ai/pose"
	"tiptoe/ai/tree"
	"tiptoe/sense"
)

// Agent describes one for [Systems.Spawn]. It lacks whatever is left zero.
type Agent struct {
	Pose pose.Pose
	// Radius is that of its body, which walks and can be seen.
	Radius float32
	Team   sense.Team
	Sight  sense.Sensor
	// Hearing is how far off it hears a noise of loudness 1.
	Hearing float32
	Tree    *tree.Tree
}

// Spawn adds an agent, whose tree starts in the next tick.
func (s *Systems) Spawn(a Agent) fact.ID {
	id := s.Facts.Spawn()
	s.Poses.Set(id, a.Pose)
	if a.Radius > 0 && s.Nav != nil {
		s.Nav.Add(id, a.Radius)
	}
	if s.Senses != nil {
		s.equip(id, a)
	}
	s.Trees.Attach(id, s.CurrentTree(a.Tree))
	return id
}

func (s *Systems) equip(id fact.ID, a Agent) {
	if s.Senses.SetTeam(id, a.Team); a.Radius > 0 {
		s.Senses.Show(id, sense.Target{Radius: a.Radius})
	}
	if a.Sight.Range > 0 {
		s.Senses.Sight.AddSensor(id, a.Sight)
	}
	if a.Hearing > 0 {
		s.Senses.SetHearing(id, a.Hearing)
	}
}

// Agents gives each agent a number that it keeps for life. Numbers may have gaps.
type Agents interface {
	// Count is one more than the highest number in use so far.
	Count() int
	// ByNumber returns the agent with a number, if there is one.
	ByNumber(number int) (fact.ID, bool)
	// Number returns an agent's number.
	Number(agent fact.ID) int
}

// AllAgents yields each agent's number and handle, in order.
func (s *Systems) AllAgents() iter.Seq2[int, fact.ID] {
	return func(yield func(int, fact.ID) bool) {
		for number := range s.Agents.Count() {
			if id, present := s.Agents.ByNumber(number); present && !yield(number, id) {
				return
			}
		}
	}
}

// byIndex numbers the things that have a tree by their index in the store.
type byIndex struct {
	facts *fact.Store
	trees *tree.Scheduler
}

func (b byIndex) Count() int { return b.facts.Len() }

func (b byIndex) ByNumber(number int) (fact.ID, bool) {
	if id := b.facts.At(number); b.trees.TreeOf(id) != nil {
		return id, true
	}
	return fact.ID{}, false
}

func (byIndex) Number(agent fact.ID) int { return agent.Index() }
