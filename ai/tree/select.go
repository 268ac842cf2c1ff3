package tree

// A Select's words: how many branches are barred, and then a flag for each.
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

func stepSelect(p *pass, n *node) Status {
	if len(n.children) == 0 {
		return Failure
	}
	current := p.words[p.base+n.children[0].slot] // the running branch's id, or 0
	if p.stopping {
		return stopBranch(p, current)
	}
	for i, branch := range n.children {
		open := p.open(branch)
		if *p.word(n, barCount) != 0 && stillBarred(p, n, i, open) || !open && branch.id != current {
			continue
		}
		if current != 0 && (!open || branch.id != current) {
			if p.windDown(p.tree().nodes[current-1]) == Running {
				return liftBars(p, n, i+1)
			}
			if p.aborted {
				return cut
			}
			current = 0
		}
		if !open {
			if branch.hooked() {
				p.confirm(branch, false)
			}
			continue
		}
		status := p.step(branch)
		if status == Running {
			p.confirmStart(branch, current == 0)
			return liftBars(p, n, i+1)
		}
		if status != Failure {
			return status
		}
		current = 0
		bar(p, n, i)
	}
	return Failure
}

// stopBranch passes on a request to stop. A failure would have had the search go on.
func stopBranch(p *pass, id int32) Status {
	if status := p.step(p.tree().nodes[id-1]); status != Failure {
		return status
	}
	return cut
}

// confirmStart is confirm for a running branch, if it has just started.
func (p *pass) confirmStart(branch *node, fresh bool) {
	if fresh && branch.guard != nil && branch.guard.starts {
		p.confirm(branch, true)
	}
}

// bar bars a branch that failed, unless its own ending has closed it already.
func bar(p *pass, n *node, i int) {
	if branch := n.children[i]; !branch.hooked() || p.open(branch) {
		p.flip(n, barFlags, i)
		*p.word(n, barCount)++
	}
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

// liftBars ends a pass of a running Select by looking at the barred branches
// that its search did not reach.
func liftBars(p *pass, n *node, from int) Status {
	for i := from; i < len(n.children) && *p.word(n, barCount) != 0; i++ {
		if p.flag(n, barFlags, i) {
			stillBarred(p, n, i, p.open(n.children[i]))
		}
	}
	return Running
}
