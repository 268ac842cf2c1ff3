package tree

// A Select's words: how many branches are barred, and then a flag for each. The
// word after those is the one that all its branches mark themselves running in.
const (
	barCount = iota
	barFlags
)

// Select runs the first open branch, and looks again on every pass. If another
// should now run, the old one is stopped first. A branch's success is the
// Select's. A failure bars that branch until its decorator is seen closed or the
// Select starts again, and the search goes on; with none left the Select fails.
// A child that is not a [When] is always open.
func Select(branches ...Node) Node {
	if len(branches) == 0 {
		return Named("select", Fallback())
	}
	n := composite("select", stepSelect, branches)
	n.layout, n.words = reactive, barFlags+flagWords(len(branches))
	return n
}

// When is a branch of a [Select] or [Fallback], open while d is. Anywhere else
// it is a Select of that one branch: it fails if d is closed, at its start or
// later. So with no children it is a plain check.
func When(d Decorator, children ...Node) Node {
	n := modifier("when", stepSelect, children)
	n.guard, n.branch = &d, true
	n.layout, n.words = reactive, barFlags+1
	return n
}

// stepSelect is where most of a pass is spent, so it has a fast path for the usual
// case: plain watched conditions, no bars, and the same answers as before.
func stepSelect(p *pass, n *node) Status {
	if p.stopping {
		return stopBranch(p, p.runningBranch(n))
	}
	expected := p.fastPathBranch(n)
	if expected <= 0 || p.inspection != nil {
		return selectFrom(p, n, 0)
	}
	for i, branch := range n.children {
		if branch.watch == nil {
			return selectFrom(p, n, i)
		}
		p.watcher.TakeRead()
		open := branch.watch(p.watcher.Reader(p.agent))
		if !p.watcher.TakeRead() {
			p.wakeNext(ReasonPoll, branch.guard.name)
		}
		if branch.id != expected && !open {
			continue
		}
		var status Status
		if branch.id != expected || !open {
			status = applyAnswer(p, n, i, open)
		} else if status = branch.step(p, branch); status != Running {
			status = barIfFailed(p, n, i, p.finish(branch, status))
		}
		if status != Failure {
			return status
		}
		return selectFrom(p, n, i+1)
	}
	return Failure
}

// selectFrom looks for an open branch from one on.
func selectFrom(p *pass, n *node, from int) Status {
	for i := from; i < len(n.children); i++ {
		open := true
		if guard := n.children[i].guard; guard != nil {
			if open = p.evaluate(guard); p.aborted {
				return interrupted
			}
		}
		if status := applyAnswer(p, n, i, open); status != Failure {
			return status
		}
	}
	return Failure
}

// runningBranch is the id of a Select's running branch, or 0.
func (p *pass) runningBranch(n *node) int32 { return p.read(n, n.words) }

// fastPathBranch is runningBranch, or -1 if any branch is barred.
func (p *pass) fastPathBranch(n *node) int32 {
	if p.read(n, barCount) != 0 {
		return -1
	}
	return p.runningBranch(n)
}

// applyAnswer acts on one branch's answer. Failure means that the search goes on.
func applyAnswer(p *pass, n *node, i int, open bool) Status {
	branch, current := n.children[i], p.runningBranch(n)
	if stillBarred(p, n, i, open) || !open && branch.id != current {
		return Failure
	}
	if current != 0 && (!open || branch.id != current) {
		if p.softStop(p.tree().nodes[current-1]) == Running {
			return unbarClosed(p, n, i+1)
		}
		if p.aborted {
			return interrupted
		}
	}
	if !open {
		if branch.hasGuardHooks() {
			p.recheck(branch, false)
		}
		return Failure
	}
	if status := p.step(branch); status != Running {
		return barIfFailed(p, n, i, status)
	}
	p.recheckIfStarted(branch, branch.id != current)
	return unbarClosed(p, n, i+1)
}

// stopBranch passes on a request to stop. A failure is not the Select's result, as it would have tried the next branch.
func stopBranch(p *pass, id int32) Status {
	if status := p.step(p.tree().nodes[id-1]); status != Failure {
		return status
	}
	return interrupted
}

// recheckIfStarted is recheck for a running branch, if it has just started.
func (p *pass) recheckIfStarted(branch *node, fresh bool) {
	if fresh && branch.guard != nil && branch.guard.starts {
		p.recheck(branch, true)
	}
}

// barIfFailed bars a branch that failed, unless its own ending has closed it already.
func barIfFailed(p *pass, n *node, i int, status Status) Status {
	if branch := n.children[i]; status == Failure && (!branch.hasGuardHooks() || p.open(branch)) {
		p.flip(n, barFlags, i)
		*p.word(n, barCount)++
	}
	return status
}

// stillBarred reports whether a branch is barred, after lifting the bar if it is closed.
func stillBarred(p *pass, n *node, i int, open bool) bool {
	barred := p.flag(n, barFlags, i)
	if barred && !open {
		p.flip(n, barFlags, i)
		*p.word(n, barCount)--
	}
	return barred && open
}

// unbarClosed evaluates the barred branches that a running Select's search did
// not reach, and unbars those that are closed.
func unbarClosed(p *pass, n *node, from int) Status {
	for i := from; i < len(n.children) && p.read(n, barCount) != 0; i++ {
		if p.flag(n, barFlags, i) {
			stillBarred(p, n, i, p.open(n.children[i]))
		}
	}
	return Running
}
