package tree

import (
	"cmp"
	"iter"
	"math/bits"

	"tiptoe/ai/bitset"
	"tiptoe/ai/column"
	"tiptoe/ai/fact"
	"tiptoe/ai/snapshot"
)

// Kind is a kind of task, such as "patrol". Game code works all of its jobs in
// one batch while their trees sleep. D is plain data: snapshots copy it by assignment.
type Kind[D any] struct {
	jobTable[D]
	scheduler *Scheduler
	name      string
	id        int
	cause     Cause
	onStart   []func(*Job[D])
	onEnd     []func(*Job[D], Outcome)
}

// jobTable is the live jobs of a kind. An agent has several only under a parallel node.
type jobTable[D any] struct {
	jobs   column.Pool[Job[D]]
	first  column.Column[int32] // by agent, its oldest job
	agents bitset.Sparse
	serial uint32
}

// taskKind is a Kind of any data, as the scheduler sees it.
type taskKind interface {
	save() snapshot.Part
	reset()
	Name() string
	setPaused(id fact.ID, paused bool)
	appendTasks(dst []TaskInfo, id fact.ID) []TaskInfo
}

// NewKind adds a kind of task to a scheduler.
func NewKind[D any](s *Scheduler, name string) *Kind[D] {
	k := &Kind[D]{scheduler: s, name: name, id: len(s.kinds), cause: s.causes.intern(ReasonTask, name)}
	s.kinds = append(s.kinds, k)
	return k
}

// KindNames lists the names of the kinds of task, by [Kind.ID].
func (s *Scheduler) KindNames() []string {
	names := make([]string, len(s.kinds))
	for id, k := range s.kinds {
		names[id] = k.Name()
	}
	return names
}

// Name is the name given to [NewKind].
func (k *Kind[D]) Name() string { return k.name }

// ID numbers a scheduler's kinds from 0, in the order they were made.
func (k *Kind[D]) ID() int { return k.id }

// OnStart adds a hook for each job's start. If it reports, the task ends in that same pass.
func (k *Kind[D]) OnStart(hook func(*Job[D])) { k.onStart = append(k.onStart, hook) }

// OnEnd adds a hook that hears once of each job's end, on removal of its agent
// too. The outcome is the job's report if it made one, even if the tree moved
// on without reading it, and otherwise [Cancelled].
func (k *Kind[D]) OnEnd(hook func(*Job[D], Outcome)) { k.onEnd = append(k.onEnd, hook) }

// Jobs yields the jobs that want work, in agent order: those that have not
// reported and are not paused. The loop may report, pause and remove freely.
func (k *Kind[D]) Jobs() iter.Seq[*Job[D]] {
	return func(yield func(*Job[D]) bool) {
		first, jobs := k.first.Rows(), k.jobs.EditAll() // Only a pass can move them.
		for word := k.agents.NextWord(0); word >= 0; word = k.agents.NextWord(word + 1) {
			for rest := k.agents.Word(word); rest != 0; rest &= rest - 1 {
				for at := first[word<<6+bits.TrailingZeros64(rest)]; at != 0; {
					job := &jobs[at]
					if job.outcome == 0 && !job.paused && !yield(job) {
						return
					}
					at = job.next
				}
			}
		}
	}
}

// Of returns an agent's oldest job that has not reported, paused or not, or nil.
func (k *Kind[D]) Of(id fact.ID) *Job[D] {
	for job := range k.jobsOf(id) {
		if job.outcome == 0 {
			return job
		}
	}
	return nil
}

// Destroy takes an agent's jobs of this kind away from their workers. They have failed.
func (k *Kind[D]) Destroy(id fact.ID) {
	for job := range k.jobsOf(id) {
		job.Fail()
	}
}

func (k *Kind[D]) jobsOf(id fact.ID) iter.Seq[*Job[D]] {
	return func(yield func(*Job[D]) bool) {
		for at := k.first.At(id.Index()); at != 0; at = k.jobs.Rows()[at].next {
			if job := k.jobs.Edit(int(at)); job.Agent == id && !yield(job) {
				return
			}
		}
	}
}

func (k *Kind[D]) setPaused(id fact.ID, paused bool) {
	for job := range k.jobsOf(id) {
		job.paused = paused
	}
}

// add puts a job at the end of its agent's list, and returns its row.
func (t *jobTable[D]) add(from Job[D]) int32 {
	row, agent := t.jobs.Put(from), from.Agent.Index()
	job := t.jobs.Edit(int(row))
	if first := t.first.Edit(agent); *first == 0 {
		*first, job.prev = row, row
		t.agents.Add(agent)
	} else {
		oldest := t.jobs.Edit(int(*first))
		job.prev, oldest.prev = oldest.prev, row
		t.jobs.Edit(int(job.prev)).next = row
	}
	return row
}

// rowOf returns the row of a job that has not ended. A field for it would make every job a fifth larger.
func (t *jobTable[D]) rowOf(job *Job[D]) int32 {
	if first := t.first.At(job.Agent.Index()); t.jobs.At(int(first)).serial == job.serial {
		return first
	}
	return t.jobs.At(int(job.prev)).next
}

// unlink takes a job out of its agent's list. It keeps its link to the next, in case a loop over Jobs is at this job.
func (t *jobTable[D]) unlink(job *Job[D]) {
	agent := job.Agent.Index()
	first := t.first.Edit(agent)
	if *first == t.rowOf(job) {
		*first = job.next
	} else {
		t.jobs.Edit(int(job.prev)).next = job.next
	}
	if *first == 0 {
		t.agents.Remove(agent)
	} else {
		t.jobs.Edit(int(cmp.Or(job.next, *first))).prev = job.prev
	}
}

func (t *jobTable[D]) save() snapshot.Part {
	return snapshot.Parts{t.jobs.Snapshot(), t.first.Snapshot(), t.agents.Snapshot(), snapshot.Value(&t.serial)}
}

func (t *jobTable[D]) reset() { *t = jobTable[D]{} }
