package breakpoints

import (
	"errors"
	"slices"
	"strings"

	"tiptoe/ai/column"
	"tiptoe/ai/fact"
	"tiptoe/ai/tree"
	"tiptoe/game/overlay/inspect"
)

// condition is text in the tree language, which breaks when it becomes true for an agent.
type condition struct {
	text string
	// probes holds it as compiled for each tree, or nil where the tree's file lacks its words.
	probes map[*tree.Tree]*tree.Probe
	// holders has, by number, the agents for whom it held when last asked.
	holders []fact.ID
}

// AddCondition breaks whenever a condition becomes true for an agent whose tree file has its words.
// If nobody's has, it returns the mistake, as found for the selected agent if there is one.
func (s *Set) AddCondition(g *inspect.Game, text string, selected int) error {
	if text = strings.TrimSpace(text); text == "" || slices.Contains(s.Conditions(), text) {
		return nil
	}
	c := &condition{text: text, probes: map[*tree.Tree]*tree.Probe{}}
	var example fact.ID
	for number, id := range g.AllAgents() {
		if c.probe(g, id) != nil {
			c.update(g, func(int) {})
			s.conditions = append(s.conditions, c)
			return nil
		}
		if g.Trees.TreeOf(id) != nil && (example.IsZero() || number == selected) {
			example = id
		}
	}
	if example.IsZero() {
		return errors.New("nobody runs a tree")
	}
	_, err := g.Files.Condition(example, text)
	return err
}

// Conditions lists the conditions, oldest first.
func (s *Set) Conditions() (texts []string) {
	for _, c := range s.conditions {
		texts = append(texts, c.text)
	}
	return texts
}

// RemoveCondition removes one.
func (s *Set) RemoveCondition(text string) {
	s.conditions = slices.DeleteFunc(s.conditions, func(c *condition) bool { return c.text == text })
}

// Check asks the conditions of every agent. Call it after each tick.
func (s *Set) Check(g *inspect.Game, selected int) {
	for _, c := range s.conditions {
		c.update(g, func(agent int) {
			if s.wants(agent, selected) {
				s.hit = &Hit{g.Now - 1, agent, c.text + " became true"}
			}
		})
	}
}

// Sync asks the conditions without breaking. Call it after time has jumped, or the game is another.
func (s *Set) Sync(g *inspect.Game) {
	for _, c := range s.conditions {
		clear(c.probes)
		c.update(g, func(int) {})
	}
}

func (c *condition) update(g *inspect.Game, becameTrue func(agent int)) {
	for number, id := range g.AllAgents() {
		holder := column.Ensure(&c.holders, number)
		if probe := c.probe(g, id); probe == nil || !probe.Holds(id) {
			*holder = fact.ID{}
		} else if *holder != id {
			*holder = id
			becameTrue(number)
		}
	}
}

func (c *condition) probe(g *inspect.Game, agent fact.ID) *tree.Probe {
	runs := g.Trees.TreeOf(agent)
	probe, compiled := c.probes[runs]
	if !compiled && runs != nil {
		var err error
		if probe, err = g.Files.Condition(agent, c.text); err != nil {
			probe = nil
		}
		c.probes[runs] = probe
	}
	return probe
}
