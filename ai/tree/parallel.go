package tree

// All runs its children side by side and succeeds once they all have. The first
// failure cancels the others, holds or not, and fails it. Empty, it succeeds.
func All(children ...Node) Node { return parallel("all", Success, Success, children) }

// Any runs its children side by side and fails once they all have. The first
// success cancels the others and is its result. Empty, it fails.
func Any(children ...Node) Node { return parallel("any", Failure, Failure, children) }

// Race runs its children side by side. The first to finish cancels the others
// and gives the result. Empty, it succeeds.
func Race(children ...Node) Node { return parallel("race", Running, Success, children) }

// parallel steps its unfinished children in order. Any result but tolerated decides it.
func parallel(label string, tolerated, undecided Status, children []Node) Node {
	n := composite(label, func(p *pass, n *node) Status {
		result, before := undecided, p.wakeTimer
		for i, child := range n.children {
			if p.flag(n, 0, i) {
				continue
			}
			switch status := p.step(child); status {
			case Running:
				result = Running
			case interrupted: // It starts again if the request to stop goes away.
				if result != Running {
					result = interrupted
				}
			case tolerated:
				p.flip(n, 0, i)
			default:
				p.wakeTimer = before // The losers' deadlines no longer matter.
				return status
			}
		}
		return result
	}, children)
	n.layout, n.words = sideBySide, flagWords(len(children))
	return n
}
