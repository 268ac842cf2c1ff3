package tree

// This file is the life of every node: one start, steps, and one end.
//
// Game code runs inside starts, steps and ends, and may remove the very tree
// that called it. The removal cancels whatever is marked as running and sets
// aborted. So a node is marked before its start hooks and unmarked before its
// end hooks, and nothing starts once the pass is aborted.

func (p *pass) running(n *node) bool { return p.load(p.base+n.slot) == n.id }

// step gives a node one step, starting it first if it is idle.
func (p *pass) step(n *node) Status {
	if p.stopping {
		return p.softStop(n)
	}
	if !p.running(n) && !p.start(n) {
		return interrupted
	}
	if status := n.step(p, n); status != Running {
		return p.finish(n, status)
	}
	return Running
}

func (p *pass) start(n *node) bool {
	if p.aborted || p.expired {
		return false
	}
	p.changed = true
	p.store(p.base+n.slot, n.id)
	if p.inspection != nil {
		p.inspection.started(p, n)
	}
	if len(p.scheduler.onSubtree) != 0 {
		p.subtreesStarted(n)
	}
	if n.guard != nil {
		p.branchStarted(n.guard)
	}
	if n.start != nil && !p.aborted {
		n.start(p, n)
	}
	return !p.aborted
}

// finish ends a running node, children first.
func (p *pass) finish(n *node, status Status) Status {
	for _, child := range n.children {
		p.cancel(child)
	}
	if p.running(n) {
		p.changed = true
		p.store(p.base+n.slot, 0)
		if p.inspection != nil {
			p.inspection.ended(p, n, Outcome(status))
		}
		if n.end != nil {
			n.end(p, n, Outcome(status))
		}
		clear(p.state(n))
		if n.guard != nil {
			p.branchEnded(n.guard, Outcome(status))
		}
		if len(p.scheduler.onSubtree) != 0 {
			p.subtreesEnded(n, Outcome(status))
		}
	}
	if p.aborted {
		return interrupted
	}
	return status
}

func (p *pass) cancel(n *node) {
	if p.running(n) {
		p.finish(n, interrupted)
	}
}

// softStop is a soft stop: it cancels a node unless the node holds, and
// otherwise steps it with a request to stop. It starts nothing.
func (p *pass) softStop(n *node) Status {
	status := Running
	if p.holding(n) {
		was := p.stopping
		p.stopping = true
		status = n.step(p, n)
		p.stopping = was
	}
	switch {
	case status != Running:
		return p.finish(n, status)
	case p.holding(n):
		return Running
	}
	p.cancel(n)
	return interrupted
}

// holding reports whether a node or any node under it resists a soft stop.
func (p *pass) holding(n *node) bool {
	return p.anyRunning(n, func(n *node) bool { return n.holds != nil && n.holds(p, n) })
}

// anyRunning reports whether any running node from n down, through sockets, matches.
func (p *pass) anyRunning(n *node, matches func(*node) bool) bool {
	if !p.running(n) {
		return false
	}
	if matches(n) {
		return true
	}
	if plug := p.pluggedFrame(n); plug.program != 0 {
		defer p.enter(p.enter(plug))
		return p.anyRunning(p.tree().root(), matches)
	}
	for _, child := range n.children {
		if p.anyRunning(child, matches) {
			return true
		}
	}
	return false
}
