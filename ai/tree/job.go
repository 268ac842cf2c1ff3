package tree

import "tiptoe/ai/fact"

// Job is one run of a task. The pointer is good until the next Update,
// Snapshot or Restore; to report later than that, keep its [Ticket].
type Job[D any] struct {
	Agent fact.ID
	// Data starts as a copy of the task's, and the worker may change it.
	Data D

	kind              *Kind[D]
	started, reported fact.Tick
	serial            uint32
	prev, next        int32   // in its agent's list; the first job's prev is the last
	outcome           Outcome // zero until it reports or ends
	paused, stopping  bool
	starting          bool // its start hooks are running, so a report needs no wake
}

// Succeed reports success and wakes the tree. Only the first report counts.
func (j *Job[D]) Succeed() { j.Ticket().Succeed() }

// Fail reports failure and wakes the tree. Only the first report counts.
func (j *Job[D]) Fail() { j.Ticket().Fail() }

// Elapsed is the time since the job started, whether or not its tree slept or was paused.
func (j *Job[D]) Elapsed() fact.Tick { return j.kind.scheduler.Now() - j.started }

// Stopping reports whether the tree wants a [Graceful] task to wrap up and
// report. The request clears if its cause goes away.
func (j *Job[D]) Stopping() bool { return j.stopping }

// Ticket returns a handle to the job that is safe to keep.
func (j *Job[D]) Ticket() Ticket[D] { return Ticket[D]{j.kind, j.kind.rowOf(j), j.serial} }

// Ticket names a job for as long as it runs. After that it names nothing, even
// if the agent starts the task again or its index is reused, so late reports
// are dropped. The zero Ticket names nothing.
type Ticket[D any] struct {
	kind   *Kind[D]
	row    int32
	serial uint32
}

// Job returns the job, or nil if it has reported or ended.
func (t Ticket[D]) Job() *Job[D] {
	if t.kind == nil || int(t.row) >= t.kind.jobs.Len() {
		return nil
	}
	if job := &t.kind.jobs.Rows()[t.row]; job.serial != t.serial || job.outcome != 0 {
		return nil
	}
	return t.kind.jobs.Edit(int(t.row))
}

// Succeed is [Job.Succeed] if the job still runs.
func (t Ticket[D]) Succeed() { t.report(Succeeded) }

// Fail is [Job.Fail] if the job still runs.
func (t Ticket[D]) Fail() { t.report(Failed) }

func (t Ticket[D]) report(outcome Outcome) {
	job := t.Job()
	if job == nil {
		return
	}
	s := t.kind.scheduler
	job.outcome, job.reported = outcome, s.Now()
	if !job.starting {
		s.wake(job.Agent.Index(), t.kind.cause)
	}
}
