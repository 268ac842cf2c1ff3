package tree

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"tiptoe/ai/fact"
)

// ranking is the first of the words that hold the order of a run, after the cursor.
const ranking = cursor + 1

type scoreFunc func(fact.ID) (float32, error)

// Scored ranks its children once a run, highest [Score] first, and tries them in
// that order until one succeeds. Ties keep the written order. Children with no
// score, NaN or an error come last.
func Scored(options ...Node) Node {
	n := ranked("scored", rankByScore, options)
	n.layout = byScore
	n.words += len(options) // for the scores
	return n
}

// Score is a child of [Scored] with the function that rates it.
func Score(score func(fact.ID) (float32, error), children ...Node) Node {
	n := modifier("score", nil, children)
	n.score = score
	if score == nil {
		return n.children[0]
	}
	return n
}

// Random shuffles its children once a run and tries them in that order until one
// succeeds. It takes one roll fewer than it has children. A roll is clamped to
// [0, 1), and an error rolls 0.
func Random(roll func(fact.ID) (float32, error), children ...Node) Node {
	n := ranked("random", func(p *pass, n *node) { shuffle(p, n, roll) }, children)
	if roll == nil {
		n.err = errors.New("a Random lacks its roll function")
	}
	return n
}

func ranked(label string, reorder func(*pass, *node), children []Node) Node {
	n := composite(label, func(p *pass, n *node) Status {
		return tryInOrder(p, n, func(turn int32) int32 { return p.read(n, ranking+int(turn)) })
	}, children)
	n.words = ranking + len(children)
	n.start = func(p *pass, n *node) {
		for i := range n.children {
			*p.word(n, ranking+i) = int32(i)
		}
		reorder(p, n)
	}
	return n
}

func rankByScore(p *pass, n *node) {
	count := len(n.children)
	for i, child := range n.children {
		score := float32(math.NaN())
		if child.score != nil && !p.aborted {
			if value, err := child.score(p.agent); !p.reportError(child.label, err) {
				score = value
			}
		}
		*p.word(n, ranking+count+i) = int32(math.Float32bits(score))
	}
	order, scores := p.state(n)[ranking:][:count], p.state(n)[ranking+count:]
	slices.SortStableFunc(order, func(a, b int32) int { // Compare puts NaN below every number.
		return cmp.Compare(math.Float32frombits(uint32(scores[b])), math.Float32frombits(uint32(scores[a])))
	})
}

func shuffle(p *pass, n *node, roll scoreFunc) {
	for i := len(n.children) - 1; i > 0 && !p.aborted; i-- {
		j := 0
		if value, err := roll(p.agent); !p.reportError(n.label, err) && value > 0 {
			j = min(int(min(value, 1)*float32(i+1)), i)
		}
		order := p.state(n)[ranking:]
		order[i], order[j] = order[j], order[i]
	}
}
