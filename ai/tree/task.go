package tree

import "tiptoe/ai/fact"

// Task starts a job for game code to work on, and runs until the job reports.
// The job lasts for as long as the branch does; coming back starts a fresh one.
func Task[D any](k *Kind[D], data D) Node {
	n := task(k)
	n.start = func(p *pass, n *node) { k.begin(p, n, data) }
	return n
}

// TaskFrom is a [Task] that asks for its job's data each time it starts. If
// there is none, it fails without a job.
func TaskFrom[D any](k *Kind[D], data func(fact.ID) (D, bool)) Node {
	n := task(k)
	n.start = func(p *pass, n *node) {
		if data, ok := data(p.agent); ok {
			k.begin(p, n, data)
		} else {
			p.failedAtOnce = otherWork
		}
	}
	step := n.step
	n.step = func(p *pass, n *node) Status {
		if p.read(n, 0) == 0 {
			return Failure
		}
		return step(p, n)
	}
	return n
}

func task[D any](k *Kind[D]) Node {
	job := func(p *pass, n *node) *Job[D] { return &k.jobs.Rows()[p.read(n, 0)] }
	n := composite(k.name, func(p *pass, n *node) Status {
		j := &k.jobs.Rows()[p.read(n, 0)]
		if j.stopping != p.stopping { // Not writing keeps the job's memory clean.
			k.jobs.Edit(int(p.read(n, 0))).stopping = p.stopping
		}
		return Status(j.outcome)
	}, nil)
	n.words, n.owner, n.task = 1, k.scheduler, k.name
	n.end = k.end
	n.reportedAt = func(p *pass, n *node) fact.Tick { return job(p, n).reported }
	n.note = func(p *pass, n *node) string {
		switch j := job(p, n); {
		case j.outcome != 0:
			return "reported " + j.outcome.String()
		case j.stopping:
			return "asked to stop"
		}
		return ""
	}
	return n
}

// Graceful is a [Task] that holds until it reports, as under a [Commit], but
// can see through [Job.Stopping] that the tree wants to move on.
func Graceful[D any](k *Kind[D], data D) Node {
	n := Task(k, data)
	n.holds = alwaysHolds
	return n
}

func (k *Kind[D]) begin(p *pass, n *node, data D) {
	s, index := k.scheduler, p.agent.Index()
	if index >= k.first.Len() {
		k.first.Grow(s.agents.Len())
		k.agents.Grow(s.agents.Len())
	}
	k.serial++
	at := k.add(Job[D]{
		Agent: p.agent, Data: data, kind: k, started: p.now, reported: fact.Never,
		serial: k.serial, paused: s.agents.Rows()[index].paused, starting: true,
	})
	job := k.jobs.Edit(int(at))
	for _, hook := range s.onTask {
		hook(TaskEvent{Agent: job.Agent, Name: k.name, Kind: k.id, Started: true})
	}
	for _, hook := range k.onStart {
		hook(job)
	}
	job.starting = false
	if p.failedAtOnce == int32(k.id+1) {
		p.looping = true
	} else if job.outcome != Failed {
		p.startedTask = true
	}
	// The node learns of its job only now, so that a hook that removes the tree
	// cannot have the job end before every hook has heard of its start.
	if p.aborted {
		k.endJob(at)
	} else {
		*p.word(n, 0) = at
	}
}

func (k *Kind[D]) end(p *pass, n *node, _ Outcome) {
	if at := p.read(n, 0); at != 0 {
		if job := &k.jobs.Rows()[at]; job.outcome == Failed && job.reported == job.started && p.passAgent == p.agent {
			p.failedAtOnce = int32(k.id + 1)
		}
		k.endJob(at)
	}
}

func (k *Kind[D]) endJob(at int32) {
	job := k.jobs.Edit(int(at))
	k.unlink(job)
	if job.outcome == 0 {
		job.outcome = Cancelled
	}
	for _, hook := range k.scheduler.onTask {
		hook(TaskEvent{Agent: job.Agent, Name: k.name, Kind: k.id, Outcome: job.outcome})
	}
	for _, hook := range k.onEnd {
		hook(job, job.outcome)
	}
	k.jobs.Take(at)
}
