package tree

// cursor is the word in which a node that takes its children in turn keeps its place.
const cursor = 0

// Sequence runs its children in order, within one pass as far as they succeed.
// One failure fails it. Empty, it succeeds.
func Sequence(children ...Node) Node {
	n := composite("sequence", stepSequence, children)
	n.words = 1
	return n
}

func stepSequence(p *pass, n *node) Status {
	for i := p.read(n, cursor); int(i) < len(n.children); i++ {
		*p.word(n, cursor) = i
		if status := p.step(n.children[i]); status != Success {
			return status
		}
	}
	return Success
}
