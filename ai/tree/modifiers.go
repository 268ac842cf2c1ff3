package tree

// Invert swaps its child's success and failure.
func Invert(children ...Node) Node { return mapResult("invert", Failure, Success, children) }

// Succeed turns its child's failure into success.
func Succeed(children ...Node) Node { return mapResult("succeed", Success, Success, children) }

func mapResult(label string, onSuccess, onFailure Status, children []Node) Node {
	results := [...]Status{Running: Running, Success: onSuccess, Failure: onFailure, interrupted: interrupted}
	return modifier(label, func(p *pass, n *node) Status { return results[p.step(n.children[0])] }, children)
}

// Commit lets its child finish: while it runs, a [Select], [RepeatWhile] or
// [Socket] above waits before switching away, and the child hears nothing of
// it. A [Timeout], a decided parallel and a removal still cancel it.
func Commit(children ...Node) Node {
	n := modifier("commit", func(p *pass, n *node) Status {
		was := p.stopping
		p.stopping = false
		status := p.step(n.children[0])
		p.stopping = was
		return status
	}, children)
	n.holds = alwaysHolds
	return n
}

func alwaysHolds(*pass, *node) bool { return true }
