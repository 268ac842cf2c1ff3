package tree

import (
	"slices"

	"tiptoe/ai/fact"
)

// Subtree has a node's runs reported to [Scheduler.OnSubtree] under a name. It
// adds no node and changes no behaviour. On a [When] or a [Score] it marks the
// node inside, so a closed branch does not count as started.
func Subtree(name string, n Node) Node {
	return inside(n, func(n *Node) { n.subtrees = append([]string{name}, n.subtrees...) })
}

// SubtreeEvent is the start or the end of a run of a [Subtree].
type SubtreeEvent struct {
	Agent   fact.ID
	Name    string
	Started bool
	// Outcome is zero at a start.
	Outcome Outcome
}

// OnSubtree adds a hook for every subtree's start and end. It must change nothing.
func (s *Scheduler) OnSubtree(hook func(SubtreeEvent)) { s.onSubtree = append(s.onSubtree, hook) }

func (p *pass) subtreesStarted(n *node) {
	for _, name := range n.subtrees {
		p.announce(SubtreeEvent{Agent: p.agent, Name: name, Started: true})
	}
}

func (p *pass) subtreesEnded(n *node, outcome Outcome) {
	for _, name := range slices.Backward(n.subtrees) {
		p.announce(SubtreeEvent{Agent: p.agent, Name: name, Outcome: outcome})
	}
}

func (p *pass) announce(event SubtreeEvent) {
	for _, hook := range p.scheduler.onSubtree {
		hook(event)
	}
}
