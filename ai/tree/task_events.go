package tree

import "tiptoe/ai/fact"

// TaskEvent is the start or the end of a job.
type TaskEvent struct {
	Agent fact.ID
	Name  string
	// Kind is the task's [Kind.ID].
	Kind    int
	Started bool
	// Outcome is as for [Kind.OnEnd], and zero at a start.
	Outcome Outcome
}

// OnTask adds a hook for every job's start and end. It runs before the kind's own hooks.
func (s *Scheduler) OnTask(hook func(TaskEvent)) { s.onTask = append(s.onTask, hook) }

// TaskInfo describes a live job.
type TaskInfo struct {
	Name     string
	Kind     int
	Started  fact.Tick
	Stopping bool
	// Report is zero unless the job has made one that the tree has yet to read.
	Report Outcome
}

// Tasks lists an agent's live jobs, by kind and then by age.
func (s *Scheduler) Tasks(id fact.ID) []TaskInfo {
	var tasks []TaskInfo
	for _, k := range s.kinds {
		tasks = k.appendTasks(tasks, id)
	}
	return tasks
}

func (k *Kind[D]) appendTasks(dst []TaskInfo, id fact.ID) []TaskInfo {
	for job := range k.jobsOf(id) {
		dst = append(dst, TaskInfo{k.name, k.id, job.started, job.stopping, job.outcome})
	}
	return dst
}
