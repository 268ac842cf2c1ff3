package tree

// Fallback tries its branches in order until one succeeds. Unlike [Select] it
// asks each decorator once, on arrival, and never goes back. With no branch left it fails.
func Fallback(branches ...Node) Node {
	n := composite("fallback", func(p *pass, n *node) Status {
		return tryInOrder(p, n, func(turn int32) int32 { return turn })
	}, branches)
	n.layout, n.words = onArrival, 1
	return n
}

// tryInOrder tries the children in the order that childAt gives.
func tryInOrder(p *pass, n *node, childAt func(turn int32) int32) Status {
	for turn := p.read(n, cursor); int(turn) < len(n.children); turn++ {
		*p.word(n, cursor) = turn
		child := n.children[childAt(turn)]
		if !p.running(child) {
			if p.stopping || p.aborted {
				return interrupted
			}
			if !p.open(child) {
				continue
			}
		}
		if status := p.step(child); status != Failure {
			return status
		}
	}
	return Failure
}
